"""Pigeons, on an 88×80 cell, and what they leave behind."""

from dataclasses import dataclass

from kit.color import INK
from kit.paint import silhouette
from kit.shapes import oval, polar, polygon
from kit.svg import circle, ellipse, group, line, pair, path, place
from lucky_rat.palette import CHEESE, CRUST, PINK, SKY, TOMATO, WHITE, cel, limb, lit, shaded


@dataclass(frozen=True)
class Plumage:
    body: str
    wing: str
    collar: str
    girth: float = 0
    crest: str = ""
    """Path data for feathers that stand up on the head."""
    scowls: bool = False
    fantail: bool = False
    regalia: str = ""
    """A drawing of what it wears."""


PLAIN = Plumage("#8296c8", "#b4c3e6", "#35b79a")
SLANTED = Plumage("#bd7443", "#ecbd84", "#b5528f", -1, "M60 21Q52 15 44 18Q49 20 50 22Q46 23 45 26L55 28Z")
FANS = Plumage("#fbf6f0", "#ffffff", "#f7b3cd", 0, "M56 22Q51 13 57 14Q59 8 62 14Q68 12 64 22Z", fantail=True)
HEAVY = Plumage("#524b6c", "#8b83a8", "#a458c9", 5, scowls=True)
PLUMAGES = (PLAIN, SLANTED, FANS, HEAVY)
FLAP = (1, 0.5, -0.85, -0.35)
"""How high the wing stands in each frame."""
POSES = (*((lift, 0) for lift in FLAP), (0.7, 1), (0.85, 2))


def _wing(lift: float, color: str, bars: str) -> str:
    def at(x: float, y: float) -> str:
        return f"{x - (1 - abs(lift)) * y * 0.3} {39 - y * lift}"

    d = (
        f"M{at(50, 0)}C{at(55, 14)} {at(46, 28)} {at(29, 33)}Q{at(24, 32)} {at(29, 26)}"
        f"Q{at(20, 25)} {at(27, 18)}Q{at(19, 15)} {at(28, 10)}Q{at(23, 5)} {at(32, 1)}"
        f"Q{at(41, -5)} {at(50, 0)}Z"
    )
    stripes = f"M{at(44, 25)}Q{at(35, 15)} {at(35, 2)}M{at(48, 18)}Q{at(41, 11)} {at(41, 2)}"
    quills = f"M{at(29, 26)}L{at(36, 23)}M{at(27, 18)}L{at(34, 16)}M{at(28, 10)}L{at(32, 9)}"
    return cel(d, color, line(stripes, bars, 2.2), line(quills, bars, 1), depth=2, edge=1.5)


def _tail(bird: Plumage, turn: float) -> str:
    feather = "M2 -3L-15 -4Q-20 0 -15 4L2 3Z"
    band = line("M-15 -5V5", bird.collar if bird.fantail else shaded(bird.body, 0.55), 5)
    spread = (-22, 50, 2, 26) if bird.fantail else (-10, 10)
    quill = cel(feather, bird.body, band, depth=1.2, edge=1.4)
    return group(*(place(quill, x=27, y=43, turn=turn + angle) for angle in spread))


def _face(bird: Plumage, strain: int) -> str:
    beak = cel("M68 28Q75 28 78 33Q73 35 68 34Z", CHEESE, depth=1.4, edge=1.2)
    cere = ellipse(70, 28, 2.3, 1.6, WHITE, stroke=INK, stroke_width=0.9)
    if strain:
        cheek = cel(oval(62, 35, 3.5 + strain, 2.8 + strain), lit(TOMATO, 0.3), depth=1, edge=0.8)
        return beak + cere + cheek + line("M58 22.5L65 26.5L58 28.5", INK, 2)
    eye = circle(62, 27, 5, WHITE, stroke=INK, stroke_width=1.1) + circle(63, 27.6, 3.1, CRUST)
    pupil = circle(63.2, 27.7, 2.1, INK) + circle(62.2, 26.5, 0.9, WHITE)
    lid = path("M56.5 25Q59 19 67 23L67.5 27Z", bird.body) + line("M56 23L67.5 26.8", INK, 2.2)
    return beak + cere + eye + pupil + (lid if bird.scowls else "")


def pigeon(bird: Plumage, lift: float, strain: int = 0) -> str:
    """`strain` is 0 in easy flight, then 1 and 2 as a drop comes near."""
    fat = bird.girth + strain * 1.5
    outline = (
        f"M22 43C28 {35 - fat} 40 {34 - fat} 50 {32 - fat / 2}C49 15 71 15 71 29C71 34 {69 + fat / 2} 37 "
        f"{68 + fat / 2} 42C{67 + fat / 2} {53 + fat} 55 {57 + fat} 45 {56 + fat}"
        f"C35 {56 + fat} {27 - fat} {51 + fat} 22 43Z"
    )
    markings = (
        ellipse(48, 56 + fat, 18, 8, lit(bird.body, 0.3)),
        path("M48 33Q58 41 73 36V44q-4 4 -7 1q-4 4 -7 0q-5 2 -7 -3q-5 0 -4 -9Z", bird.collar),
        line("M55 39.5q5 2.4 10 1.4", lit(bird.collar, 0.55), 1.3),
        circle(61, 26, 13, TOMATO, opacity=strain * 0.42),
    )
    toes = "M0 0l-3 5m0 0l-4 .5m4 -.5l-1.5 3.5" if not strain else "M0 0l3 6m0 0l4 -1m-4 1l2 3"
    feet = [place(limb(toes, shaded(PINK, 0.08), 1.6, 1.2), x=x, y=54 + fat) for x in (40, 48)]
    bead = cel("M0 -4Q4 1 0 2.4Q-4 1 0 -4Z", lit(SKY, 0.5), depth=0, edge=1)
    sweat = [place(bead, x=x, y=y, turn=turn) for x, y, turn in ((76, 18, 220), (68, 11, 195))[:strain]]
    figure = group(
        place(_wing(lift * 0.9, shaded(bird.wing, 0.25), shaded(bird.body, 0.5)), x=8, y=-2),
        _tail(bird, strain * 20 - lift * 5),
        *feet,
        cel(bird.crest, bird.wing, depth=1.4, edge=1.3) if bird.crest else "",
        cel(outline, bird.body, *markings, depth=3.4),
        _wing(lift, bird.wing, shaded(bird.body, 0.35)),
        bird.regalia,
        _face(bird, strain),
        *sweat,
        transform=f"translate(0 {lift * 1.5}) rotate({-7 * strain} 44 40)",
    )
    # The pale rim keeps a dark bird clear of a night sky.
    return group(silhouette(WHITE, figure, grow=1), opacity=0.75) + figure


