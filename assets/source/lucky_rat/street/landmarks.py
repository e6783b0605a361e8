"""The large pieces that make a block a place: park, harbour, bridge, railway and side street."""

from collections.abc import Iterator

from kit.color import mix
from kit.paint import fade, inside
from kit.shapes import box, oval
from kit.svg import circle, line, path, place, rect
from lucky_rat.palette import (
    BASIL,
    BRICK,
    BROWN,
    CHEESE,
    CREAM,
    CRUST,
    LAMP,
    NAVY,
    PINK,
    SAND,
    SKY,
    SLATE,
    TEAL,
    TOMATO,
    glow,
    lit,
    matte,
    shaded,
)
from lucky_rat.street.buildings import STONE
from lucky_rat.street.lettering import word
from lucky_rat.street.masonry import GLASS, IRON, arch, ivy, shadow, slab, wall
from lucky_rat.street.props import PARK_GREEN
from lucky_rat.street.scenery import Scenery


def side_street() -> Scenery:
    """A view down a street that leads away, to fill a gap between two buildings."""
    piece = Scenery("side-street", 280, 300)
    haze = mix(SKY, CREAM, 0.55)

    def at(side: int, near: float, height: float) -> str:
        """A point on a house front; `near` is 1 at the corner and 0 on the horizon."""
        return f"{140 + side * 140 * near} {-74 + (74 - height) * near}"

    def panel(side: int, near: float, far: float, low: float, high: float) -> str:
        return f"M{at(side, near, low)}L{at(side, near, high)}L{at(side, far, high)}L{at(side, far, low)}Z"

    piece.paint(fade("M0 0L130 -74h20L280 0Z", haze, lit(SLATE, 0.15)))
    piece.paint(fade("M36 0L135 -74h10L244 0Z", mix(haze, SLATE, 0.4), shaded(SLATE, 0.25)))
    piece.paint(line("M140 -2V-66", CHEESE, 2, stroke_dasharray="9 7", opacity=0.7))
    for side in (-1, 1):
        for block in range(7, -1, -1):
            near, far = 0.74**block, 0.74 ** (block + 1)
            brick = piece.scatter.pick((BRICK, SAND, BROWN, mix(BRICK, PINK, 0.4)))
            color = mix(shaded(brick, 0.36 if side < 0 else 0.04), haze, (1 - near) * 0.8)
            top = 272 + block % 2 * 62
            # The gable that faces the viewer, which shows where a house is taller than the one before it.
            gable = f"M{at(side, near, 0)}L{at(side, near, top)}h{side * 150 * near}V0Z"
            piece.paint(inside(f"M{at(side, near, 0)}V-300h{side * 300}V-74Z", path(gable, lit(color, 0.14))))
            piece.paint(path(panel(side, near, far, 0, top), color))
            bands = panel(side, near, far, top - 20, top) + panel(side, near, far, 96, 120)
            piece.paint(path(bands, shaded(color, 0.2)))
            for sill in (30, *range(140, top - 50, 62)):
                for share in (0.15, 0.6):
                    edge = near + (far - near) * share
                    pane = panel(side, edge, edge + (far - near) * 0.26, sill, sill + 40)
                    piece.paint(path(pane, mix(color, NAVY, 0.2 + near * 0.25)))
                    piece.shine(path(pane, LAMP, opacity=piece.scatter.pick(("0", "0.5", "0.8"))))
    return piece


def yard_wall() -> Scenery:
    """A yard wall, to close a gap between two buildings."""
    piece = Scenery("yard-wall", 240, 130)
    wall(piece, box(0, -116, 240, 116), mix(BRICK, BROWN, 0.5))
    piece.paint(slab(-2, -122, 244, 8, STONE), shadow(0, -10, 240, 10))
    ivy(piece, 226, -4, 120)
    ivy(piece, 14, -4, 60)
    piece.ledge(0, -121, 240, 7)
    return piece


