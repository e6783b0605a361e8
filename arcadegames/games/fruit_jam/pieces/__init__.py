"""The pieces of a beach, one to a file."""

from arcadegames.levels.assets import Assets

ASSETS = Assets.bundled("fruit-jam")
PERIODS = (0.2, 3600)
"""The range of a sway's period, in seconds."""
