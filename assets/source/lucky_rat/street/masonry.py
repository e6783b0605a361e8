"""What buildings are made of: walls, windows, cornices and fire escapes."""

from kit.color import mix
from kit.paint import fade, inside
from kit.svg import circle, ellipse, group, line, path, place, rect
from lucky_rat.palette import (
    BASIL,
    BROWN,
    CREAM,
    CRUST,
    LAMP,
    NAVY,
    PINK,
    SKY,
    SLATE,
    TEAL,
    TOMATO,
    glow,
    lit,
    shaded,
)
from lucky_rat.street.scenery import Scenery

GROUND_FLOOR = 126
STOREY = 62
GLASS = mix(NAVY, SKY, 0.36)
IRON = mix(NAVY, SLATE, 0.18)
CAT = "M-6 0Q-8 -8 -4 -11L-4.5 -19L-1.5 -16.5H1.5L4.5 -19L4 -11Q8 -8 6 -2Q11 -2 10 -9h2Q13 0 6 0Z"


def shadow(x: float, y: float, width: float, height: float) -> str:
    return rect(x, y, width, height, shaded(NAVY, 0.6), opacity=0.24)


def arch(x: float, y: float, width: float, height: float, rise: float) -> str:
    """A box whose top `rise` pixels are rounded."""
    return f"M{x} {y + height}V{y + rise}a{width / 2} {rise} 0 0 1 {width} 0V{y + height}Z"


def slab(x: float, y: float, width: float, height: float, color: str) -> str:
    """A moulding that stands out from the wall: lit on top, with a shadow under it."""
    return group(
        shadow(x + 2, y + height, width - 2, 3),
        rect(x, y, width, height, shaded(color, 0.16), rx=1.5),
        rect(x, y, width - 1, height - 1.5, color, rx=1.5),
        rect(x, y, width - 1, 1.5, lit(color, 0.4), rx=1),
    )


def wall(piece: Scenery, d: str, color: str, course: int = 7) -> None:
    """Fills the shape `d` with bricks or blocks, `course` pixels high."""
    scatter, blocks = piece.scatter, []
    tones = (shaded(color, 0.13), shaded(color, 0.07), lit(color, 0.13), lit(color, 0.06))
    for row, y in enumerate(range(-piece.height, 0, course)):
        for x in range(-(row % 2) * course, piece.width, course * 2 + 2):
            if scatter.between(0, 1) < 0.42:
                blocks.append(rect(x, y, course * 2 + 1, course - 1, scatter.pick(tones), rx=1.5))
    sides = rect(0, -piece.height, 3, piece.height, CREAM, opacity=0.2)
    sides += shadow(piece.width - 6, -piece.height, 6, piece.height)
    piece.paint(path(d, color), inside(d, *blocks, sides))


def glazing(d: str, x: float, y: float, width: float, height: float) -> str:
    """Reflections on glass, and the shadow of its frame."""
    gleam = f"M{x + width * 0.55} {y}h{width * 0.3}l{-height * 0.6} {height}h{-width * 0.3}Z"
    edge = shadow(x, y, width, 4) + shadow(x, y + 4, 3, height)
    return inside(d, path(gleam, lit(SKY, 0.5), opacity=0.17), edge)


def _room(piece: Scenery, x: float, y: float) -> str:
    """What shows in a window whose sill's middle is at (x, y)."""
    cloth = piece.scatter.pick((CREAM, lit(PINK, 0.2), lit(TEAL, 0.4), lit(CRUST, 0.3)))
    curtains = path("M-13 -40H-1Q-2 -22 -10 -15L-8 0H-13ZM13 -40H1Q2 -22 10 -15L8 0H13Z", cloth, opacity=0.75)
    blind = rect(-13, -40, 26, piece.scatter.between(12, 24), cloth, opacity=0.8)
    plant = path("M0 -6Q-10 -10 -8 -17Q-2 -15 0 -9Q0 -19 6 -20Q8 -11 0 -6Z", BASIL) + rect(
        -4, -7, 8, 7, CRUST
    )
    cat = place(path(CAT, shaded(NAVY)), x=-2, size=0.9)
    rooms = (curtains, curtains, blind, blind, blind + plant, plant, curtains + cat, "")
    return place(piece.scatter.pick(rooms), x=x, y=y)


def window(piece: Scenery, x: float, sill: float, trim: str, rise: float = 0) -> None:
    """A sash window, centred on `x`."""
    left, top = x - 12, sill - 38
    pane = arch(left, top, 24, 38, rise)
    room = inside(pane, _room(piece, x, sill))
    bars = f"M{left} {sill - 18}h24M{x} {top}v20"
    if rise:
        head = line(f"M{left - 2} {top + rise}a14 {rise + 2} 0 0 1 28 0", trim, 6, stroke_linecap="butt")
        head += path(f"M{x - 4} {top - 8}h8l-1.5 9h-5Z", lit(trim, 0.3))
    else:
        head = slab(left - 4, top - 7, 32, 6, trim)
    piece.paint(fade(pane, GLASS, mix(GLASS, SKY, 0.3)), room, glazing(pane, left, top, 24, 38))
    piece.paint(line(pane + bars, shaded(trim, 0.18), 2), head, slab(left - 4, sill, 32, 4, trim))
    if piece.scatter.between(0, 1) < 0.62:
        lamp = piece.scatter.pick((LAMP, LAMP, mix(LAMP, CRUST, 0.4), mix(LAMP, PINK, 0.35)))
        piece.shine(
            glow(x, sill - 18, 30, 36, CRUST, 0.5), fade(pane, mix(lamp, CRUST, 0.85), mix(lamp, CRUST, 0.25))
        )
        piece.shine(group(room, opacity=0.7), line(pane + bars, shaded(BROWN, 0.2), 2))
    piece.ledge(left - 4, sill + 1, 32, 3.5)


