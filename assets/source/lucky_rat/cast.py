"""The rats of the four seats. Each has its seat's colour, and an outline of its own."""

from dataclasses import replace

from kit.color import SEATS, mix
from kit.shapes import oval
from kit.svg import circle, line, path, place, rect
from lucky_rat import rat
from lucky_rat.palette import (
    BASIL,
    BROWN,
    CHEESE,
    CREAM,
    CRUST,
    NAVY,
    PLUM,
    SAND,
    SKY,
    SLATE,
    WHITE,
    cel,
    limb,
    lit,
    shaded,
)
from lucky_rat.rat import LUCKY, Mood, Rat

BLUE, ORANGE, LIME, ORCHID = SEATS
HEIGHT = 104
"""Of a cell. It is centred like the first rat's, with room above for a hat."""


def _chef() -> Rat:
    puff = "M66 14L65 5C56 4 57 -6 65 -5C67 -11 78 -11 80 -4C89 -5 89 6 81 7L80 17Z"
    pleats = line("M70 4l.5 8M76 5l-.5 8", shaded(WHITE, 0.25), 1.1)
    toque = cel(puff, WHITE, pleats, depth=2.4, edge=1.5) + cel(
        "M65 11L81 13.5L80.5 18.5Q72 15 65 16Z", ORANGE, depth=1, edge=1.3
    )
    moustache = cel(
        "M90 32Q84 30 80 33Q76 34 75.5 30.5Q72 36 79 37Q86 37 90 32Z", shaded(BROWN, 0.4), depth=0.6, edge=0.6
    )
    jacket = path("M80 0H33Q42 30 37 60H80Z", ORANGE) + line("M33 0Q42 30 37 60", WHITE, 3.4)
    jacket += circle(47, 36, 1.6, WHITE) + circle(47, 43, 1.6, WHITE)
    return Rat(
        fur=mix(CRUST, SAND, 0.6),
        scarf=WHITE,
        body="M25 35C25 20 35 13 46 14C57 15 62 23 68 29C73 38 70 47 60 49"
        "C52 51 42 51 36 49.5C29 48 25 42 25 35Z",
        upright="M38 40C38 29 46 23 56 23C66 23 72 32 72 40C72 53 38 54 38 40Z",
        clothes=jacket,
        hat=toque,
        trinkets=moustache,
    )


def _punk() -> Rat:
    crest = "M62 20L57 0L66 8L68 -6L74 7L81 -3L81 10L89 6L83 21Z"
    stripes = line("".join(f"M{x} 15q4 18 0 40" for x in (40, 49, 58)), LIME, 5)
    earring = limb(oval(52, 21.5, 3.2, 3.8), CHEESE, 1.5, 0.9)
    return Rat(
        fur=lit(SLATE, 0.28),
        scarf=LIME,
        body="M27 38C27 30 36 27 46 27C55 27 60 26 68 29C72 36 69 44 60 45"
        "C52 44 44 46 38 47C31 47 27 43 27 38Z",
        upright="M45 42C45 32 50 24 56 24C62 24 66 33 66 42C66 51 45 52 45 42Z",
        clothes=rect(37, 10, 40, 50, NAVY) + stripes,
        crest=cel(crest, LIME, line("M66 8l2 8M74 7v9M81 10l-2 7", BASIL, 1.1), depth=1.8, edge=1.5),
        earring=earring,
    )


def _dandy() -> Rat:
    crown = cel(
        "M-7.5 0L-9.5 -20Q0 -23 9.5 -20L7.5 0Z", ORCHID, line("M-10 -4H10", PLUM, 4.4), depth=2, edge=1.5
    )
    brim = cel("M-14 -3Q0 1 14 -3Q15 3 0 3.2Q-15 3 -14 -3Z", ORCHID, depth=1.2, edge=1.4)
    lens = oval(76, 25.4, 7, 7)
    glasses = path(lens, SKY, opacity=0.25) + limb(lens + "M69 24.5L65 23", CHEESE, 1.3, 0.8)
    coat = path("M80 10H26V34L48 37Q52 44 60 44H80Z", ORCHID) + line("M26 34L48 37Q52 44 60 44", PLUM, 1.6)
    return Rat(
        fur=mix(WHITE, CREAM, 0.4),
        scarf=PLUM,
        body="M31 36C30 24 38 18 46 20C54 22 60 25 68 29C72 36 69 45 60 47"
        "C52 49 46 50 40 48C34 47 31 42 31 36Z",
        clothes=coat + circle(49, 32, 1.4, CHEESE),
        hat=place(crown, brim, x=75, y=14, turn=10),
        trinkets=glasses,
    )


RATS = (replace(LUCKY, scarf=BLUE), _chef(), _punk(), _dandy())


def centred(cell: str) -> str:
    return place(cell, y=(HEIGHT - 72) / 2)


def cells() -> list[str]:
    """A row for each seat."""
    return [centred(cell) for who in RATS for cell in rat.cells(who)]


def portraits() -> list[str]:
    """72 px square: each seat's rat glad, then sorry. They are drawn small enough for the tallest hat."""
    moods: tuple[Mood, ...] = ("joy", "sad")
    return [place(rat.bust(mood, who), x=-44, y=13, size=1.09) for who in RATS for mood in moods]