def park() -> Scenery:
    piece = Scenery("park", 1200, 250)
    scatter, lawn = piece.scatter, mix(BASIL, CHEESE, 0.3)
    for y, haze in ((-180, 0.55), (-140, 0.3)):
        color = mix(BASIL, lit(SKY, 0.3), haze)
        piece.paint(rect(0, y, 1200, -y, color))
        for x in range(0, 1240, 52):
            top = y + scatter.between(-22, 14)
            crown = oval(x, top, 32, 32) + oval(x - 22, top + 18, 24, 24) + oval(x + 24, top + 16, 24, 24)
            piece.paint(matte(crown, mix(color, CHEESE, scatter.between(0, 0.2)), depth=6))
    piece.paint(fade("M0 -112Q200 -140 460 -108T900 -116T1200 -120V0H0Z", lit(lawn, 0.3), lawn))
    piece.paint(path("M0 -60Q240 -96 520 -56T1200 -74V0H0Z", mix(lawn, BASIL, 0.5)))
    piece.paint(path("M540 0Q570 -50 620 -76T600 -100h14Q690 -92 650 -64T660 0Z", lit(SAND, 0.3)))
    piece.paint(matte("M760 -84q40 -22 150 -16t110 16q-40 20 -140 16t-120 -16Z", SKY, depth=-3))
    piece.paint(path("M880 -86h22l-4 5h-14Z", TOMATO), path("M891 -88v-20l10 20Z", CREAM))
    for x in (*range(0, 500, 30), *range(720, 1220, 30)):
        top = scatter.between(-26, -12)
        bloom = scatter.pick((PINK, CHEESE, lit(TOMATO, 0.2)))
        buds = [
            circle(x + scatter.between(-14, 14), top + scatter.between(-16, 4), 2.2, bloom) for _ in range(5)
        ]
        piece.paint(matte(oval(x, top, 24, 22), shaded(BASIL, scatter.between(0.05, 0.25)), depth=5), *buds)
    return piece


def park_arch() -> Scenery:
    piece = Scenery("park-arch", 220, 270, 8)
    marble = lit(STONE, 0.3)
    wall(piece, "M0 0V-262H220V0H162V-126a52 52 0 0 0 -104 0V0Z", marble, 14)
    piece.paint(path("M58 0V-126a52 52 0 0 1 62 -51a52 52 0 0 0 -48 51V0Z", shaded(marble, 0.3)))
    piece.paint(
        line("M52 -126a58 58 0 0 1 116 0", shaded(marble, 0.14), 10), path("M101 -196h18l-3 24h-12Z", marble)
    )
    piece.paint(shadow(0, -218, 220, 16), *(circle(x, -209, 4, marble) for x in range(11, 220, 18)))
    piece.paint(
        slab(-8, -228, 236, 10, marble), slab(-4, -268, 228, 7, marble), slab(0, -201, 220, 4, marble)
    )
    piece.paint(word("PIGEON PARK", 110, -245, 11, shaded(marble, 0.35)))
    bird = "M-13 -8q8 -1 12 -6c-2 -12 11 -13 11 -5l5 2l-5 1q3 14 -9 14v2h-4v-3q-6 -1 -10 -5Z"
    for x in (0, 166):
        piece.paint(slab(x - 3, -130, 60, 7, marble), slab(x - 4, -22, 62, 22, shaded(marble, 0.08)))
        piece.paint(
            path(arch(x + 9, -108, 36, 72, 16), shaded(marble, 0.22)), slab(x + 15, -58, 24, 22, marble)
        )
        piece.paint(place(matte(bird, marble, depth=2), x=x + 26, y=-58, size=1.15))
        piece.paint(
            circle(
                x + 27, -166, 12, "none", stroke=shaded(marble, 0.18), stroke_width=5, stroke_dasharray="1 6"
            )
        )
    return piece


def railing() -> Scenery:
    piece = Scenery("railing", 240, 72)
    bars = "".join(f"M{x} -10v-42" for x in range(5, 240, 10))
    rings = "".join(oval(x, -46, 4.5, 4.5) for x in range(10, 240, 20))
    piece.paint(line(bars + rings + "M0 -40h240", PARK_GREEN, 1.6), line("M0 -53h240", PARK_GREEN, 3.4))
    piece.paint(slab(-4, -12, 248, 12, shaded(STONE, 0.15)), matte(box(110, -58, 20, 58), STONE))
    piece.paint(slab(107, -62, 26, 6, STONE), matte(arch(113, -70, 14, 8, 8), STONE, depth=2))
    return piece


