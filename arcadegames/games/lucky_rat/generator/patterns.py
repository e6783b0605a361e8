"""The patterns that a street is made of. Each fills a few seconds, and has a shape that can be learnt."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from arcadegames.engine.geometry import Box
from arcadegames.games.lucky_rat.generator.cue import Cue

OVAL = (0, 0), (0.07, -0.55), (0.25, -0.9), (0.5, -1), (0.75, -0.9), (0.93, -0.55)
"""The upper half of an oval, as shares of the street and of the oval's height."""
AWNING_SIZE, AWNING_RISE = (180, 40), 118


class Idea(Enum):
    """What a player has to learn."""

    PLAIN = auto()
    STREAMS = auto()
    WIND = auto()
    PATHS = auto()
    FANS = auto()
    FAST = auto()
    AWNINGS = auto()
    NARROW = auto()
    KING = auto()


class Pattern(NamedTuple):
    name: str
    idea: Idea
    hint: str
    lay_out: Callable[[Cue], None]
    is_loose: bool
    """It leaves room to move, so it can accompany another."""


PATTERNS: list[Pattern] = []


def _pattern(
    name: str, idea: Idea, hint: str, *, is_loose: bool = False
) -> Callable[[Callable[[Cue], None]], None]:
    return lambda lay_out: PATTERNS.append(Pattern(name, idea, hint, lay_out, is_loose))


