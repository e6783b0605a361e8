"""A level of each game that is over in a moment, whatever the players do."""

from tests.support.maps import point, write_beach, write_block, write_mine


def write_short_levels(folder, seconds=1.5):
    return {
        "candy-rush": write_mine(folder, time_limit=seconds),
        "fruit-jam": write_beach(folder, time_limit=seconds),
        "lucky-rat": write_block(folder, duration=seconds),
    }


def write_downpour(folder, **changes):
    """A luckyRat level in which a rat that stands still is soon hit again and again."""
    pigeon = point("Pigeon", 200, 200, speed=0, amplitude=0, drop_every=0.2, drop_speed=600)
    return write_block(folder, pigeon=pigeon, **changes)