def river() -> Scenery:
    piece = Scenery("river", 1200, 160)
    scatter, water = piece.scatter, mix(TEAL, "#4f9fe0", 0.65)
    piece.paint(fade(box(0, -160, 1200, 160), lit(SKY, 0.3), water, shaded(water, 0.15)))
    piece.paint(rect(0, -160, 1200, 4, SLATE))
    for _ in range(220):
        depth = scatter.between(0.05, 1)
        ripple = f"M{scatter.between(0, 1200)} {-156 + depth * 150}h{8 + depth * scatter.between(10, 44)}"
        piece.paint(
            line(ripple, scatter.pick((lit(SKY, 0.5), shaded(water, 0.2))), 1 + depth * 1.6, opacity=0.45)
        )
    for _ in range(46):
        x, color = scatter.between(0, 1200), scatter.pick((LAMP, LAMP, PINK))
        for step in range(int(scatter.between(5, 16))):
            glint = f"M{x + scatter.between(-9, 1)} {-152 + step * 6}h{scatter.between(5, 16)}"
            piece.shine(line(glint, color, 1.8, opacity=0.55 - step * 0.032))
    return piece


def liberty() -> Scenery:
    piece = Scenery("liberty", 220, 290)
    copper = mix(TEAL, lit(SKY, 0.5), 0.5)
    piece.paint(matte("M0 0q10 -16 50 -18h120q40 2 50 18Z", mix(BASIL, SKY, 0.3)))
    piece.paint(matte("M54 -10v-22h26l6 -10l6 -56h36l6 56l6 10h26v22Z", STONE, shadow(118, -100, 60, 90)))
    piece.paint(
        slab(86, -102, 48, 7, STONE),
        slab(82, -46, 56, 5, STONE),
        *(shadow(x, -88, 5, 22) for x in (99, 108, 117)),
    )
    folds = line(
        "M100 -186q8 22 26 28M98 -168q6 24 28 32M102 -146l-2 42M112 -134v30", shaded(copper, 0.22), 1.6
    )
    rays = [
        place(path("M-2.6 -7L0 -24L2.6 -7Z", copper), x=112, y=-208, turn=turn) for turn in range(-75, 76, 25)
    ]
    piece.paint(matte("M91 -102l5 -50l1 -38l-10 -54l7 -2l12 48h14q10 4 9 22l-2 34l4 40Z", copper, folds))
    piece.paint(*rays, matte(oval(112, -205, 8, 10), copper), line("M104 -210q8 -5 16 0", shaded(copper), 2))
    piece.paint(
        matte("M124 -182l14 3l-5 26l-14 -3Z", lit(copper, 0.15)), matte("M82 -254h16l-5 10h-6Z", copper)
    )
    piece.paint(
        glow(90, -264, 24, 24, LAMP), matte("M90 -254q-12 -6 2 -22q0 8 4 12q2 8 -6 10Z", CHEESE, depth=2)
    )
    return piece


def ferry() -> Scenery:
    piece = Scenery("ferry", 190, 80)
    orange = mix(CRUST, TOMATO, 0.25)
    piece.paint(matte(box(86, -76, 18, 26), NAVY), rect(86, -70, 18, 5, CREAM), slab(58, -56, 74, 14, CREAM))
    piece.paint(slab(30, -44, 130, 16, orange), slab(18, -30, 154, 15, orange))
    panes = "".join(
        box(x, y, 7, 6)
        for y, inset in ((-52, 64), (-40, 37), (-26, 25))
        for x in range(inset, 187 - inset, 11)
    )
    piece.paint(
        path(panes, GLASS),
        matte("M6 -18H184l-12 14H18Z", NAVY),
        line("M4 -4h182", lit(SKY, 0.6), 3, stroke_dasharray="26 7"),
    )
    piece.shine(path(panes, LAMP))
    return piece


def sailboat() -> Scenery:
    piece = Scenery("sailboat", 70, 86)
    piece.paint(matte("M32 -16V-84Q62 -54 64 -16Z", CREAM), matte("M29 -16V-72L6 -16Z", lit(TOMATO, 0.25)))
    piece.paint(
        matte("M4 -13H68l-10 11H12Z", BROWN), line("M2 -2h66", lit(SKY, 0.6), 2.4, stroke_dasharray="18 6")
    )
    return piece


