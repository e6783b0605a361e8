"""The object classes of a luckyRat map, one to a file."""

from arcadegames.levels.assets import Assets

ASSETS = Assets.bundled("lucky-rat")
