"""From a Tiled map to a level: the declared classes, loading, and the checks on what was loaded."""
