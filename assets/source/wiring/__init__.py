"""Each game's switch, key, doors and pickups."""

from collections.abc import Iterator
from dataclasses import replace

from kit.png import Picture, sheet, slim_soft
from wiring import beach, mine, street
from wiring.parts import KEY_SIDE, TOKEN_SIDE

GAMES = {"candy-rush": mine, "fruit-jam": beach, "lucky-rat": street}


def assets() -> Iterator[Picture]:
    return (replace(picture, slim=slim_soft) for picture in _pictures())


def _pictures() -> Iterator[Picture]:
    for name, game in GAMES.items():
        sprites, tiles = f"sprites/{name}", f"tiles/{name}"
        up, down, pickups = game.switch(is_on=False), game.switch(is_on=True), game.pickups()
        width, height = game.SWITCH_SIZE
        yield sheet(f"{sprites}/switch.png", width, height, [up, down])
        yield Picture(f"{sprites}/key.png", KEY_SIDE, KEY_SIDE, game.key())
        yield sheet(f"{sprites}/pickups.png", TOKEN_SIDE, TOKEN_SIDE, list(pickups.values()))
        yield Picture(f"{tiles}/switches/switch.png", width, height, up, scale=1)
        yield Picture(f"{tiles}/switches/key.png", KEY_SIDE, KEY_SIDE, game.key(), scale=1)
        for effect, token in pickups.items():
            yield Picture(f"{tiles}/pickups/{effect}.png", TOKEN_SIDE, TOKEN_SIDE, token, scale=1)
    yield Picture("sprites/fruit-jam/lid.png", 128, 32, beach.lid())
    for name, doors in (("candy-rush", mine.doors()), ("fruit-jam", beach.doors())):
        for door, width, height, body in doors:
            yield Picture(f"tiles/{name}/doors/{door}.png", width, height, body, scale=1)
