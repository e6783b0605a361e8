"""The elf, whose outline is spiky hair, long ears and a bow."""

from candy_rush.heroes import Outfit, bob, eye, facing_body, side_body, walk
from candy_rush.palette import BARK, BERRY, CREAM, GOLD, LIME, SKIN, WOOD, cel, limb, shaded
from kit.color import INK, mix
from kit.paint import inside
from kit.shapes import box, star
from kit.svg import ellipse, line, mirrored, pair, path, place, rect

TAN = mix(SKIN, WOOD, 0.3)
FOREST = mix(LIME, "#0f6b4a", 0.62)
JERKIN = Outfit(FOREST, LIME, BARK, shaded(FOREST), LIME, girth=6.5, skin=TAN)
SPIKES = (
    "M-13 22Q-17.5 16 -17.5 9.5L-13 11Q-14 6.5 -11 3L-7 7Q-4.5 2.5 2 2.2L2 6.2Q7 3 13 4.5L11 8.5"
    "Q15.5 8.5 18 12L14.5 14Q15 18 13 22"
)


def _ear() -> str:
    hollow = path("M13 23Q17 20.5 21 19Q18.5 23.5 13 25Z", mix(TAN, BERRY, 0.35))
    return cel("M11 20.5Q17 19 24.3 15.5Q22 26 11 28Z", TAN, hollow, depth=1.2, edge=1.5)


def _hair(shape: str, band: str) -> str:
    strands = line("M-7 7L-5.5 11M2 6.2L.5 10.5M11 8.5L7.5 11.5", FOREST, 1.1)
    return cel(shape, LIME, strands, line(band, BARK, 3.2), depth=1.8, edge=1.7)


def _bow(x: float, y: float, turn: float) -> str:
    string = line("M-3 -10V10", CREAM, 0.9)
    stave = limb("M-3.4 -10.5Q2.6 -7 2.6 0Q2.6 7 -3.4 10.5", GOLD, 1.8, 1.2)
    return place(string, stave, x=x, y=y, turn=turn)


def _quiver(x: float, y: float, turn: float) -> str:
    flight = cel("M0 -7L-2 -10V-15L0 -13.5L2 -15V-10Z", BERRY, depth=0.6, edge=1.1)
    case = cel(box(-3.2, -7, 6.4, 14, 2.4), WOOD, line("M-4 -4H4", GOLD, 1.6), depth=1.2, edge=1.3)
    return place(place(flight, turn=-14), place(flight, turn=14), case, x=x, y=y, turn=turn)


def head() -> str:
    cheeks = pair(ellipse(9, 28, 2.4, 1.5, BERRY, opacity=0.3))
    features = eye(-5.6, 23.6, 0.5) + eye(5.6, 23.6, -0.5) + line("M-2.6 29.2Q.6 31.6 3.4 28.6", INK, 1.2)
    face = cel("M-12.5 15H12.5Q14 31 0 33.6Q-14 31 -12.5 15Z", TAN, cheeks, features, depth=1.4, edge=1.7)
    hair = _hair(SPIKES + "L11 17.4Q0 14.6 -11 17.4Z", "M-17 16.6Q0 11.4 17 16.6")
    return pair(_ear()) + face + hair + cel(star(0, 13.8, 3, 1.7), GOLD, depth=0.6, edge=0.7)


def _down(step: int) -> str:
    strap = line("M-6 32L6 41", BARK, 2.2) + rect(-1.8, 40.2, 3.6, 3.4, GOLD, rx=1)
    body = _quiver(-8, 39, -58) + facing_body(JERKIN, step, strap)
    return _bow(14 + step, 40.5 - step, 16) + body + bob(step, head())


def _up(step: int) -> str:
    nape = "Q13 28 9 31L6.5 29L4 33L1 30L-2.5 33L-5 29.5L-9 31Q-13 28 -13 22Z"
    back = bob(step, pair(_ear()), mirrored(_hair(SPIKES + nape, "M-17 15Q0 20 17 15")))
    return mirrored(_bow(14 + step, 40.5 - step, 16)) + facing_body(JERKIN, -step) + back + _quiver(1, 40, 52)


def _right(step: int) -> str:
    features = eye(4, 23.6, 0.9) + eye(11.4, 23.6, 0.4) + line("M6 29.4Q8.6 31 11 29", INK, 1.2)
    face = cel("M-9 15H14Q17.5 31 5 33.4Q-9 33 -9 15Z", TAN, features, depth=1.4, edge=1.7)
    hair = mirrored(_hair(SPIKES + "L16 27L12 27L10 31L8 27L7 18Q-6 15.6 -14 18Z", "M-17 15Q0 12 17 19"))
    ear = inside(box(-28, 0, 23.5, 40), place(mirrored(_ear()), x=6.8, y=0.5))
    top = bob(step, face, hair, ear)
    return _quiver(-7, 40, -52) + _bow(11 + step * 1.5, 41, 12) + side_body(JERKIN, step) + place(top, x=1)


def cells() -> list[str]:
    return walk(_up, _right, _down)


def portrait() -> str:
    collar = cel("M-9 30H9L11 37L4 36L0 40L-4 36L-11 37Z", FOREST, depth=1.2, edge=1.3)
    return place(collar, head(), x=36, y=7, size=1.36)
