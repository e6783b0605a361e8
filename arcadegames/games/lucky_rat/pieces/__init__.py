"""The object classes of a luckyRat map, one to a file."""

from arcadegames.levels.assets import Assets

ASSETS = Assets.bundled("lucky-rat")
ANY_TIME = (0, 3600)
"""The range of a property that gives a second of the level."""
