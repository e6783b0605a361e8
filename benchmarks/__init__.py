"""Our speed beside that of our peers, as ratios from one run: `make bench`."""
