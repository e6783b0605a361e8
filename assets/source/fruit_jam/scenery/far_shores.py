"""The backdrops of the beaches that have switches and timers."""

from fruit_jam.palette import CREAM, OCEAN, ORANGE, RED, TEAL, VIOLET, WHITE, YELLOW, glow
from fruit_jam.scenery.landmarks import cliff, hills, islet, lighthouse, sailboat, stilt_hut, volcano, whale
from fruit_jam.scenery.light import BREEZE, MORNING, SUNSET
from fruit_jam.scenery.seascape import HORIZON, cloud, glitter, gulls, sand, sea, sky, streak, sunbeams
from kit.color import mix
from kit.svg import circle, group, mirrored, place


def smugglers() -> str:
    light = MORNING
    stacks = ((330, 150, 150, 0.5), (450, 60, 84, 0.42), (880, 170, 180, 0.5), (760, 50, 70, 0.4))
    return group(
        sky(light),
        glow(600, 450, 420, 260, CREAM),
        circle(600, 462, 54, WHITE),
        streak(320, 150, 300, CREAM, 0.35),
        streak(880, 120, 260, CREAM, 0.35),
        cloud(150, HORIZON, 560, light, 0.34, 0.8),
        cloud(1060, HORIZON, 560, light, 0.3, 0.8),
        sea(light),
        glitter(600, light.shine, 44),
        *(place(cliff(width, height, light, far), x=x, y=530 - 60 * far) for x, width, height, far in stacks),
        place(sailboat(light, 0.15, VIOLET), x=660, y=548, size=1.3),
        gulls(560, 330, mix(VIOLET, light.haze, 0.6)),
        sand(light),
    )


def regatta() -> str:
    light = BREEZE
    boats = (
        (300, 540, 0.9, RED),
        (410, 508, 0.55, YELLOW),
        (770, 516, 0.65, ORANGE),
        (900, 546, 0.95, OCEAN),
    )
    return group(
        sky(light),
        sunbeams(180, -60, WHITE, 0.12),
        streak(820, 140, 320, WHITE, 0.35),
        cloud(340, 220, 220, light),
        cloud(880, 270, 170, light),
        cloud(600, HORIZON, 820, light, 0.24, 0.85),
        place(hills(light, 0.75), x=140, y=HORIZON),
        place(mirrored(hills(light, 0.78)), x=1080, y=HORIZON, size=0.8),
        sea(light),
        place(lighthouse(light, 0.4), x=1000, y=452, size=0.6),
        place(cliff(110, 44, light, 0.42), x=1000, y=496),
        place(islet(light, 0.3), x=190, y=512, size=0.8),
        *(place(sailboat(light, 0.6 - size / 2, sail), x=x, y=y, size=size) for x, y, size, sail in boats),
        place(whale(light, 0.25), x=500, y=554),
        gulls(740, 330, WHITE),
        sand(light),
    )


def caldera() -> str:
    light = SUNSET
    return group(
        sky(light),
        glow(600, 400, 520, 300, light.shine, 0.7),
        streak(300, 330, 280, light.sky[3], 0.7),
        streak(900, 290, 300, light.sky[3], 0.6),
        cloud(260, 180, 360, light, 0.16, 0.8),
        cloud(960, 150, 340, light, 0.17, 0.8),
        cloud(130, HORIZON, 520, light, 0.3, 0.8),
        cloud(1080, HORIZON, 520, light, 0.32, 0.8),
        sea(light),
        glitter(600, light.shine, 150),
        place(volcano(light, 0.35, erupting=True), x=600, y=HORIZON + 14, size=1.15),
        place(stilt_hut(light, 0.2, lamps=True), x=290, y=530, size=0.8),
        place(stilt_hut(light, 0.3, lamps=True), x=360, y=514, size=0.55),
        place(sailboat(light, 0.25, TEAL), x=900, y=536, size=0.7),
        gulls(820, 350, mix(VIOLET, light.haze, 0.45)),
        sand(light),
    )
