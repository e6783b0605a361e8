"""FruitJam's art: a tropical beach, and four who throw fruit on it."""

from collections.abc import Iterator
from dataclasses import replace

from fruit_jam import basket, things, throwers, wind
from fruit_jam.card import card
from fruit_jam.logo import logo
from fruit_jam.panel import panel
from fruit_jam.scenery.backdrops import backdrops
from fruit_jam.scenery.rocks import cobbles
from fruit_jam.tiles import tiles
from kit.png import Picture, sheet, slim_soft

SPRITES = "sprites/fruit-jam"


def assets() -> Iterator[Picture]:
    yield from (replace(sprite, slim=slim_soft) for sprite in _sprites())
    yield Picture(f"{SPRITES}/card.png", 320, 300, card())
    yield from backdrops("backdrops/fruit-jam")
    yield from tiles("tiles/fruit-jam")


def _sprites() -> Iterator[Picture]:
    yield from throwers.sprites(SPRITES)
    yield from things.sprites(SPRITES)
    yield from basket.sprites(SPRITES)
    yield Picture(f"{SPRITES}/obstacle.png", 80, 80, cobbles())
    yield sheet(f"{SPRITES}/flag.png", wind.WIDTH, wind.HEIGHT, wind.cells(), columns=wind.STRENGTHS)
    yield Picture(f"{SPRITES}/panel.png", 96, 96, panel())
    yield Picture(f"{SPRITES}/logo.png", 520, 180, logo())
