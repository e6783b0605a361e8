"""The pictures that maps are made of: ground, surf, scenery and the pieces that templates show."""

from collections.abc import Iterator

from fruit_jam import basket, bouncers, movers, wind
from fruit_jam.palette import CREAM, ORANGE, PINK, SAND, STONE, STRAW, TEAL, WOOD, YELLOW, cel, lit, shadow
from fruit_jam.poses import READY
from fruit_jam.scenery import animated, plants, props, rocks
from fruit_jam.scenery.seascape import SURF_PERIOD
from fruit_jam.scenery.stone_head import stone_head
from fruit_jam.things import apple
from fruit_jam.throwers import CAST
from kit.color import INK, mix
from kit.paint import fade
from kit.png import Picture, sheet
from kit.scatter import Scatter
from kit.shapes import box, oval
from kit.svg import circle, ellipse, group, line, mirrored, path, place, stretch

SURF_FRAMES, FRAMES = 16, 6


def _ground(seed: int, buried: str = "") -> str:
    """The cut edge of the beach. Any two of these join."""
    scatter = Scatter(seed)
    earth = mix(mix(STRAW, WOOD, 0.14), PINK, 0.1)
    dip, swell = scatter.between(3, 8), scatter.between(-4, 4)
    lip = f"M0 0H40V10C32 10 30 {10 + dip} 20 {10 + dip * 0.7}S8 10 0 10Z"
    grains = [
        circle(scatter.between(2, 38), scatter.between(19, 38), scatter.between(0.7, 1.7), tone, opacity=0.6)
        for tone in (SAND, WOOD) * 3
    ]
    return group(
        fade(box(0, 0, 40, 40), lit(earth, 0.15), earth),
        path(f"M0 30C14 30 10 {30 + swell} 20 {30 + swell}S26 30 40 30V40H0Z", WOOD, opacity=0.18),
        *grains,
        buried,
        place(path(lip, WOOD, opacity=0.3), y=3),
        path(lip, SAND),
        path(box(0, 0, 40, 3), CREAM),
    )


def _grounds() -> list[str]:
    pebble = cel(oval(0, 0, 7, 4.6), mix(STONE, SAND, 0.45), depth=2, edge=0)
    fishbone = line("M-8 0H9M-3-4v8M1-4v8M5-3v6M9 0l4-3M9 0l4 3", CREAM, 1.5) + path(
        "M-7-5Q-18 0-7 5Z", CREAM
    )
    finds = (
        place(pebble, x=16, y=28) + place(pebble, x=28, y=32, size=0.6),
        place(props.shell(), x=18, y=35, turn=20, size=0.75),
        place(props.starfish(), x=20, y=34, size=0.8),
        place(fishbone, ellipse(-9.5, -1, 1, 1, WOOD), x=21, y=28, turn=-10),
    )
    return [_ground(seed, buried) for seed, buried in enumerate(("", "", "", "", *finds))]


def _scenery() -> Iterator[tuple[str, int, int, int, int, str]]:
    """Each picture's name, width and height, where its origin is, and the drawing."""
    yield "palm-tall", 400, 660, 120, 650, shadow(20, 0, 60, 7) + plants.palm(80, 500, 176)
    yield "palm-short", 260, 330, 90, 322, shadow(10, 0, 36, 5) + plants.palm(46, 226, 104)
    yield "bush", 220, 144, 110, 122, shadow(0, 11, 96, 10) + plants.bush()
    yield "grass", 80, 64, 40, 60, shadow(0, 0, 20, 3) + plants.grass()
    yield "boulders", 170, 72, 80, 64, rocks.boulders()
    yield "driftwood", 160, 56, 78, 50, rocks.driftwood()
    yield "sandcastle", 180, 116, 76, 106, props.sandcastle()
    yield "deckchair", 120, 84, 54, 76, props.deckchair()
    for name, color in (("pink", PINK), ("teal", TEAL), ("yellow", mix(YELLOW, ORANGE, 0.2))):
        yield f"hut-{name}", 124, 120, 54, 114, props.beach_hut(color)
    yield "lifeguard-tower", 150, 172, 72, 164, props.lifeguard_tower()
    yield "canoe", 204, 156, 100, 144, props.canoe()
    yield "treasure", 110, 72, 52, 64, props.treasure()
    yield "tiki", 80, 120, 38, 114, props.tiki()
    yield "drums", 92, 56, 44, 50, props.drums()
    yield "starfish", 40, 24, 20, 20, props.starfish()
    yield "shell", 30, 22, 14, 18, props.shell()
    yield "torch", 140, 220, 70, 206, animated.torch()
    yield "fire-pit", 380, 184, 190, 148, animated.fire_pit()
    yield "stone-head", 400, 510, 200, 504, stone_head()
    yield "fairy-lights", 540, 70, 270, 6, props.fairy_lights()
    yield "footprints", 200, 40, 10, 30, props.footprints()
    yield "palm-shadow", 300, 60, 150, 30, plants.palm_shadow()
    yield "surfboard", 48, 300, 24, 150, bouncers.surfboard()
    yield "parasol", 176, 120, 88, 58, bouncers.parasol()
    yield "bamboo", 24, 400, 0, 0, "".join(place(basket.pole(), y=y) for y in range(0, 400, 40))


