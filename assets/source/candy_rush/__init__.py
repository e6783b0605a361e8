"""The pictures of Candy Rush."""

from collections.abc import Iterator
from dataclasses import replace

from candy_rush import (
    candies,
    cover,
    crystals,
    elf,
    fixtures,
    floor,
    heroes,
    machines,
    markers,
    rock,
    scenery,
    timber,
    witch,
)
from candy_rush.palette import (
    COCOA,
    GOLD,
    ICE,
    MAUVE,
    ORANGE,
    PINK,
    SANDSTONE,
    STONES,
    TEAL,
    VIOLET,
    Stone,
    glow,
)
from candy_rush.rock import TILE
from kit.color import mix
from kit.paint import tinted
from kit.png import Picture, sheet, slim_soft, slim_texture
from kit.svg import place

SPRITES = "sprites/candy-rush"
TILES = "tiles/candy-rush"
BACKDROPS = "backdrops/candy-rush"
COLUMNS = 10
KEPT_WHOLE = ("card.png", "logo.png", "panel.png", "wall.png")
"""Other sprites are cut to 256 colours, which does not show on them and keeps the wheel small."""


def _sprites() -> Iterator[Picture]:
    yield sheet(f"{SPRITES}/ninja.png", 56, 56, heroes.ninja_cells(), columns=3)
    yield sheet(f"{SPRITES}/warrior.png", 56, 56, heroes.warrior_cells(), columns=3)
    yield sheet(f"{SPRITES}/elf.png", 56, 56, elf.cells(), columns=3)
    yield sheet(f"{SPRITES}/witch.png", 56, 56, witch.cells(), columns=3)
    yield sheet(f"{SPRITES}/portraits.png", 72, 72, [*heroes.portraits(), elf.portrait(), witch.portrait()])
    yield sheet(f"{SPRITES}/candies.png", 52, 52, candies.floating_cells())
    yield sheet(f"{SPRITES}/candies-large.png", 120, 120, candies.large_cells())
    yield sheet(f"{SPRITES}/pads.png", 72, 72, fixtures.pads())
    yield sheet(f"{SPRITES}/plates.png", 180, 60, markers.plates(), columns=1)
    yield sheet(f"{SPRITES}/bases.png", 60, 34, markers.bases())
    yield sheet(f"{SPRITES}/pointers.png", 30, 34, markers.pointers())
    yield Picture(f"{SPRITES}/pow.png", 80, 80, markers.pow_star())
    yield Picture(f"{SPRITES}/boards.png", 68, 56, fixtures.boards())
    yield sheet(f"{SPRITES}/golden-candy.png", 72, 72, candies.golden_cells())
    yield sheet(f"{SPRITES}/cart.png", 96, 96, machines.cart_cells(), columns=machines.CART_FRAMES)
    yield sheet(f"{SPRITES}/rail.png", TILE, TILE, machines.rail_cells())
    yield Picture(f"{SPRITES}/conveyor.png", TILE, TILE, machines.belt())
    yield Picture(f"{SPRITES}/conveyor-arrow.png", 18, 24, place(machines.belt_arrow(), x=9, y=11.5))
    yield Picture(f"{SPRITES}/conveyor-edge.png", TILE, 6, machines.belt_edge())
    yield sheet(f"{SPRITES}/tunnel.png", 72, 72, machines.tunnel_cells())
    yield Picture(f"{SPRITES}/dash.png", 96, 40, fixtures.dash())
    yield Picture(f"{SPRITES}/panel.png", 96, 96, fixtures.panel())
    yield Picture(f"{SPRITES}/indicator.png", 168, 72, fixtures.sign())
    yield Picture(f"{SPRITES}/cave.png", 96, 88, fixtures.cave())
    yield Picture(f"{SPRITES}/wall.png", TILE, TILE, rock.packed(MAUVE))
    yield Picture(f"{SPRITES}/logo.png", 520, 180, cover.logo())
    yield Picture(f"{SPRITES}/card.png", 320, 300, cover.card())


def _tiles(name: str, cells: list[str], columns: int = COLUMNS) -> Picture:
    return sheet(f"{TILES}/{name}.png", TILE, TILE, cells, columns, scale=1)


def _stone_sheet(stone: Stone) -> Picture:
    """Eight rows of wall, two of cliff and ten of floor."""
    walls = _tiles(stone.name, rock.wall_tiles(stone))
    cliff = sheet("", floor.SPAN, TILE * 2, [rock.cliff(stone)]).body
    ground = floor.tiled_ground(stone, floor.SPAN, floor.SPAN)
    body = walls.body + place(cliff, y=walls.height) + place(ground, y=walls.height + TILE * 2)
    return Picture(walls.path, floor.SPAN, walls.height + TILE * 2 + floor.SPAN, body, 1, slim_texture)


