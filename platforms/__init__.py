"""Building bundles, and testing on systems and versions of Tiled that `.ci/run` does not have."""
