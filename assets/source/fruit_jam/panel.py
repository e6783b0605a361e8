"""FruitJam's panel."""

from fruit_jam.basket import BAMBOO
from fruit_jam.palette import JUNGLE, LEAF, SAND, WOOD, cel, shaded, tube
from fruit_jam.scenery.plants import hibiscus
from kit.color import INK
from kit.svg import group, line, place, rect


def panel() -> str:
    """96 px square, a nine-slice with corners of 32: bamboo lashed round deep water."""
    deep = "#0f3542"

    def cane(course: str, joints: str) -> str:
        return tube(course, BAMBOO, 8.5, edge=1.6) + line(joints, shaded(BAMBOO, 0.5), 1.5)

    uprights = (cane(f"M{x} 6V90", f"M{x - 4} 26h8M{x - 4} 70h8") for x in (10, 86))
    rails = (cane(f"M6 {y}H90", f"M26 {y - 4}v8M70 {y - 4}v8") for y in (10, 86))
    knot = "M-5.5-5.5L5.5 5.5M-5.5 5.5L5.5-5.5"
    lashing = (
        line(knot, INK, 6.4)
        + line(knot, WOOD, 4)
        + line(knot, SAND, 2.6, stroke_dasharray="2 1.4", stroke_linecap="butt")
    )
    leaf = cel("M0 0Q8-8 18 0Q8 7 0 0Z", LEAF, line("M2 0H15", JUNGLE, 1), depth=1.5, edge=1.3)
    flower = place(leaf, turn=-4) + place(leaf, turn=94) + hibiscus(0, 0, 0.95, edge=1.4)
    return group(
        rect(10, 10, 76, 76, deep),
        rect(10, 10, 76, 9, INK, opacity=0.45),
        *uprights,
        *rails,
        *(place(lashing, x=x, y=y) for x, y in ((86, 10), (10, 86), (86, 86))),
        place(flower, x=11, y=11),
    )
