"""Player 1: a shark who never learnt to swim."""

from fruit_jam.palette import CREAM, OCEAN, PINK, RED, TEAL, WHITE, WINE, YELLOW, cel, shaded, tube
from fruit_jam.poses import Arm, Mood, Pose, eyes
from kit.color import INK
from kit.paint import inside
from kit.shapes import Point, along, oval
from kit.svg import ellipse, group, line, path, place

_BODY = (
    "M107 46C102 31 80 25 61 28C37 33 28 58 28 88C28 120 36 140 58 140"
    "C80 140 87 122 86 100C85 88 85 76 89 66C98 62 109 56 107 46Z"
)
_GRIN = "M51 62Q70 68 88 61Q84 84 69 84Q55 82 51 62Z"
_MOUTHS = {
    "keen": _GRIN,
    "fierce": "M53 68Q70 64 88 61Q86 80 72 81Q56 84 53 68Z",
    "happy": "M50 60Q70 66 89 60Q86 94 69 93Q53 90 50 60Z",
}


def _mouth(mood: Mood) -> str:
    if mood == "sad":
        tooth = path("M72 69l3.5 7 4-6.5Z", WHITE, stroke=INK, stroke_width=1.2)
        return tooth + line("M58 77Q70 64 85 72", INK, 2.4)
    if mood == "curious":
        tongue = cel("M58 68q-3 10 4 10q6 0 6-9Z", PINK, depth=2, edge=1.3)
        return tongue + line("M54 65Q68 73 87 65", INK, 2.4)
    outline = _MOUTHS[mood]
    upper = "M50 56v8l4 0 3.5 8 4-6 4 8 4-7.5 4 7 3.5-8 4 6 3-9 4-8Z"
    lower = path("M54 84l6-7 4 5 4-6 4 6 4-7 3 5 5-6v14Z", WHITE) if mood == "fierce" else ""
    tongue = ellipse(67, 90 if mood == "happy" else 85, 11, 7.5, PINK)
    gums = inside(outline, tongue, lower, path(upper, WHITE))
    return path(outline, shaded(WINE)) + gums + line(outline, INK, 2) + line("M48 64q1-4 6-5", INK, 1.8)


def _fin(shoulder: Point, arm: Arm) -> str:
    spine = "M{} {}Q{} {} {} {}".format(*shoulder, *arm.bend, *arm.hand)
    x, y, heading = along(shoulder, arm.bend, arm.hand, 1)
    tip = "M-6-5Q4-8 17-2Q10 8-6 5Z"
    return group(
        place(line(tip, INK, 4), x=x, y=y, turn=heading),
        tube(spine, TEAL, 11),
        place(path(tip, TEAL), line("M0 3Q7 3 12 0", shaded(TEAL), 2.2), x=x, y=y, turn=heading),
    )


def _swim_ring() -> str:
    outline = "M27 112Q56 126 87 111C100 114 99 130 86 134Q56 145 27 134C14 130 15 115 27 112Z"
    stripes = line("M36 112q-8 12-2 28M60 116v28M84 110q8 12 2 28", WHITE, 11)
    return cel(outline, YELLOW, stripes, depth=5) + line("M24 118Q34 123 48 124", WHITE, 2, opacity=0.8)


def _sailor_cap() -> str:
    crown = cel("M-12-4Q-11-17 1-17Q12-17 13-4Z", WHITE, depth=3)
    brim = cel("M-17-8Q0-12 17-8L14 3Q0-1-14 3Z", WHITE, line("M-17-2Q0-7 17-2", OCEAN, 3), depth=2)
    return place(
        cel(oval(1, -18, 3, 3), RED, depth=1.5, edge=1.6), crown, brim, x=50, y=32, turn=-24, size=0.92
    )


def leg() -> str:
    sandal = cel("M-9 13h23q4 2 0 4h-23q-3-2 0-4Z", RED, depth=1, edge=1.6)
    foot = cel("M-6-6H6V5Q15 6 14 13H-7Z", TEAL, line("M1 13l6-7 3 7", YELLOW, 2.4), depth=3)
    return foot + sandal


def figure(pose: Pose) -> str:
    belly = path("M110 50C94 56 72 52 56 57C42 64 48 100 46 142H110Z", CREAM)
    gills = line("M35 64q-2 6 0 11M40 62q-2 7 0 13", shaded(TEAL, 0.45), 1.7)
    return group(
        _fin((78, 98), pose.throwing_arm),
        cel("M34 116Q22 126 17 118Q14 110 7 108Q5 122 11 131Q8 138 9 146Q20 138 40 136Z", shaded(TEAL, 0.12)),
        cel("M42 42Q26 33 9 40Q22 50 24 74L40 70Z", shaded(TEAL, 0.12)),
        cel(_BODY, TEAL, belly, gills, ellipse(50, 55, 5.5, 3.4, PINK, opacity=0.7), depth=5),
        line("M93 36Q99 38 101 42", WHITE, 2.4, opacity=0.8),
        ellipse(99, 48, 1.8, 1.2, INK),
        _mouth(pose.mood),
        _sailor_cap(),
        place(eyes(pose.mood, TEAL), x=74, y=44, turn=-6),
        _swim_ring(),
        _fin((39, 88), pose.free_arm),
    )
