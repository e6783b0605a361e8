"""The geometry of a mine: its walls, its floor, and the ways across it."""
