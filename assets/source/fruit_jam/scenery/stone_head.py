"""Old Stoneface: a crag that dozes in the sunset."""

from fruit_jam.palette import (
    JUNGLE,
    LEAF,
    LIME,
    ORANGE,
    PINK,
    STONE,
    VIOLET,
    YELLOW,
    cel,
    lit,
    shaded,
    shadow,
)
from fruit_jam.scenery.plants import broad_leaf, hibiscus
from kit.color import INK, mix
from kit.paint import fade, inside
from kit.scatter import Scatter
from kit.shapes import Point, box, through
from kit.svg import ellipse, group, line, pair, path, place

ROCK = mix(mix(STONE, ORANGE, 0.2), VIOLET, 0.1)
_LIT, _SHADE, _DEEP = mix(ROCK, lit(ORANGE, 0.55), 0.5), shaded(ROCK, 0.2), shaded(ROCK, 0.5)

# The right half. Maps trace this outline, and both seats must meet the same rock.
_EDGE: list[Point] = [(0, -500), (52, -490), (92, -456), (104, -384), (126, -366), (128, -322), (120, -308)]
_EDGE += [(140, -232), (158, -206), (158, -118), (148, -104), (170, -80), (180, 0)]
_OUTLINE = through(_EDGE + [(-x, y) for x, y in reversed(_EDGE)]) + "Z"


_MOSS = "M-110-510H90V-472q-14 16-30 4q-10 16-28 4q-12 18-32 6q-10 22-34 14q-6 22-30 20q-8 26-46 26Z"


def _facets() -> str:
    return group(
        path("M0-500L-52-490L-92-456L-104-384L-66-398L-50-452Z", _LIT),
        path("M-120-308L-140-232L-158-206V-118L-112-150L-116-214L-98-290Z", _LIT, opacity=0.7),
        path("M52-490L58-440L78-392L104-384L92-456ZM120-308L96-286L114-214L108-146L158-118L170-220Z", _SHADE),
        path("M-158-118L-112-150L-70-104H70L108-146L158-118L148-104L84-72H-84L-148-104Z", _DEEP, opacity=0.6),
        path("M-170-80L-148-104L-104-84L-122-44L-180 0Z", _LIT, opacity=0.6),
        path("M170-80L148-104L100-80L120-40L108 0H180Z", _SHADE),
        line("M30-470l-8 22 12 14-6 22M-156-190l20 10 2 18M150-70l-22 14 4 22M-70 0l8-22-10-14", _DEEP, 2.4),
    )


def _face() -> str:
    half = group(
        path("M10-336L122-322L100-276L34-268Z", _SHADE),
        line("M42-300Q66-274 92-302", _DEEP, 7),
        line("M56-288l-4 9M70-287l1 10M83-292l6 8", _DEEP, 3),
        path("M0-372L100-388L128-366V-322L108-332L0-336Z", ROCK),
        path("M0-372L100-388L128-366L104-368L0-358Z", _LIT),
        line("M14-336L108-332L126-322", _DEEP, 3),
        ellipse(88, -240, 22, 13, PINK, opacity=0.45),
        line("M76-204q13 1 17 14", _DEEP, 5),
    )
    nose = "M-17-360H17L30-280L50-258L46-230L18-222H-18L-46-230L-50-258L-30-280Z"
    planes = path("M-20-360H6L10-272L-50-258L-30-280Z", _LIT) + path(
        "M10-272L12-360H30L60-260L46-220H14Z", _SHADE
    )
    return group(
        pair(half),
        place(path(nose, _DEEP, opacity=0.6), x=6, y=11),
        cel(nose, mix(ROCK, _LIT, 0.4), planes, pair(ellipse(27, -228, 11, 6, _DEEP)), edge=0),
        path("M-82-194Q0-150 82-194Q54-132 0-132Q-54-132-82-194Z", _SHADE),
        path("M-80-194Q0-158 80-194Q50-144 0-144Q-50-144-80-194Z", mix(ROCK, _LIT, 0.7)),
        line("M-82-196Q0-150 82-196", _DEEP, 7),
    )


def _weathering() -> str:
    scatter = Scatter(8)
    marks = []
    for tone in (_DEEP, _DEEP, _LIT) * 50:
        x, y, size = scatter.between(-170, 170), scatter.between(-490, 0), scatter.between(1.2, 4.4)
        marks.append(ellipse(x, y, size, size * 0.7, tone, opacity=0.3))
    return group(*marks)


def _garland() -> str:
    def hang(x: float) -> float:
        return -66 - x * x / 380

    greens = (mix(JUNGLE, LEAF, 0.4), mix(LEAF, LIME, 0.15))
    leaves = [
        place(broad_leaf(42, greens[x % 2]), x=x, y=hang(x), turn=180 - x * 0.3) for x in range(-136, 137, 17)
    ]
    flowers = [hibiscus(x, hang(x), 1.8, lit(YELLOW) if x % 2 else PINK) for x in range(-124, 125, 31)]
    return group(*leaves, *flowers)


def _creeper() -> str:
    sprigs = ((-4, -498, 150), (-22, -496, 200), (-40, -490, 150), (-56, -484, 195), (-70, -472, 130))
    sprigs_below = ((-86, -458, 180), (-90, -434, 125), (-96, -416, 185), (16, -498, 120))
    return (
        cel(_MOSS, mix(JUNGLE, LEAF, 0.3), depth=6, edge=0)
        + "".join(
            place(broad_leaf(40, mix(JUNGLE, LEAF, index % 3 * 0.4)), x=x, y=y - 4, turn=turn)
            for index, (x, y, turn) in enumerate(sprigs + sprigs_below)
        )
        + hibiscus(-62, -462, 2, PINK)
    )


def stone_head() -> str:
    """360 wide and 500 tall, standing on the origin."""
    dusk = fade(box(-180, -500, 360, 500), VIOLET + "00", VIOLET + "08", VIOLET + "50")
    rim_light = line(_OUTLINE, lit(ORANGE, 0.55), 7, opacity=0.8)
    return group(
        shadow(0, 0, 196, 5),
        line(_OUTLINE, INK, 5),
        path(_OUTLINE, ROCK),
        inside(_OUTLINE, _facets(), _face(), _weathering(), rim_light, dusk, _garland(), _creeper()),
    )
