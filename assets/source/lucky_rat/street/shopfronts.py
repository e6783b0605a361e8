"""Ground floors: shop fronts, doors and window displays. None has an awning: those belong to play."""

from kit.color import mix
from kit.paint import fade, inside
from kit.scatter import Scatter
from kit.shapes import box, oval
from kit.svg import circle, ellipse, group, line, path, place, rect
from lucky_rat import pizza
from lucky_rat.palette import (
    BASIL,
    BRICK,
    BROWN,
    CHEESE,
    CREAM,
    CRUST,
    LAMP,
    NAVY,
    PINK,
    PLUM,
    SAND,
    SKY,
    SLATE,
    TEAL,
    TOMATO,
    glow,
    lit,
    matte,
    shaded,
)
from lucky_rat.street.lettering import PITCH, word
from lucky_rat.street.masonry import GROUND_FLOOR, IRON, arch, glazing, shadow, slab
from lucky_rat.street.scenery import Scenery


def neon(text: str, x: float, y: float, height: float, color: str) -> str:
    halo = glow(x, y, len(text) * height * 0.75 + 10, height * 1.5, color, 0.55)
    return halo + word(text, x, y, height, color, 1.7) + word(text, x, y, height, lit(color, 0.8), 0.7)


def shop_window(piece: Scenery, x: float, width: float, frame: str, goods: str) -> None:
    """`goods` are drawn round the middle of the window's bottom edge."""
    pane = box(x, -86, width, 62)
    pendant = line("M0 0v7", IRON, 1) + path("M-6 13a6 6 0 0 1 12 0Z", shaded(frame, 0.1))
    lamps = [place(pendant, x=x + width * share, y=-86) for share in (0.14, 0.86)]
    display = inside(pane, *lamps, place(goods, x=x + width / 2, y=-24))
    piece.paint(
        fade(pane, shaded(BROWN, 0.5), mix(BROWN, SAND, 0.3)), display, glazing(pane, x, -86, width, 62)
    )
    piece.paint(line(pane, shaded(frame, 0.3), 2), slab(x - 3, -24, width + 6, 4, lit(frame, 0.15)))
    for panel in range(count := round(width / 40)):
        piece.paint(rect(x + panel * width / count + 2, -15, width / count - 4, 9, shaded(frame, 0.2), rx=2))
    piece.shine(glow(x + width / 2, -56, width * 0.8, 56, CRUST, 0.5))
    piece.shine(
        fade(pane, mix(LAMP, CRUST, 0.35), mix(CRUST, BRICK, 0.4)), display, line(pane, shaded(frame, 0.3), 2)
    )


def door(piece: Scenery, x: float, color: str, floor: float = -4, rise: float = 0) -> None:
    """36 wide and 82 high, with its left edge at `x`."""
    top = floor - 82
    pane, fanlight = box(x + 8, top + 24, 20, 28), arch(x + 3, top + 3, 30, 12, max(0, rise - 4))
    piece.paint(path(arch(x, top, 36, 82, rise), shaded(color, 0.5)), rect(x + 3, top + 18, 30, 64, color))
    piece.paint(path(pane + fanlight, mix(NAVY, SKY, 0.4)), glazing(pane, x + 8, top + 24, 20, 28))
    piece.paint(rect(x + 8, top + 62, 20, 14, shaded(color, 0.2), rx=2), circle(x + 29, top + 57, 2, CHEESE))
    piece.paint(slab(x - 3, floor, 42, 4, lit(SLATE, 0.35)))
    piece.shine(
        glow(x + 18, top + 30, 30, 42, CRUST, 0.4), fade(pane + fanlight, mix(LAMP, CRUST, 0.3), CRUST)
    )