def cells() -> list[str]:
    return [pigeon(bird, lift, strain) for bird in PLUMAGES for lift, strain in POSES]


def dropping() -> str:
    d = "M14 5C14 8 18.4 10 18.4 16A6.4 6.4 0 0 1 5.6 16Q5.6 13.4 8.6 12C8.6 8.4 12.4 8 14 5Z"
    swirl = line("M9 12.4q3.4 2.2 6 .6", "#a9b690", 1.2)
    return line(d, WHITE, 7.6, opacity=0.7) + cel(d, "#ffffff", swirl, depth=0.8, edge=2.6)


def splats() -> list[str]:
    shapes = (
        "M8 11Q4 7 12 7Q14 3 20 6Q28 3 28 8Q37 9 30 13Q29 17 21 14Q12 18 12 13Q6 14 8 11Z",
        "M9 9Q12 4 18 7Q22 3 26 7Q34 6 31 11Q34 16 25 14Q19 18 15 14Q5 14 9 9Z",
        "M6 11Q7 8 13 8Q17 4 23 7Q33 6 29 10Q36 14 26 14Q18 17 14 13Q7 14 6 11Z",
    )
    edge = {"stroke": shaded(WHITE, 0.6), "stroke_width": 1}
    return [
        group(
            path(d, shaded(WHITE, 0.06), **edge),
            ellipse(19 + index, 10.5, 4, 1.8, "#b4bf9a"),
            ellipse(3.5 + index, 15 - index * 5, 1.9, 1.2, WHITE, **edge),
            ellipse(36, 5 + index * 5.5, 2.2, 1.3, WHITE, **edge),
        )
        for index, d in enumerate(shapes)
    ]


def boss_cells() -> list[str]:
    """200 px square, and centred as the others are."""
    jewels = circle(0, -4, 1.7, TOMATO) + pair(circle(5, -3.4, 1.1, SKY))
    crown = cel(
        "M-7 0L-9.5 -11L-4.4 -7L0 -13.5L4.4 -7L9.5 -11L7 0Q0 1.6 -7 0Z", CHEESE, jewels, depth=1.4, edge=1.2
    )
    ruff = "M48 32Q58 41 72 36L76 43L70 43L68 49L63 45L58 50L55 44L49 45L50 39L44 37Z"
    medal = limb("M60 46L64 53L69 45", CHEESE, 1, 0.8) + cel(
        oval(64, 54, 4, 4), CHEESE, circle(64, 54, 1.9, TOMATO), depth=1, edge=1
    )
    regalia = (
        medal
        + cel(ruff, TOMATO, line("M47 32Q58 42 73 36", CHEESE, 4), depth=1.4, edge=1.1)
        + place(crown, x=59, y=19.5, turn=-10)
    )
    boss = Plumage("#5a63bd", "#b4bdf5", TOMATO, 7, scowls=True, fantail=True, regalia=regalia)
    return [
        place(place(pigeon(boss, lift, strain), x=-44, y=-40), x=100, y=100, size=2.2)
        for lift, strain in POSES
    ]


def alarm_cells() -> list[str]:
    """72 px square: two frames of the burst that announces a volley."""
    mark = "M-4.6 -15H4.6L2.6 5H-2.6Z" + oval(0, 12, 3.4, 3.4)
    cells = []
    for turn, color, middle in ((0, TOMATO, CHEESE), (18, CHEESE, WHITE)):
        outer, inner = (
            polygon(polar(0, 0, reach * (0.72 if step % 2 else 1), step * 18 + turn) for step in range(20))
            for reach in (31, 24)
        )
        burst = line(outer, WHITE, 7.4) + cel(outer, color, path(inner, middle), depth=1.4)
        cells.append(place(burst, path(mark, INK, stroke=INK, stroke_width=1.6), x=36, y=36))
    return cells


def landing() -> str:
    """The shadow where a dropping will land. A pale rim keeps it in sight on a pavement at night."""
    return ellipse(22, 10, 19, 7.6, INK, opacity=0.8) + line(oval(22, 10, 19.6, 8.2), WHITE, 2, opacity=0.7)


def hazard() -> str:
    """A length of the striped strip that marks where a volley will land. It repeats."""
    stripes = path("M0 24L16 0H32L16 24Z", CHEESE)
    return path("M0 0H32V24H0Z", TOMATO) + stripes + line("M-2 1H34M-2 23H34", INK, 2.4)
