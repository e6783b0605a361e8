"""The pizza: whole, by the slice, and its tray."""

from kit.shapes import oval
from kit.svg import circle, group, line, path, place
from lucky_rat.palette import BASIL, CHEESE, CRUST, SLATE, TOMATO, cel, lit, shaded


def _pepperoni(x: float, y: float, radius: float) -> str:
    specks = [circle(dx, dy, 0.16, lit(TOMATO, 0.55)) for dx, dy in ((-0.4, -0.3), (0.35, -0.1), (0, 0.45))]
    disc = circle(0.1, 0.14, 1.05, shaded(TOMATO, 0.35)) + circle(0, 0, 1, TOMATO)
    return place(disc, *specks, x=x, y=y, size=radius)


def _basil(x: float, y: float, turn: float, size: float = 1) -> str:
    leaf = path("M-4 0Q0 -4 4 0Q0 4 -4 0Z", BASIL) + line("M-3 0H2", shaded(BASIL), 0.6)
    return place(leaf, x=x, y=y, turn=turn, size=size)


def one_slice() -> str:
    toppings = (
        line("M10 4Q6 16 10 28", TOMATO, 3),
        _pepperoni(14, 11.5, 2.9),
        _pepperoni(14.5, 20, 2.9),
        _pepperoni(22, 16, 2.4),
        _basil(17.5, 15.6, 70, 0.5),
    )
    cheese = cel("M7 5L29 15Q30 16 29 17L7 27Z", CHEESE, *toppings, depth=1.6, edge=1.5)
    return cheese + cel("M5 4.5Q8 1.5 10 5Q6 16 10 27Q8 30.5 5 27.5Q0 16 5 4.5Z", CRUST, depth=1.6, edge=1.3)


def whole() -> str:
    quarter = (
        _pepperoni(8, -18, 4.6),
        _pepperoni(18.5, -7.5, 4.6),
        _basil(8, -7, -40),
        circle(17, -17, 1.5, CRUST, opacity=0.6),
        line("M12 -28.5l.8 -1.6M22 -21.5l1.2 -1.2M28.5 -11.5l1.6 -.6", shaded(CRUST), 1),
    )
    melt = path("M0 -25.5Q6 -28 10 -24Q17 -24 19 -18Q25 -16 24 -9Q28 -5 25.5 0L-1 1Z", CHEESE)
    return group(
        cel(oval(40, 40, 33.3, 33.3), CRUST, circle(40, 40, 28, TOMATO), depth=2.6),
        *(place(melt, x=40, y=40, turn=turn) for turn in range(0, 360, 90)),
        line("M19 35Q21 23 33 19", lit(CHEESE, 0.6), 2.4),
        *(place(*quarter, x=40, y=40, turn=turn) for turn in range(0, 360, 90)),
    )


def tray() -> str:
    steel = lit(SLATE, 0.5)
    crumbs = [circle(x, y, 1.1, CRUST) for x, y in ((28, 30), (52, 26), (55, 50), (31, 54), (35, 51))]
    return group(
        cel(oval(40, 40, 37.8, 37.8), steel, depth=2),
        circle(40, 40, 32, shaded(SLATE, 0.2)),
        circle(40.8, 41, 30.6, SLATE),
        line("M24 44L44 24M31 46L46 31", steel, 2.4, opacity=0.4),
        *crumbs,
    )
