"""Player 4: an axolotl in striped trunks, who has never stopped smiling."""

from fruit_jam.palette import ROSE, VIOLET, WHITE, WINE, YELLOW, cel, lit, shaded, tube
from fruit_jam.poses import Pose, eyes, mouth, paw
from kit.color import mix
from kit.svg import circle, ellipse, group, line, place

SKIN = lit(ROSE, 0.4)
GILL = mix(ROSE, WINE, 0.4)
_HEAD = "M35 56C35 35 52 27 70 27C90 27 104 37 104 56C104 75 88 82 70 82C50 82 35 75 35 56Z"


def _gill(x: float, y: float, turn: float, size: float) -> str:
    frond = "M0-4Q5-10 9-6Q14-11 17-6Q27-7 27 0Q27 7 17 6Q14 11 9 6Q5 10 0 4Z"
    return place(
        cel(frond, GILL, line("M0 0H21", SKIN, 2), depth=2, edge=1.8), x=x, y=y, turn=turn, size=size
    )


def _body() -> str:
    belly = ellipse(70, 106, 15, 22, lit(SKIN, 0.7))
    stripes = line("M40 118v26M54 118v26M68 118v26M82 118v26", YELLOW, 5)
    torso = cel("M46 76H80C89 94 88 112 86 124H36C34 108 37 90 46 76Z", SKIN, belly, depth=5)
    trunks = cel("M35 119Q60 127 87 119C87 134 80 141 62 141C42 141 35 134 35 119Z", VIOLET, stripes, depth=3)
    return torso + trunks + tube("M36 119Q60 127 86 119", WHITE, 3.5, edge=1.5)


def leg() -> str:
    toes = line("M6 13v4M10.5 13v4", shaded(SKIN, 0.4), 1.4)
    return cel("M-5-6H5V8Q16 9 15 17H-6Z", SKIN, toes, depth=3)


def figure(pose: Pose) -> str:
    droop = 24 if pose.mood == "sad" else 0
    near_gills = (
        _gill(x, y, turn - droop, 1) for x, y, turn in ((48, 36, -128), (40, 47, -162), (39, 60, 166))
    )
    far_gills = (_gill(x, y, turn + droop, 0.8) for x, y, turn in ((88, 35, -62), (97, 44, -28)))
    cheeks = ellipse(53, 63, 6, 4, ROSE) + ellipse(98, 61, 4, 3.4, ROSE)
    freckles = "".join(circle(x, y, 1.4, ROSE) for x, y in ((52, 40), (57, 35), (49, 47)))
    tail = "M40 112C24 120 14 112 6 98C0 122 12 142 42 137Z"
    return group(
        paw((78, 96), pose.throwing_arm, SKIN, 9),
        cel(tail, GILL, line("M42 126Q16 131 9 108", SKIN, 8), depth=3),
        _body(),
        *far_gills,
        *near_gills,
        cel(_HEAD, SKIN, cheeks, freckles, depth=5),
        place(mouth(pose.mood), x=77, y=65),
        place(eyes(pose.mood, SKIN), x=76, y=49),
        paw((44, 92), pose.free_arm, SKIN, 9),
    )
