"""Player 2: an orangutan on holiday."""

from fruit_jam.palette import (
    CREAM,
    JUNGLE,
    LEAF,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
    cel,
    shaded,
    tube,
)
from fruit_jam.poses import Arm, Mood, Pose, eyes
from fruit_jam.scenery.plants import hibiscus
from kit.color import INK, mix
from kit.paint import inside
from kit.shapes import Point, along, oval
from kit.svg import ellipse, group, line, path, place

_SKIN = mix(CREAM, ORANGE, 0.26)
_HEAD = (
    "M58 29Q50 24 50 17Q57 21 61 22Q60 15 66 11Q67 19 70 22Q74 17 81 18Q76 22 75 30"
    "C88 35 93 48 90 62Q88 78 80 84L78 92L72 88L66 97L61 89L53 93L51 86"
    "Q42 85 37 79L28 79L31 72L22 68L29 62L23 55L30 52C32 38 44 30 58 29Z"
)
_MOUTHS = {
    "keen": "M54 67Q69 73 85 66Q82 81 69 81Q57 80 54 67Z",
    "fierce": "M56 71Q70 68 85 67Q85 79 71 79Q56 82 56 71Z",
    "happy": "M54 66Q69 70 85 65Q83 88 69 88Q56 86 54 66Z",
}


def _mouth(mood: Mood) -> str:
    if mood == "sad":
        return line("M58 78Q70 66 82 77", INK, 2.4) + line("M66 79q4-2 8 0", shaded(_SKIN, 0.4), 2)
    if mood == "curious":
        return ellipse(72, 74, 4, 4.6, shaded(WINE), stroke=INK, stroke_width=2)
    outline = _MOUTHS[mood]
    bite = 82 if mood == "fierce" else 75
    teeth = path(f"M50 60H90V{bite - 4}Q70 {bite + 4} 50 {bite - 3}Z", WHITE)
    gaps = line(f"M63 66V{bite - 1}M70 66V{bite - 1}M77 66V{bite - 2}", shaded(_SKIN, 0.4), 0.9)
    tongue = ellipse(68, 87 if mood == "happy" else 83, 9, 5.5, PINK)
    return path(outline, shaded(WINE)) + inside(outline, tongue, teeth, gaps) + line(outline, INK, 2)


def _arm(shoulder: Point, arm: Arm) -> str:
    spine = "M{} {}Q{} {} {} {}".format(*shoulder, *arm.bend, *arm.hand)
    x, y, heading = along(shoulder, arm.bend, arm.hand, 1)
    fingers = line("M9 0l7-2M8 3l6 0", shaded(_SKIN, 0.5), 1.1)
    hand = cel(
        "M-4-4Q-3-12 2-10Q3-7 4-4L15-6Q20-3 16 2Q12 8 2 7Q-5 6-4-4Z", _SKIN, fingers, depth=2, edge=1.8
    )
    tufts = [along(shoulder, arm.bend, arm.hand, share) for share in (0.35, 0.55, 0.75)]

    def fringe(**paint: object) -> str:
        return "".join(
            path(f"M{x - 5} {y}q-2 7-1 13q7-3 11-13Z", shaded(ORANGE), **paint) for x, y, _ in tufts
        )

    return group(
        fringe(stroke=INK, stroke_width=4),
        line(spine, INK, 16),
        fringe(),
        tube(spine, ORANGE, 12, edge=0),
        place(hand, x=x, y=y, turn=heading),
    )


def _trunk() -> str:
    tummy = ellipse(66, 108, 16, 17, _SKIN) + line("M68 112q2 2 4 0", shaded(_SKIN, 0.5), 1.5)
    flowers = [hibiscus(x, y, 0.55, WHITE) for x, y in ((36, 130), (52, 135), (68, 131), (83, 128))]
    shorts = "M29 118Q58 130 87 117Q89 132 82 143H62L59 139L56 143H34Q27 132 29 118Z"
    return group(
        cel("M42 76C28 90 25 110 30 126H86C91 108 87 90 76 76Z", ORANGE, tummy, depth=5),
        cel(shorts, JUNGLE, *flowers, line("M28 120Q58 132 88 119", LEAF, 4)),
    )


def _sunglasses() -> str:
    lens = cel("M-8-4H8Q8 7 0 7Q-8 7-8-4Z", VIOLET, line("M-4 5l6-9M1 6l4-6", PINK, 1.6), depth=1, edge=0)
    frame = line("M-8-4H8Q8 7 0 7Q-8 7-8-4Z", INK, 6) + line("M-8-4H8Q8 7 0 7Q-8 7-8-4Z", CREAM, 3)
    return place(place(frame, lens, x=9, size=0.9), place(frame, lens, x=-9), x=64, y=29, turn=-4, size=0.9)


def leg() -> str:
    toes = line("M9 12v5M13 12v5", shaded(_SKIN, 0.5), 1.1)
    return cel("M-6-6H6V8H-6Z", ORANGE) + cel(
        "M-7 9Q4 6 13 9Q20 13 16 17H-6Q-10 14-7 9Z", _SKIN, toes, depth=2
    )


def figure(pose: Pose) -> str:
    cheeks = path(
        "M64 41C48 32 36 44 37 60C38 78 52 84 66 84C84 84 91 70 89 56C88 40 76 35 64 41Z", shaded(WOOD, 0.1)
    )
    mask = path("M67 43C56 35 45 46 51 68H86C90 46 78 36 67 43Z", _SKIN)
    return group(
        _arm((76, 94), pose.throwing_arm),
        _trunk(),
        _arm((39, 89), pose.free_arm),
        cel(_HEAD, ORANGE, cheeks, mask, ellipse(45, 64, 5, 3.4, RED, opacity=0.5)),
        _sunglasses(),
        place(eyes(pose.mood, _SKIN), x=68, y=51, size=0.94),
        cel(oval(69, 71, 19, 13.5), _SKIN, depth=3, edge=1.3),
        line("M68 62l1 1.4M75 61.6l-1 1.4", INK, 2.2),
        _mouth(pose.mood),
        hibiscus(35, 44, 0.85, YELLOW, edge=1.8),
    )