def shop(piece: Scenery, name: str, color: str, *displays: str) -> None:
    """A painted front with a name board. The door is on the right of one window, or between two."""
    width, top = piece.width, -GROUND_FLOOR
    piece.paint(rect(5, top, width - 10, GROUND_FLOOR, color))
    for x in (5, width - 14):
        piece.paint(rect(x, top, 9, GROUND_FLOOR, lit(color, 0.12)), shadow(x + 7, top, 2, GROUND_FLOOR))
        piece.paint(slab(x - 1, -12, 11, 12, shaded(color, 0.1)))
    span = (width - 80 - 6 * (len(displays) - 1)) / len(displays)
    for index, goods in enumerate(displays):
        shop_window(piece, 19 + index * (span + 48), span, color, goods)
    door(piece, 25 + span, mix(color, CRUST, 0.25))
    letters = min(15, (width - 60) / (len(name) * PITCH / 6))
    piece.paint(slab(3, top + 4, width - 6, 29, shaded(color, 0.3)), slab(0, top, width, 6, lit(color, 0.15)))
    piece.paint(rect(12, top + 9, width - 24, 22, "none", rx=4, stroke=lit(color, 0.2), stroke_width=1))
    piece.paint(word(name, width / 2, top + 20, letters - 1, lit(LAMP, 0.3), 1.35))
    piece.shine(neon(name, width / 2, top + 20, letters - 1, mix(lit(color, 0.1), CHEESE, 0.55)))
    piece.ledge(0, top + 1, width, 4)


def _shelves(*rows: list[str], pitch: float = 17) -> str:
    """Things stood side by side on shelves, from the bottom up."""
    return "".join(
        rect(-100, -3 - level * 24, 200, 3, shaded(BROWN, 0.1))
        + "".join(
            place(thing, x=(i - (len(row) - 1) / 2) * pitch, y=-3 - level * 24) for i, thing in enumerate(row)
        )
        for level, row in enumerate(rows)
    )


def oven() -> str:
    flames = path("M-11 -14q-2 -7 4 -11q1 5 4 4q0 -7 5 -9q0 7 4 9l3 -4q4 6 2 11Z", CHEESE)
    return group(
        rect(-6, -62, 12, 20, shaded(BRICK, 0.2)),
        matte(arch(-31, -48, 62, 48, 32), BRICK),
        line(arch(-19, -36, 38, 24, 18), SAND, 5, stroke_dasharray="6 1.5", stroke_linecap="butt"),
        fade(arch(-17, -34, 34, 22, 16), shaded(TOMATO, 0.7), TOMATO),
        flames,
        slab(-35, -13, 70, 5, SAND),
    )


def chef() -> str:
    skin = mix(SAND, PINK, 0.45)
    return group(
        line("M-6 -17Q8 -16 13 -30", CREAM, 7),
        circle(14, -33, 3.4, skin),
        ellipse(16, -43, 14, 3.6, LAMP, stroke=CRUST, stroke_width=2, transform="rotate(-10 16 -43)"),
        matte(arch(-30, -24, 32, 28, 14), CREAM),
        path("M-21 -23h14l-7 8Z", TOMATO),
        circle(-14, -31, 9, skin),
        matte("M-22 -37v-7c-8 -6 0 -13 4 -9c2 -6 10 -5 10 0c7 -2 9 7 2 9v7Z", CREAM, depth=2),
        path("M-13 -30q-5 -1 -8 3q5 3 8 0q3 3 8 0q-3 -4 -8 -3Z", shaded(BROWN, 0.5)),
        line("M-17 -33h.1m7 0h.1", NAVY, 2),
        slab(-50, -6, 100, 6, BROWN),
    )


def groceries() -> str:
    heap = ((-5, -10), (0, -10), (5, -10), (-2.5, -14), (2.5, -14))
    crates = [
        "".join(circle(x, y, 3.2, fruit) for x, y in heap) + slab(-9, -9, 18, 9, SAND)
        for fruit in (TOMATO, BASIL, CHEESE, PLUM, CRUST)
    ]
    tins = [rect(-5, -14, 10, 14, tone, rx=2) + rect(-5, -9, 10, 4, CREAM) for tone in (TEAL, TOMATO, CRUST)]
    return _shelves(crates, [*tins, *tins[:2]], pitch=22)