def _fittings() -> list[str]:
    """Rows of ten: rails; boards, grates and stores; then a torch, a twinkle and a fall, frame by frame."""
    phases = [frame / COLUMNS for frame in range(COLUMNS)]
    falls = [scenery.caramel_fall(phase) for phase in phases]
    return [
        *timber.rail_tiles(),
        *timber.deck_tiles(),
        *scenery.grate_tiles(),
        timber.crate(),
        timber.barrel(),
        timber.lantern(),
        *map(timber.torch, phases),
        *map(scenery.twinkle, phases),
        *falls,
        *(place(fall, y=-TILE) for fall in falls),
    ]


def _props() -> Iterator[tuple[str, int, int, str]]:
    for name, color in (("pink", PINK), ("violet", VIOLET), ("ice", ICE), ("amber", GOLD)):
        yield f"crystals-{name}", 80, 80, crystals.cluster(color)
    for name, color in (("sugar", PINK), ("frost", ICE), ("sand", SANDSTONE.top)):
        yield f"drift-{name}", 160, 100, scenery.drift(color)
    for stone in STONES:
        yield f"boulders-{stone.name}", 80, 80, rock.boulders(stone, 7)
    for stone in (MAUVE, COCOA):
        yield f"mosaic-{stone.name}", 280, 200, scenery.mosaic(stone)
    yield "toadstools-violet", 80, 80, scenery.toadstools(VIOLET)
    yield "toadstools-pink", 80, 80, scenery.toadstools(PINK)
    yield "banner-ninja", 40, 60, timber.banner(TEAL, fixtures.SHURIKEN)
    yield "banner-warrior", 40, 60, timber.banner(ORANGE, fixtures.HORNED_HELMET)
    yield "pit-prop", 120, 80, timber.pit_prop()
    yield "pickaxe", 48, 56, place(timber.pickaxe(), x=24, y=28)
    yield "adit", 90, 68, scenery.adit()
    yield "ladder", 40, 80, scenery.ladder()
    yield "sacks", 70, 56, scenery.sacks()
    yield "vat", 160, 140, scenery.vat()
    yield "moss", 160, 100, scenery.moss()
    yield "pillar", 88, 104, scenery.pillar()
    yield "fern", 60, 44, scenery.fern()
    yield "vines", 80, 80, scenery.vines()
    yield "icicles", 120, 50, scenery.icicles()
    yield "puddle", 140, 80, scenery.puddle(mix(TEAL, VIOLET, 0.35))
    yield "fossil", 100, 50, scenery.fossil()
    yield "sunbeam", 200, 320, scenery.sunbeam()
    yield "glow", 200, 200, glow(100, 100, 100, 100, "#fff", 1)


def _pieces() -> Iterator[tuple[str, int, int, str]]:
    """What stands for each class of object in Tiled."""
    standing = 7
    yield "hero-1", 56, 56, heroes.ninja_cells()[standing]
    yield "hero-2", 56, 56, heroes.warrior_cells()[standing]
    yield "hero-3", 56, 56, elf.cells()[standing]
    yield "hero-4", 56, 56, witch.cells()[standing]
    yield "cart", 96, 96, machines.cart_cells()[0]
    for name, turn in (("right", 0), ("down", 90), ("left", 180), ("up", 270)):
        yield (
            f"conveyor-{name}",
            TILE,
            TILE,
            machines.belt() + place(machines.belt_arrow(), x=20, y=20, turn=turn),
        )
    shaft, _, paint, *_ = machines.tunnel_cells()
    yield "tunnel", 72, 72, shaft + tinted(GOLD, paint)
    yield "candy", TILE, TILE, candies.candy_cells()[0]
    yield "cave", 96, 88, fixtures.cave()
    yield "candy-field", TILE, TILE, scenery.field_marker()
    yield "indicator", 168, 72, fixtures.sign() + place(candies.candy(0), x=128, y=36, size=1.5)
    yield "wall", TILE, TILE, rock.packed(MAUVE)


def assets() -> Iterator[Picture]:
    for sprite in _sprites():
        yield sprite if sprite.path.endswith(KEPT_WHOLE) else replace(sprite, slim=slim_soft)
    yield from map(_stone_sheet, STONES)
    yield _tiles("fittings", _fittings())
    yield _tiles("shadows", floor.shadow_tiles(), columns=4)
    yield sheet(f"{TILES}/carts.png", 80, 80, [timber.cart(ore) for ore in (PINK, GOLD, ICE)], scale=1)
    for folder, pictures in (("props", _props()), ("pieces", _pieces())):
        for name, width, height, body in pictures:
            yield Picture(f"{TILES}/{folder}/{name}.png", width, height, body, 1)
    shade = floor.vignette(1200, 800)
    yield Picture(f"{BACKDROPS}/vignette.png", 1200, 800, shade, 1)
    yield Picture(
        f"{BACKDROPS}/default.png", 1200, 800, floor.tiled_ground(MAUVE, 1200, 800) + shade, 1, slim_texture
    )
