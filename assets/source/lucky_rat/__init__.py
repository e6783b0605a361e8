"""The pictures of luckyRat."""

from collections.abc import Iterator
from dataclasses import replace

from kit.png import Picture, sheet, slim_soft
from lucky_rat import cast, logo, pieces, pigeons, pizza, rat, toppings, vistas
from lucky_rat.street import pavement, skies, weather
from lucky_rat.street.buildings import buildings
from lucky_rat.street.landmarks import landmarks
from lucky_rat.street.props import props
from lucky_rat.street.skyline import skyline

SPRITES, TILES, BACKDROPS = "sprites/lucky-rat", "tiles/lucky-rat", "backdrops/lucky-rat"


def _sprites() -> Iterator[Picture]:
    yield replace(sheet(f"{SPRITES}/rats.png", 112, cast.HEIGHT, cast.cells(), columns=10), slim=slim_soft)
    yield replace(sheet(f"{SPRITES}/portraits.png", 72, 72, cast.portraits(), columns=2), slim=slim_soft)
    yield sheet(f"{SPRITES}/toppings.png", 56, 56, toppings.cells())
    yield replace(sheet(f"{SPRITES}/boss.png", 200, 200, pigeons.boss_cells()), slim=slim_soft)
    yield sheet(f"{SPRITES}/alarm.png", 72, 72, pigeons.alarm_cells())
    yield Picture(f"{SPRITES}/panel.png", 96, 96, pieces.panel())
    yield Picture(f"{SPRITES}/slice.png", 32, 32, pizza.one_slice())
    yield Picture(f"{SPRITES}/pizza.png", 80, 80, pizza.whole())
    yield Picture(f"{SPRITES}/tray.png", 80, 80, pizza.tray())
    yield replace(sheet(f"{SPRITES}/pigeons.png", 88, 80, pigeons.cells(), columns=6), slim=slim_soft)
    yield Picture(f"{SPRITES}/dropping.png", 24, 32, pigeons.dropping())
    yield sheet(f"{SPRITES}/splats.png", 40, 20, pigeons.splats())
    yield Picture(f"{SPRITES}/awning.png", 160, 40, pieces.awning())
    yield sheet(f"{SPRITES}/tears.png", 160, 40, pieces.tears())
    yield Picture(f"{SPRITES}/umbrella.png", 72, 64, pieces.umbrella())
    yield Picture(f"{SPRITES}/landing.png", 44, 20, pigeons.landing())
    yield Picture(f"{SPRITES}/hazard.png", 32, 24, pigeons.hazard())
    yield Picture(f"{SPRITES}/barrier.png", 48, 64, pieces.barrier())
    yield Picture(f"{SPRITES}/logo.png", 520, 180, logo.logo())
    yield Picture(f"{SPRITES}/card.png", 320, 300, vistas.card())


def _tiles() -> Iterator[Picture]:
    yield Picture(f"{TILES}/pieces/rat.png", 112, 72, rat.idle(0), scale=1)
    yield Picture(f"{TILES}/pieces/pigeon.png", 88, 80, pigeons.pigeon(pigeons.PLAIN, 1), scale=1)
    yield Picture(f"{TILES}/pieces/boss.png", 200, 200, pigeons.boss_cells()[0], scale=1)
    yield Picture(f"{TILES}/pieces/topping.png", 56, 56, toppings.cells()[0], scale=1)
    yield Picture(f"{TILES}/props/canopy.png", 220, 150, pieces.canopy(), scale=1)
    yield Picture(f"{TILES}/pieces/awning.png", 160, 40, pieces.awning(), scale=1)
    yield Picture(f"{TILES}/pieces/street.png", 160, 40, pieces.street_marker(), scale=1)
    yield sheet(f"{TILES}/pavement.png", pavement.WIDTH, pavement.HEIGHT, pavement.stretches(), scale=1)
    for name, width, height, body in (
        ("snowbanks", 240, 120, pavement.snowbanks()),
        ("snowdrift", 260, 90, pavement.snowdrift()),
        ("puddle", 120, 22, pavement.puddle()),
        ("hopscotch", 200, 44, pavement.hopscotch()),
        ("dapple", 240, 64, pavement.dapple()),
        ("shadow", 100, 16, pavement.contact_shadow()),
        ("pool-of-light", 240, 64, pavement.pool_of_light()),
        ("searchlight", 360, 460, weather.searchlight()),
        ("drizzle", 400, 400, weather.drizzle()),
    ):
        yield Picture(f"{TILES}/props/{name}.png", width, height, body, scale=1, slim=slim_soft)
    yield from weather.animations(f"{TILES}/animated")
    for kind in (buildings, props, landmarks, skyline):
        for piece in kind():
            yield from piece.pictures(f"{TILES}/{kind.__name__}")


def _backdrops() -> Iterator[Picture]:
    yield Picture(f"{BACKDROPS}/default.png", 1200, 800, vistas.default_backdrop(), scale=1)
    for sky in skies.SKIES:
        yield Picture(f"{BACKDROPS}/{sky.name}.png", skies.WIDTH, skies.HEIGHT, skies.draw(sky), scale=1)


def assets() -> Iterator[Picture]:
    yield from _sprites()
    yield from _tiles()
    yield from _backdrops()
