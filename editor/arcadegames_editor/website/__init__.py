"""The website that `export` makes. What runs in it is in `browser/`."""
