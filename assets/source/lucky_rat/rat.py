"""A rat, on a 112×72 cell with its feet at y=52."""

import math
from dataclasses import dataclass
from typing import Literal

from kit.color import INK
from kit.shapes import Point, oval
from kit.svg import circle, ellipse, group, line, path, place
from lucky_rat.palette import BASIL, FUR, PINK, TOMATO, WHITE, cel, limb, lit, shaded

Mood = Literal["keen", "blink", "ouch", "joy", "sad"]

SKULL = "M58 28C58 18 66 14 74 16C81 18 84 24 91 28C95 31 93 36 87 38C80 42 72 43 66 41C61 39 58 34 58 28Z"
BODY = "M28 37C28 26 36 20 46 21C55 22 60 25 68 29C72 36 69 45 60 47C52 49 44 49 38 48C31 47 28 43 28 37Z"


@dataclass(frozen=True)
class Rat:
    """`body` and `upright` are the shapes of its trunk on four legs and on two. The rest are drawings."""

    fur: str
    scarf: str
    body: str = BODY
    upright: str = "M42 41C42 31 48 24 56 24C64 24 68 33 68 41C68 51 42 52 42 41Z"
    clothes: str = ""
    crest: str = ""
    """Behind the head, where a hat is in front of it."""
    hat: str = ""
    earring: str = ""
    trinkets: str = ""


LUCKY = Rat(FUR, TOMATO)


def clover() -> str:
    """Four leaves round the origin, 16 across."""
    leaf = "M0 0C-4.2 -4.6 -3 -8.6 0 -6.4C3 -8.6 4.2 -4.6 0 0Z"
    turns = [f"rotate({turn})" for turn in (0, 90, 180, 270)]
    edges = [line(leaf, INK, 2.6, transform=turn) for turn in turns]
    veined = path(leaf, lit(BASIL, 0.15)) + line("M0 -1V-3.6", lit(BASIL, 0.6), 0.6)
    return group(*edges, *(group(veined, transform=turn) for turn in turns))


def _eye(mood: Mood) -> str:
    if mood == "ouch":
        return line("M72 22L79 26L72 29", INK, 2)
    if mood == "joy":
        return line("M71.5 27Q75.5 20.5 79.5 27", INK, 2)
    if mood == "blink":
        return line("M71.5 26Q75.5 29.5 79.5 26", INK, 1.8)
    if mood == "sad":
        tear = cel("M73 29.5Q69.5 35 73 35.6Q76.5 35 73 29.5Z", "#8fd8ff", depth=0, edge=0.7)
        return _eye("keen") + line("M69.5 21Q75 20.5 79 16.8", INK, 2.2) + tear
    return group(
        ellipse(75.5, 24.8, 4.7, 5.6, WHITE, stroke=INK, stroke_width=1.1),
        ellipse(76.7, 24.2, 3, 3.9, INK),
        circle(75.7, 22.5, 1.3, WHITE),
        circle(77.9, 26, 0.6, WHITE),
    )


def _mouth(mood: Mood) -> str:
    teeth = path("M81.5 37.4l.3 4.4h4l.3 -5Z", WHITE, stroke=INK, stroke_width=1)
    if mood in ("ouch", "sad"):
        return teeth + line("M73 40.5Q76 35.5 87 36.8", INK, 1.4)
    if mood == "joy":
        gape = "M73 34Q80 38 87 36.5Q84 46 78 44.5Q73 42 73 34Z"
        return cel(gape, shaded(TOMATO, 0.55), ellipse(78, 43, 4, 2.6, PINK), depth=0, edge=0.8) + teeth
    return teeth + line("M73 34Q78 39 87 36.8M72 35l1.8 -1.8", INK, 1.2)


def head(mood: Mood, ears: float = 0, who: Rat = LUCKY) -> str:
    """Ears fold back by `ears` degrees."""
    far_ear = cel(oval(73, 12, 6, 7), shaded(who.fur, 0.12), ellipse(74, 12.5, 3.4, 4.6, shaded(PINK, 0.15)))
    near_ear = cel(oval(60.5, 14, 8.5, 9), who.fur, ellipse(61.2, 14.8, 5.6, 6.2, PINK), depth=2)
    muzzle = ellipse(81, 39, 15, 7.5, WHITE) + ellipse(68.5, 33, 3.8, 2.6, PINK, opacity=0.8)
    return group(
        group(far_ear, transform=f"rotate({-ears} 70 22)"),
        who.crest,
        cel(SKULL, who.fur, muzzle, depth=2.4),
        who.hat,
        group(near_ear, who.earring, transform=f"rotate({-ears} 65 24)"),
        _eye(mood),
        _mouth(mood),
        who.trinkets,
        line("M88 33l12 1M88 34.5l10 5", INK, 0.8),
        cel(oval(92, 29.5, 3.3, 2.9), "#ff7590", depth=1, edge=1.2),
        circle(91, 28.5, 0.9, WHITE),
    )


def _scarf(who: Rat, flutter: float) -> str:
    ends = "M56 25Q50 17 43 18Q46 25 55 27Q48 26 44 30Q52 32 57 27Z"
    dots = [circle(x, y, 0.9, WHITE) for x, y in ((56, 30), (57, 37), (62, 43), (67, 45))]
    return group(
        group(cel(ends, who.scarf, depth=1.4, edge=1.2), transform=f"rotate({flutter} 56 26)"),
        cel("M57 23C51 31 53 43 67 48L72 41L62 26Z", who.scarf, *dots, depth=1.6, edge=1.3),
    )