def window_box(piece: Scenery, x: float, sill: float) -> str:
    leaves = [
        circle(x + dx, sill - 2, 4.6, shaded(BASIL, piece.scatter.between(0, 0.3)))
        for dx in range(-12, 13, 6)
    ]
    bloom = piece.scatter.pick((PINK, TOMATO, LAMP))
    flowers = [circle(x + dx, sill - piece.scatter.between(2, 7), 2, bloom) for dx in range(-11, 13, 5)]
    return group(*leaves, *flowers, slab(x - 15, sill, 30, 7, BROWN))


def air_conditioner(x: float, sill: float) -> str:
    grille = line(f"M{x - 6} {sill - 8}h12m-12 3h12", shaded(SLATE, 0.1), 1)
    return slab(x - 10, sill - 12, 20, 13, lit(SLATE, 0.5)) + grille


def storeys(piece: Scenery, count: int, columns: int, trim: str, rise: float = 0) -> None:
    """Rows of windows above the ground floor."""
    for floor in range(count):
        sill = -GROUND_FLOOR - 14 - floor * STOREY
        for column in range(columns):
            x = round(8 + (piece.width - 16) * (column + 0.5) / columns)
            window(piece, x, sill, trim, rise)
            extras = (window_box(piece, x, sill), air_conditioner(x, sill), "", "", "", "")
            piece.cover(piece.scatter.pick(extras))


def cornice(piece: Scenery, y: float, color: str) -> None:
    """A bracketed cornice, 24 deep, whose top is at `y`."""
    width = piece.width
    piece.paint(shadow(0, y + 22, width, 7), rect(0, y + 4, width, 18, shaded(color, 0.2)))
    piece.paint(
        *(rect(x, y + 9, 4, 5, color) for x in range(4, width - 4, 8)), slab(0, y + 19, width, 4, color)
    )
    count = width // 48
    for index in range(count + 1):
        x = 2 + index * (width - 12) / count
        piece.paint(shadow(x + 3, y + 6, 8, 22), path(f"M{x} {y + 6}h8v17q-4 8 -8 0Z", lit(color, 0.12)))
    piece.paint(slab(-5, y, width + 10, 8, color))
    piece.ledge(-5, y + 1, width + 10, 8)


def fire_escape(piece: Scenery, x: float, width: int, floors: int) -> None:
    rails, frame = "", ""
    for floor in range(floors):
        y = -GROUND_FLOOR - 8 - floor * STOREY
        frame += f"M{x} {y}h{width}m0 2h{-width}M{x} {y}v-20h{width}v20"
        rails += "".join(f"M{x + dx} {y}v-20" for dx in range(7, width, 7))
        if floor < floors - 1:
            foot = x + 22
            frame += f"M{foot} {y}l40 {-STOREY}m9 0l-40 {STOREY}"
            rails += "".join(f"M{foot + step * 4} {y - step * STOREY / 10}h9" for step in range(10))
        else:
            frame += f"M{x + width - 16} {y}v-62m10 0v62"
            rails += "".join(f"M{x + width - 16} {y - step}h10" for step in range(8, 62, 7))
        piece.ledge(x, y - 20, width, 3)
    piece.paint(line(rails + frame, NAVY, 2, opacity=0.16, transform="translate(5 6)"))
    piece.cover(line(rails, IRON, 1.2), line(frame, IRON, 2.2))


def chimney(piece: Scenery, x: float, roof: float, color: str) -> None:
    pots = [rect(x + dx, roof - 32, 6, 10, CRUST, rx=1) for dx in (3, 13)]
    piece.paint(*pots, rect(x, roof - 20, 22, 24, color), shadow(x + 15, roof - 20, 7, 24))
    piece.paint(slab(x - 2, roof - 24, 26, 5, shaded(color, 0.1)))
    piece.ledge(x - 2, roof - 23, 26, 4)


def aerial(x: float, roof: float) -> str:
    return line(f"M{x} {roof}v-34m-13 8l26 -6m-21 0l2 10m5 -12l2 10m6 -12l2 10", IRON, 1.3)


def ivy(piece: Scenery, x: float, foot: float, height: int) -> None:
    scatter = piece.scatter
    for rise in range(0, height, 2):
        reach = 4 + 13 * (1 - rise / height)
        tone = scatter.pick((BASIL, shaded(BASIL, 0.2), shaded(BASIL, 0.35), mix(BASIL, LAMP, 0.25)))
        piece.paint(ellipse(x + scatter.between(-reach, reach), foot - rise, 4.4, 3.6, tone))