def bagels() -> str:
    ring = circle(0, -8, 5.5, "none", stroke=shaded(CRUST, 0.12), stroke_width=5) + line(
        "M-5.5 -10q1 -4 5 -4", LAMP, 1.5
    )
    loaf = matte(arch(-8, -12, 16, 12, 8), CRUST, depth=2) + line("M-4 -9l2 3m3 -3l2 3", CREAM, 1.2)
    return _shelves([loaf] * 6, [ring] * 5, pitch=19)


def books() -> str:
    scatter = Scatter(4)
    heights = [scatter.between(13, 19) for _ in range(30)]
    spines = [
        rect(-2.7, -tall, 5.4, tall, scatter.pick((TOMATO, TEAL, CREAM, CHEESE, PLUM)))
        + rect(-2, -6, 4, 1, SAND)
        for tall in heights
    ]
    return _shelves(spines[:15], spines[15:], pitch=6)


def washers() -> str:
    machines = [
        slab(-16, -36, 32, 36, lit(SKY, 0.6))
        + circle(0, -16, 10, NAVY, stroke=SLATE, stroke_width=3)
        + path("M-8 -16q4 -5 8 0t8 0a8 8 0 0 1 -16 0Z", wash)
        + line("M-11 -31h8m9 0h.1m5 0h.1", SLATE, 2.4)
        for wash in (PINK, SKY, CHEESE)
    ]
    return _shelves(machines, pitch=37)


def flowers() -> str:
    heads = ((-6, -24), (0, -29), (6, -23), (0, -20))
    bunches = [
        path("M0 -8L-11 -23L0 -27L11 -22Z", shaded(BASIL, 0.1))
        + "".join(circle(x, y, 4.2, petal) + circle(x, y, 1.4, LAMP) for x, y in heads)
        + path("M-7 -12h14l-2 12h-10Z", lit(SLATE, 0.3))
        for petal in (PINK, TOMATO, CHEESE, lit(PLUM, 0.3), PINK)
    ]
    return _shelves(bunches, pitch=23)


def noodle_bowl() -> str:
    return group(
        line("M-10 -30q-5 -6 0 -11t0 -10M0 -32q-5 -6 0 -11", CREAM, 2, opacity=0.6),
        ellipse(0, -22, 19, 6, LAMP),
        line("M4 -22L22 -44M9 -22L27 -40", shaded(BROWN), 2),
        matte("M-23 -22h46q-2 15 -14 18v4h-18v-4q-12 -3 -14 -18Z", TOMATO, line("M-22 -16h44", CHEESE, 2)),
    )


def teapots() -> str:
    pots = [
        line("M-7 -10c-7 -2 -7 7 0 6M6 -5q5 -1 6 -7M0 -15v1", glaze, 2.2) + matte(oval(0, -7, 8, 7), glaze)
        for glaze in (TEAL, CREAM, TOMATO)
    ]
    return _shelves(pots, pots[::-1], pitch=26)


def band() -> str:
    bass = "M-1 -54h3v18q8 1 6 9q-3 3 1 6q5 17 -8 18q-14 -1 -9 -18q4 -3 1 -6q-2 -8 6 -9Z"
    player = circle(-14, -38, 6, NAVY) + path(
        "M-23 -42h18l-4 -2l-1 -5h-8l-1 5ZM-25 0v-22q2 -10 11 -10t11 10v22Z", NAVY
    )
    piano = path("M10 0v-26h10l26 -20l2 2l-21 18h25v14h-3v12h-3v-12h-32v12Z", shaded(PLUM, 0.5))
    return place(player, place(path(bass, shaded(BRICK, 0.1)), turn=-10), x=-22) + piano


def pizza_sign(piece: Scenery, x: float, y: float) -> None:
    piece.paint(circle(x + 3, y + 4, 33, NAVY, opacity=0.25))
    piece.shine(glow(x, y, 62, 62, CHEESE, 0.6))
    plate = circle(x, y, 33, shaded(BASIL, 0.3)) + circle(x, y, 29, CREAM, stroke=TOMATO, stroke_width=3)
    piece.sign(plate, place(place(pizza.one_slice(), x=-14.5, y=-16), x=x, y=y, turn=70, size=1.45))
