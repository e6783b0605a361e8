"""The witch, whose outline is a wide brim, a crooked hat and a bell of a skirt."""

from candy_rush.heroes import Outfit, bob, eye, facing_arm, facing_legs, hand, side_arm, side_leg, walk
from candy_rush.palette import BERRY, CREAM, DUSK, GOLD, ORCHID, SKIN, VIOLET, cel, limb, lit
from kit.color import INK, mix
from kit.paint import gleam
from kit.shapes import star
from kit.svg import ellipse, line, mirrored, pair, place

PLUM = mix(VIOLET, DUSK, 0.42)
HAIR = lit(VIOLET, 0.55)
FROCK = Outfit(ORCHID, lit(ORCHID, 0.2), PLUM, CREAM, ORCHID, girth=6)


def _hat(buckle: float | None) -> str:
    """`buckle` is how far round the band the star sits, if it shows."""
    cone = "M-10.5 17Q-8 9 -4 4.6Q0 1.4 7 2.6Q13 3.4 16 8.6Q10 6.4 6.4 8Q9 12 10.5 17Q0 20.4 -10.5 17Z"
    brim = "M-22.5 20Q-18 14.4 0 14Q18 14.4 22.5 20Q16 23.4 0 22Q-16 23.4 -22.5 20Z"
    band = line("M-11 14Q0 17.6 11 14", PLUM, 4)
    return (
        cel(brim, ORCHID, depth=1.8, edge=1.7)
        + cel(cone, ORCHID, band, depth=1.6, edge=1.3)
        + gleam(-3, 7.6, 2.6, 0.9, -50, 0.6)
        + ("" if buckle is None else cel(star(buckle, 15.4, 3.8, 2), GOLD, depth=0.6, edge=0.7))
    )


def _locks(*marks: str) -> str:
    shape = (
        "M-12 19H12Q15.5 25 15 30Q18 33 16 35.5Q11 38 7 35H-7Q-11 38 -16 35.5Q-18 33 -15 30Q-15.5 25 -12 19Z"
    )
    return cel(shape, HAIR, *marks, depth=1.6, edge=1.6)


def _face(x: float, look: float) -> str:
    gap = 5.2 - look * 1.4
    eyes = eye(look * 2 - gap, 27, 0.5 + look * 0.4) + eye(look * 2 + gap, 27, look - 0.5)
    eyes += place(pair(line(f"M{gap + 1.4} 23.8l2.2 1l1 -.8", INK, 1.1)), x=look * 2)
    cheeks = pair(ellipse(8, 31.2, 2.2, 1.3, BERRY, opacity=0.35))
    smile = line(f"M{look * 2 - 2} 32.2q2 2 4 0", INK, 1.1)
    shape = "M-10.5 20H10.5Q13 35.6 0 35.8Q-13 35.6 -10.5 20Z"
    return place(cel(shape, SKIN, cheeks, eyes, smile, depth=1.2, edge=1.2), x=x)


def _skirt(sway: float) -> str:
    shape = f"M-5 34H5Q{10 + sway} 40 {11.5 + sway} 45.4Q{sway} 49 {sway - 11.5} 45.4Q{sway - 10} 40 -5 34Z"
    hem = line(f"M{sway - 12} 44.6Q{sway} 48.2 {sway + 12} 44.6", CREAM, 2.4)
    return cel(shape, ORCHID, hem, line("M-8 38.6Q0 40.4 8 38.6", PLUM, 1.8), depth=1.6)


def _wand(x: float, y: float, turn: float) -> str:
    tip = cel(star(0, -10, 4.4, 2.3), GOLD, depth=0.8, edge=1.2)
    return place(limb("M0 3V-8", CREAM, 1.4, 1.2), tip, hand(0, 0), x=x, y=y, turn=turn)


def head() -> str:
    return _locks() + _face(0, 0) + _hat(0)


def _down(step: int) -> str:
    body = facing_legs(FROCK, step) + _skirt(step) + facing_arm(FROCK, -1, step) + facing_arm(FROCK, 1, step)
    return body + bob(step, head()) + _wand(-11.5 + step * 1.5, 41 + step * 2, -50)


def _up(step: int) -> str:
    waves = line("M-6 25q-2 5 0 9M0 25v9M6 25q2 5 0 9", VIOLET, 1.1)
    arms = _wand(11.5 + step * 1.5, 41 + step * 2, 50) + facing_arm(FROCK, -1, -step)
    return arms + facing_legs(FROCK, -step) + _skirt(-step) + bob(step, _locks(waves), mirrored(_hat(None)))


def _right(step: int) -> str:
    legs = side_leg(FROCK, -step, 0.2) + side_leg(FROCK, step, 0)
    top = bob(step, place(_locks(), x=-1.5), _face(3.5, 1), mirrored(_hat(-5)))
    return _wand(9 + step * 2, 41, 58) + legs + _skirt(-1 - abs(step)) + side_arm(FROCK, -step, 0) + top


def cells() -> list[str]:
    return walk(_up, _right, _down)


def portrait() -> str:
    return place(head(), x=36, y=6, size=1.45)