def _leg(hip: Point, foot: Point, color: str, tilt: float = 0) -> str:
    paw = cel("M-3 0Q-3 -2.4 0 -2.2L4 -1.4Q6.5 0 4.5 1.4H-1.5Q-3 1.4 -3 0Z", PINK, depth=1, edge=1.3)
    shank = limb(f"M{hip[0]} {hip[1]}L{foot[0]} {foot[1] - 1}", color, 4)
    return shank + place(paw, x=foot[0], y=foot[1], turn=tilt)


def _tail(swing: float) -> str:
    sway = swing / 2
    d = f"M31 39C20 {44 + swing} 19 {33 - sway} 12 {31 - sway}S4 {21 + sway} {9 - sway} {17 + sway}"
    rings = line(d, shaded(PINK, 0.2), 3, stroke_dasharray="0.9 3.2", stroke_linecap="butt")
    return limb(d, PINK, 3) + rings


def _trunk(who: Rat) -> str:
    fur = line("M35 28l3 -1.5M34 32l3 -1.2M41 26l3 -.6", shaded(who.fur, 0.25), 0.9)
    haunch = line("M36 37Q43 32 47 39Q48 43 45 46", shaded(who.fur, 0.45), 1.2)
    return cel(who.body, who.fur, ellipse(57, 49, 14, 9, WHITE), fur, haunch, who.clothes, depth=3.6)


def _shadow(radius: float) -> str:
    return ellipse(56, 52.5, radius, 4.2, INK, opacity=0.3)


def idle(breath: float, who: Rat = LUCKY) -> str:
    return group(
        _shadow(33),
        _tail(breath * 2),
        _leg((46, 44), (47, 49), shaded(who.fur)),
        _leg((66, 42), (69, 49), shaded(who.fur)),
        _leg((39, 44), (38, 49.6), who.fur),
        _leg((59, 44), (60, 49.6), who.fur),
        place(_trunk(who), _scarf(who, -8), y=breath * 0.5 - 1.5),
        group(head("keen", breath * 4, who), transform=f"rotate({breath * 3 - 5} 64 34)"),
    )


def run(phase: float, who: Rat = LUCKY) -> str:
    """A bound: hind and fore legs swing against each other, and `phase` goes from 0 to 1."""
    angle = phase * math.tau
    reach, rise = math.cos(angle), -2.5 - 2 * math.cos(angle)

    def leg(hip_x: float, lag: float, way: int, color: str) -> str:
        swing, lift = math.cos(angle - lag) * way, max(0.0, math.cos(angle - lag + 0.9)) * 4.5
        return _leg((hip_x, 43 + rise), (hip_x + swing * 12, 49.6 - lift), color, -swing * 28)

    stretch = f"translate(56 {rise}) scale({1 + reach * 0.06} 1) rotate({math.sin(angle) * 5} 0 36)"
    return group(
        _shadow(31 - reach * 2),
        place(_tail(math.sin(angle) * 6), y=rise),
        leg(41, 0.7, -1, shaded(who.fur)),
        leg(65, 0.7, 1, shaded(who.fur)),
        leg(37, 0, -1, who.fur),
        leg(62, 0, 1, who.fur),
        group(place(_trunk(who), _scarf(who, math.sin(angle * 2) * 14 + 8), x=-56), transform=stretch),
        place(head("keen", 20 + math.sin(angle) * 9, who), x=1 + reach, y=rise + 2.5 + math.sin(angle) * 1.5),
    )


def flinch(who: Rat) -> str:
    star = "M0 -4L1.2 -1.2L4 0L1.2 1.2L0 4L-1.2 1.2L-4 0L-1.2 -1.2Z"
    stars = [place(cel(star, "#ffe066", depth=0, edge=1), x=x, y=y) for x, y in ((40, 14), (79, 9), (95, 18))]
    return group(
        _shadow(36),
        limb("M31 42L22 36L24 29L15 26L17 19L9 14", PINK, 3),
        _leg((36, 46), (24, 49), who.fur, 190),
        _leg((64, 46), (77, 50), who.fur),
        group(_trunk(who), _scarf(who, 30), transform="translate(-3 10.5) scale(1.05 0.8)"),
        place(head("ouch", 48, who), x=-1, y=5),
        *stars,
    )


def cheer(who: Rat) -> str:
    belly = ellipse(59, 42, 8, 10, WHITE)
    return group(
        _shadow(24),
        place(_tail(-3), x=14, y=6),
        _leg((60, 45), (63, 49.6), shaded(who.fur)),
        _leg((62, 39), (77, 38), who.fur, -45),
        cel(who.upright, who.fur, belly, who.clothes),
        _leg((48, 47), (47, 49.8), who.fur),
        _leg((46, 37), (35, 29), who.fur, -125),
        cel("M46 31Q56 35 66 31Q62 38 57 41Q50 38 46 31Z", who.scarf, depth=1.4, edge=1.3),
        group(head("joy", 2, who), transform="translate(58 21.5) rotate(-4) scale(0.88) translate(-71 -27)"),
    )


def cells(who: Rat = LUCKY) -> list[str]:
    return [idle(0, who), idle(1, who), *(run(frame / 6, who) for frame in range(6)), flinch(who), cheer(who)]


def bust(mood: Mood, who: Rat) -> str:
    knot = cel("M58 36Q66 44 76 41Q72 49 65 52Q58 46 58 36Z", who.scarf, depth=1.6, edge=1.3)
    return knot + head(mood, who=who)


def portrait() -> str:
    return place(bust("keen", LUCKY), x=-63, y=0.5, size=1.32)
