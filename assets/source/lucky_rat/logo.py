"""The logo: the name in cheese and tomato, beside the rat in a pizza."""

from kit.color import INK
from kit.paint import behind, silhouette
from kit.svg import group, line, path, place
from lucky_rat import pizza, rat
from lucky_rat.palette import CHEESE, CREAM, CRUST, PINK, TOMATO, lit, shaded

LUCKY = (
    "M0 -68V-10Q0 0 9 0",
    "M31 -40V-15Q31 0 45 0Q59 0 59 -15V-40V0",
    "M111 -35Q106 -41 99 -41Q83 -41 83 -20T99 1Q106 1 111 -5",
    "M135 -68V0M161 -41L136 -19M146 -25L163 0",
    "M184 -40L199 -4M214 -40L196 13Q192 25 181 23",
)
RAT = (
    "M241 0V-68H256Q276 -68 276 -49T256 -30H242M258 -30L278 0",
    "M331 -40V0M331 -20Q331 -41 316 -41T301 -20T316 1T331 -20",
    "M360 -60V-13Q360 2 375 -1M352 -40H374",
)


def _painted(d: str, color: str, shade: str) -> str:
    body = line(d, color, 19)
    lower = behind(place(body, x=-2, y=-4), line(d, shade, 19))
    upper = behind(place(body, x=1.8, y=2.6), line(d, lit(color, 0.65), 19))
    return body + lower + upper


def logo() -> str:
    letters = "".join(LUCKY + RAT)
    name = group(
        line(letters, INK, 29, transform="translate(1.5 6)"),
        line(letters, INK, 29),
        *(_painted(d, CHEESE, CRUST) for d in LUCKY),
        *(_painted(d, lit(TOMATO, 0.08), shaded(TOMATO, 0.3)) for d in RAT),
        place(rat.clover(), x=98, y=-78, turn=25, size=2.7),
        transform="translate(173 127) rotate(-3) skewX(-5) scale(0.85 0.98)",
    )
    tail = "M130 140C190 176 260 158 330 153S450 164 486 146Q500 138 493 130"
    art = group(
        path("M130 74L470 58L494 110L494 138Q470 160 420 158L330 153Q200 170 130 142Z", INK),
        line(tail, INK, 13),
        line(tail, PINK, 6),
        place(pizza.whole(), x=-2, y=12, size=2.05),
        place(rat.portrait(), x=17, y=30, size=1.76),
        name,
    )
    return place(silhouette(INK, art, grow=6), silhouette(CREAM, art, grow=4), art, x=6, y=0, size=0.98)
