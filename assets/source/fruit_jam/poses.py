"""The six poses that all throwers strike, and the faces that go with them."""

from dataclasses import dataclass, replace
from typing import Literal

from fruit_jam.palette import CREAM, PINK, TEAL, WHITE, WINE, cel, lit, shaded, tube
from kit.color import INK
from kit.paint import inside
from kit.shapes import Point, along, oval
from kit.svg import circle, ellipse, group, line, path, place, rect

Mood = Literal["keen", "fierce", "curious", "happy", "sad"]


@dataclass(frozen=True)
class Arm:
    bend: Point
    hand: Point


@dataclass(frozen=True)
class Pose:
    """Arms are placed before the body leans about its hips and sinks by `sag`."""

    mood: Mood
    throwing_arm: Arm
    free_arm: Arm
    lean: float = 0
    sag: float = 0
    jump: float = 0
    kick: float = 0


READY = Pose("keen", Arm((90, 118), (106, 112)), Arm((14, 98), (34, 112)))
POSES = (
    READY,
    replace(
        READY, throwing_arm=Arm((90, 117), (107, 112)), free_arm=Arm((11, 98), (34, 111)), lean=-2, sag=2
    ),
    Pose("fierce", Arm((104, 86), (116, 58)), Arm((20, 92), (10, 108)), lean=13, kick=50),
    Pose("curious", Arm((98, 112), (100, 96)), Arm((22, 98), (19, 126)), lean=-7, sag=4),
    Pose("happy", Arm((116, 88), (120, 52)), Arm((12, 90), (17, 62)), lean=-2, jump=8, kick=35),
    Pose("sad", Arm((94, 104), (96, 126)), Arm((38, 108), (48, 130)), lean=11, sag=7),
)

_GAZE = {"keen": (2.2, -0.8), "fierce": (2.4, -1), "curious": (-2.6, 2.4), "sad": (0.6, 2.8)}
_BROW_SLOPE = {"keen": 8, "fierce": 26, "curious": -10, "happy": -8, "sad": -24}


def eyes(mood: Mood, lid: str) -> str:
    """A pair of eyes about the origin, the far one a little smaller."""
    return place(_eye(mood, lid, -1), x=8, y=-1, size=0.88) + place(_eye(mood, lid, 1), x=-7)


def _eye(mood: Mood, lid: str, side: int) -> str:
    slope = _BROW_SLOPE[mood] * side
    if mood == "happy":
        return line("M-5.5 3Q0-7 5.5 3", INK, 3)
    x, y = _GAZE[mood]
    droop = {"fierce": -4, "sad": -2}.get(mood, -12)
    eyelid = rect(-12, droop - 14, 24, 14, lid, stroke=INK, stroke_width=1.8)
    return group(
        ellipse(0, 0, 7.6, 9, WHITE),
        inside(
            oval(0, 0, 7.6, 9),
            ellipse(x, y, 4, 4.8, INK),
            circle(x - 1.3, y - 1.8, 1.6, WHITE),
            place(eyelid, turn=slope),
        ),
        line(oval(0, 0, 7.6, 9), INK, 1.7),
        place(line("M-5-12.5Q0-15 5-12.5", INK, 2.6), turn=slope * 0.6),
    )


def mouth(mood: Mood) -> str:
    """A toothless mouth about the origin."""
    if mood in ("keen", "happy"):
        depth = 14 if mood == "happy" else 10
        grin = f"M-13-1Q0 4 13-1Q9 {depth + 2} -1 {depth}Q-10 9-13-1Z"
        return path(grin, shaded(WINE)) + inside(grin, ellipse(-1, 11, 7, 5, PINK)) + line(grin, INK, 2)
    curves = {"fierce": "M-11 5Q0 1 12 3", "curious": "M-10 1Q-2 8 8 3", "sad": "M-10 8Q0-1 10 7"}
    return line(curves[mood], INK, 2.4)


def paw(shoulder: Point, arm: Arm, color: str, width: float) -> str:
    """An arm that ends in three stubby fingers."""
    spine = "M{} {}Q{} {} {} {}".format(*shoulder, *arm.bend, *arm.hand)
    x, y, heading = along(shoulder, arm.bend, arm.hand, 1)
    hand = "M-5-5Q0-7 3-10Q9-11 7-4Q14-4 13 0Q14 4 7 4Q9 11 3 10Q0 7-5 5Z"
    return tube(spine, color, width) + place(cel(hand, color, depth=2), x=x, y=y, turn=heading)


def flourish(mood: Mood) -> str:
    """What a cartoonist adds round the figure: a swish or a tear."""
    if mood == "fierce":
        return line("M126 116Q146 108 149 88M120 107Q134 102 139 92", CREAM, 3, opacity=0.9)
    if mood == "sad":
        tear = path("M0-7Q6 2 4 5Q0 9-4 5Q-6 2 0-7Z", lit(TEAL, 0.6), stroke=INK, stroke_width=1.4)
        return place(tear, x=68, y=66, size=0.9)
    return ""
