"""Key art for the main menu."""

from dataclasses import replace

from fruit_jam import basket
from fruit_jam.palette import CREAM, WHITE, YELLOW, glow, shadow
from fruit_jam.poses import POSES
from fruit_jam.scenery.backdrops import cove
from fruit_jam.scenery.plants import bush, palm
from fruit_jam.things import apple, bottle, pear
from fruit_jam.throwers import ORANGUTAN, SHARK
from kit.paint import fade, sparkle
from kit.svg import group, mirrored, place


def card() -> str:
    catch = (
        place(apple(), x=46, y=16, turn=-14) + place(pear(), x=94, y=12, turn=18) + place(apple(), x=70, y=18)
    )
    full_basket = group(basket.back(), catch, basket.front(), place(apple(), x=70, y=67, size=0.6))
    glints = ((160, 20, 8), (96, 40, 6), (228, 66, 6), (140, 100, 5))
    return group(
        place(cove(), x=-136, y=-44, size=0.44),
        place(palm(18, 196, 80), x=-14, y=226),
        place(palm(-18, 200, 80), x=334, y=226),
        glow(160, 56, 120, 80, CREAM, 0.8),
        fade("M140 138Q112 100 110 58L142 60Q128 96 140 138Z", WHITE, WHITE + "00"),
        shadow(162, 244, 38, 5),
        place(full_basket, x=120, y=182, size=0.6),
        place(SHARK.draw(replace(POSES[2], mood="keen")), x=2, y=76, size=1.08),
        mirrored(place(ORANGUTAN.draw(POSES[4]), x=0, y=78, size=1.08), about=160),
        place(apple(), x=126, y=52, turn=-20, size=1.15),
        place(bottle(), x=194, y=42, turn=-145),
        place(pear(), x=166, y=94, turn=24, size=0.9),
        *(sparkle(x, y, size, YELLOW) for x, y, size in glints),
        place(bush(), x=6, y=310, size=0.6),
        place(bush(), x=314, y=310, size=0.6),
    )