def bridge() -> Scenery:
    piece = Scenery("bridge", 1200, 300)
    cable, stone = mix(SLATE, CREAM, 0.35), mix(SAND, BROWN, 0.3)
    for left in (-300, 300, 900):
        knots = [(left + i * 15, -280 + 660 * (i / 40) * (1 - i / 40)) for i in range(41)]
        piece.paint(line("".join(f"M{x} {y}V-96" for x, y in knots), cable, 1, opacity=0.7))
        piece.paint(line(f"M{left} -280q300 330 600 0", cable, 5))
        piece.shine(*(glow(x, y, 9, 9, LAMP) + circle(x, y, 1.7, LAMP) for x, y in knots[4:-3:2]))
    for x in (300, 900):
        piece.paint(
            line(
                "".join(f"M{x} -276L{x + reach} -96" for reach in range(-180, 181, 30)),
                cable,
                0.9,
                opacity=0.6,
            )
        )
        gates = "".join(f"M{x + dx} -100h26V-206q0 -22 -13 -34q-13 12 -13 34Z" for dx in (-33, 7))
        wall(piece, f"M{x - 52} 0L{x - 46} -290H{x + 46}L{x + 52} 0Z", stone, 9)
        piece.paint(path(gates, shaded(stone, 0.55)), shadow(x + 37, -290, 10, 290))
        piece.paint(
            slab(x - 53, -296, 106, 9, stone),
            slab(x - 50, -264, 100, 6, stone),
            slab(x - 58, -16, 116, 16, stone),
        )
        piece.shine(glow(x, -150, 80, 140, CRUST, 0.5), fade(gates, CRUST + "00", LAMP + "bb"))
    piece.paint(
        shadow(0, -84, 1200, 5),
        rect(0, -100, 1200, 16, IRON),
        line("M0 -86" + "l10 -12l10 12" * 60 + "M0 -100H1200M0 -85H1200", cable, 1.5),
    )
    piece.shine(
        line("M0 -103H1200", LAMP, 2, stroke_dasharray="7 19 3 31"),
        line("M9 -103H1200", TOMATO, 2, stroke_dasharray="6 54"),
    )
    return piece


def railway() -> Scenery:
    """An elevated line with a train on it, to stand behind low buildings."""
    piece = Scenery("railway", 1200, 310)
    steel, green = lit(SLATE, 0.5), lit(PARK_GREEN, 0.12)
    for x in range(40, 1200, 280):
        piece.paint(
            matte(box(x - 8, -226, 16, 226), green),
            line(f"M{x - 50} -220q44 4 50 54q6 -50 50 -54", green, 6),
        )
    piece.paint(
        line("M0 -218" + "l15 -22l15 22" * 40, green, 3.4),
        slab(-4, -244, 1208, 7, green),
        slab(-4, -220, 1208, 6, green),
    )
    for x in range(170, 1000, 216):
        piece.paint(
            *(circle(x + dx, -249, 6, NAVY) for dx in (26, 44, 166, 184)), rect(x - 8, -290, 10, 34, NAVY)
        )
        car = f"M{x} -251v-42q0 -12 14 -12h182q14 0 14 12v42Z"
        piece.paint(
            matte(car, steel, rect(x, -267, 210, 5, TOMATO), line(f"M{x} -258h210m0 3h-210", SLATE, 1))
        )
        for dx in range(12, 200, 32):
            rider = place(
                path("M-7 0q0 -6 4 -7a4.4 4.4 0 1 1 6 0q4 1 4 7Z", NAVY),
                x=x + dx + piece.scatter.between(8, 16),
                y=-272,
            )
            rider = piece.scatter.pick((rider, rider, ""))
            piece.paint(rect(x + dx, -292, 25, 20, GLASS, rx=4), rider)
            piece.shine(rect(x + dx, -292, 25, 20, LAMP, rx=4), rider)
    return piece


def landmarks() -> Iterator[Scenery]:
    yield from (side_street(), park(), park_arch(), railing(), river(), liberty(), ferry())
    yield from (sailboat(), sailboat().resized("sailboat-small", 0.65))
    yield from (bridge(), railway(), yard_wall())