def _pieces(folder: str) -> Iterator[Picture]:
    """A thrower's picture is centred on its hand's fruit, and a basket's fills its area."""
    yield Picture(f"{folder}/flag.png", wind.WIDTH, wind.HEIGHT, wind.cells()[3], scale=1)
    for player, who in enumerate(CAST, 1):
        figure = place(who.draw(READY), y=-8) + place(apple(), x=110, y=78)
        body = figure if player % 2 else mirrored(figure, about=110)
        yield Picture(f"{folder}/thrower-{player}.png", 220, 156, body, scale=1)
    for player, who in enumerate(CAST[:2], 1):
        woven = place(stretch(basket.back(), basket.front(), x=0.9, y=0.8), x=-8, y=-4)
        body = woven + circle(55, 49, 10, who.accent)
        yield Picture(f"{folder}/basket-{player}.png", 110, 80, body, scale=1)
    yield Picture(
        f"{folder}/obstacle.png", 80, 80, rocks.cobbles() + line(box(0, 0, 80, 80), INK, 4), scale=1
    )


def _movers(folder: str) -> Iterator[Picture]:
    """At twice their size, like all that moves. Their templates halve them."""
    for name, width, height, drawing in (
        ("paddle", 240, 36, movers.paddle()),
        ("buoy", 88, 88, movers.buoy()),
        ("lantern", 120, 120, movers.lantern()),
        ("kite", 110, 140, movers.kite()),
        ("barrel", 120, 84, movers.barrel()),
    ):
        yield Picture(f"{folder}/{name}.png", width, height, place(drawing, x=width / 2, y=height / 2))
    beats = [place(movers.pelican(frame / FRAMES), x=80, y=40) for frame in range(FRAMES)]
    yield sheet(f"{folder}/pelican.png", 160, 80, beats)


def tiles(folder: str) -> Iterator[Picture]:
    yield sheet(f"{folder}/ground.png", 40, 40, _grounds(), scale=1)
    waves = [animated.surf(frame / SURF_FRAMES) for frame in range(SURF_FRAMES)]
    yield sheet(f"{folder}/surf.png", SURF_PERIOD, 40, waves, columns=1, scale=1)
    for name, draw, width, height, y, size in (
        ("sparkle", animated.glints, 40, 40, 20, 1),
        ("flame", animated.flame, 60, 72, 58, 1),
        ("bonfire", animated.flame, 120, 144, 116, 2),
        ("crab", animated.crab, 64, 36, 32, 1),
        ("gull", animated.gull, 36, 24, 13, 1),
        ("waterfall", animated.falling_water, 84, 204, 98, 1),
    ):
        frames = [place(draw(frame / FRAMES), x=width / 2, y=y, size=size) for frame in range(FRAMES)]
        yield sheet(f"{folder}/{name}.png", width, height, frames, scale=1)
    for name, width, height, x, y, drawing in _scenery():
        yield Picture(f"{folder}/{name}.png", width, height, place(drawing, x=x, y=y), scale=1)
    yield from _pieces(folder)
    yield from _movers(folder)