def _post(number: int) -> tuple[float, float]:
    """Where each of a flock starts: at alternate ends, and then further in."""
    inward = 0.17 * (number // 2)
    return 1 - inward if number % 2 else inward, 170 + 35 * (number % 5)


@_pattern("Criss-Cross", Idea.PLAIN, "Watch the shadows, and step aside.", is_loose=True)
def _criss_cross(cue: Cue) -> None:
    for number in cue.flock(2.6, 6):
        speed, every = cue.about(cue.scaled(190, 270)), cue.about(cue.scaled(0.65, 0.45))
        cue.patrol(*_post(number), speed, drop_every=every, drop_jitter=0.3, amplitude=24)


@_pattern("Piano Keys", Idea.PLAIN, "Every other pigeon drops on the beat. Step to where the last one fell.")
def _piano_keys(cue: Cue) -> None:
    beat = round(cue.scaled(0.8, 0.54), 2)
    for number, x in enumerate(cue.row(cue.about(cue.scaled(100, 82)))):
        offbeat = number % 2
        cue.add(x, 230 - 50 * offbeat, after=beat * offbeat, speed=0, amplitude=6, drop_every=2 * beat)


@_pattern("The Wave", Idea.PLAIN, "They drop in turn. Let the wave come, and slip in behind it.")
def _wave(cue: Cue) -> None:
    every, lag = cue.scaled(1.6, 1.1), cue.scaled(0.3, 0.24)
    for number, x in enumerate(cue.row(cue.about(cue.scaled(116, 98)))):
        cue.add(x, 210, after=number * lag % every, speed=0, amplitude=34, period=every, drop_every=every)


@_pattern("Sheepdog", Idea.STREAMS, "Run ahead of the stream until it stops, and then turn back.")
def _sheepdog(cue: Cue) -> None:
    speed, pen = cue.scaled(230, 300), cue.about(cue.scaled(400, 230))
    lasts = (cue.street.width - min(pen, cue.street.width / 2)) / speed
    for turn in range(3):
        after, end = turn * (lasts + 0.25), turn % 2
        if cue.start + after + 1 < cue.end:
            cue.patrol(end, 190 + 50 * end, speed, after=after, lasts=lasts, drop_every=0.16)


@_pattern("Pincer", Idea.STREAMS, "Two streams close in. Stay between them.")
def _pincer(cue: Cue) -> None:
    gap, width = cue.scaled(270, 160), cue.street.width - 40
    lasts = cue.scaled(2.9, 2.1)
    for turn in range(min(3, round(cue.scaled(2, 3)))):
        meeting = 0.5 + (1 if turn % 2 else -1) * cue.chance.between(0.04, 0.14)
        for end, run in enumerate((meeting * width, (1 - meeting) * width)):
            speed = (run - gap / 2) / lasts
            cue.patrol(end, 200, speed, after=turn * (lasts + 0.3), lasts=lasts, drop_every=0.2)


@_pattern("Crosswind", Idea.WIND, "Brown pigeons drop aslant: watch the shadows.", is_loose=True)
def _crosswind(cue: Cue) -> None:
    wind = {"drop_angle": cue.side * cue.about(24), "drop_speed": 280, "drop_acceleration": 260}
    for number in cue.flock(2.6, 6.4):
        speed, every = cue.about(cue.scaled(160, 240)), cue.about(cue.scaled(0.7, 0.42))
        cue.patrol(*_post(number), speed, drop_every=every, drop_jitter=0.3, **wind)


@_pattern("Scissors", Idea.WIND, "The wind blows from both ends, by turns.")
def _scissors(cue: Cue) -> None:
    beat = round(cue.scaled(0.85, 0.58), 2)
    for number, x in enumerate(cue.row(cue.about(cue.scaled(106, 86)))):
        offbeat = number % 2
        slant = {
            "drop_angle": cue.side * (-14 if offbeat else 14),
            "drop_speed": 280,
            "drop_acceleration": 260,
        }
        cue.add(x, 240 - 60 * offbeat, after=beat * offbeat, speed=0, drop_every=2 * beat, **slant)


@_pattern("Carousel", Idea.PATHS, "They fly in a ring. The low ones leave you less time.", is_loose=True)
def _carousel(cue: Cue) -> None:
    ring = [*OVAL, *((1 - share, -rise) for share, rise in OVAL)]
    path = cue.path([(share, 280 + 110 * rise) for share, rise in ring], closed=True)
    riders, speed, every = cue.flock(3, 7), cue.about(cue.scaled(200, 280)), cue.about(cue.scaled(0.8, 0.5))
    for number in riders:
        at = path.points[number * len(ring) // len(riders)]
        cue.add(*at, path=path, speed=speed, amplitude=0, drop_every=every, drop_jitter=0.2)


@_pattern("Switchback", Idea.PATHS, "They follow their leader down and up again.")
def _switchback(cue: Cue) -> None:
    low = cue.scaled(360, 420)
    heights = 170, 200, low - 30, low, low - 30, 220, 190, 220, low - 30, low, low - 30, 200, 170
    path = cue.path([(place / (len(heights) - 1), y) for place, y in enumerate(heights)])
    speed, every = cue.about(cue.scaled(300, 380)), cue.about(cue.scaled(0.62, 0.4))
    for number in cue.flock(3, 7):
        at, after = path.points[-1 if number % 2 else 0], 0.45 * (number // 2)
        cue.add(*at, path=path, after=after, speed=speed, amplitude=0, drop_every=every)


@_pattern("Paper Fans", Idea.FANS, "White pigeons drop fans. Stand between two shadows.", is_loose=True)
def _paper_fans(cue: Cue) -> None:
    fan = {"drop_count": 3, "drop_spread": cue.scaled(60, 50), "drop_speed": 280, "drop_acceleration": 280}
    for number in cue.flock(1.6, 4.2):
        speed, every = cue.about(cue.scaled(130, 200)), cue.about(cue.scaled(1.2, 0.85))
        cue.patrol(*_post(number), speed, after=0.3 * number, drop_every=every, **fan)


@_pattern("Fountain", Idea.FANS, "What goes up comes down, and wide.")
def _fountain(cue: Cue) -> None:
    jets, every = cue.flock(2.3, 3.8), cue.scaled(1.5, 1)
    lob = {"drop_angle": 180, "drop_spread": 84, "drop_speed": 300, "drop_acceleration": 560}
    for number in jets:
        share, after = (number + 0.5) / len(jets), every * number / len(jets)
        cue.patrol(
            share, 330, cue.about(70), after=after, lasts=6.4 - after, drop_every=every, drop_count=5, **lob
        )


@_pattern("Dive Bombers", Idea.FAST, "Dark pigeons drop fast. Keep out from under them.", is_loose=True)
def _dive_bombers(cue: Cue) -> None:
    for number in cue.flock(2.6, 5.6):
        speed, every = cue.about(cue.scaled(150, 230)), cue.about(cue.scaled(0.75, 0.5))
        cue.patrol(*_post(number), speed, drop_every=every, drop_speed=200, drop_acceleration=900)


@_pattern("Drum Roll", Idea.FAST, "The roll runs from both ends to the middle. A pigeon shakes first.")
def _drum_roll(cue: Cue) -> None:
    row, every = cue.row(cue.about(cue.scaled(124, 100))), cue.scaled(1.6, 1.1)
    for number, x in enumerate(row):
        after = 0.2 * min(number, len(row) - 1 - number)
        cue.add(x, 170 + 70 * after, after=after, speed=0, drop_every=every, drop_acceleration=900)


@_pattern("Cloudburst", Idea.AWNINGS, "Get under an awning before the sky opens. It will not last for ever.")
def _cloudburst(cue: Cue) -> None:
    if cue.street.width <= 900:
        shelters = [0.5]
    elif cue.heat < 0.5:
        shelters = [0.2, 0.5, 0.8]
    else:
        shelters = [0.27, 0.73]
    for share in shelters:
        x = round(cue.x(share + cue.chance.between(-0.04, 0.04)))
        cue.awnings.append(Box.centred(x, cue.street.centre.y - AWNING_RISE, *AWNING_SIZE))
    for number, at in enumerate(cue.row(76)):
        after = 0.4 + cue.chance.between(0, 0.25)
        cue.add(at, 170 + 44 * (number % 3), after=after, speed=0, drop_every=cue.scaled(2, 1.5))


@_pattern("Royal Salute", Idea.KING, "The King marks where he will drop. Keep off the stripes.")
def _royal_salute(cue: Cue) -> None:
    volley = {"drop_count": round(cue.scaled(5, 8)), "drop_spread": 100, "drop_speed": 620}
    cue.patrol(0.4, 250, cue.about(170), big=True, drop_every=cue.scaled(1.3, 1), **volley)


@_pattern("Royal Charge", Idea.KING, "The King charges. Find the ground between his stripes.")
def _royal_charge(cue: Cue) -> None:
    volley = {"drop_count": 7, "drop_spread": cue.scaled(24, 34), "drop_speed": 620}
    cue.patrol(0.05, 270, cue.about(400), big=True, drop_every=cue.scaled(1.3, 1), **volley)
