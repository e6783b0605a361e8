"""What stands on the pavement and the roofs. Feet are at y=-4; maps lay the shadows."""

from collections.abc import Iterator

from kit.color import mix
from kit.paint import fade
from kit.shapes import box, oval
from kit.svg import circle, ellipse, group, line, path, place, rect
from lucky_rat.palette import (
    BASIL,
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
    WHITE,
    glow,
    lit,
    matte,
    shaded,
)
from lucky_rat.street.lettering import word
from lucky_rat.street.masonry import CAT, GLASS, IRON, arch, slab
from lucky_rat.street.scenery import Scenery
from lucky_rat.street.trees import fir, tree

PARK_GREEN = shaded(mix(TEAL, BASIL, 0.4), 0.35)


def lamp() -> Scenery:
    piece = Scenery("lamp", 140, 230)
    post = "M60 -4v-7l4 -4v-22l3 -5v-104h6v104l3 5v22l4 4v7Z"
    lantern = "M58 -176h24l-5 26h-14Z"
    piece.paint(matte(post, PARK_GREEN, depth=2), line("M69 -142v98", lit(PARK_GREEN, 0.25), 1.4))
    piece.paint(line("M57 -136h26M65 -42h10M63 -148h14", PARK_GREEN, 3.4), path(lantern, lit(SKY, 0.4)))
    piece.shine(glow(70, -162, 66, 66, LAMP, 0.7), path(lantern, lit(LAMP, 0.6)))
    piece.shine(fade("M63 -150h14L124 -4H16Z", LAMP + "55", LAMP + "00"))
    piece.cover(
        line(lantern + "M70 -176v26", PARK_GREEN, 2),
        matte("M54 -175q12 -6 14 -14l2 -6l2 6q2 8 14 14Z", PARK_GREEN),
    )
    return piece


def hydrant() -> Scenery:
    piece = Scenery("hydrant", 36, 48)
    piece.paint(slab(4, -29, 28, 9, shaded(TOMATO, 0.15)), rect(15, -46, 6, 6, shaded(TOMATO), rx=2))
    piece.paint(
        matte(arch(9, -42, 18, 37, 9), TOMATO), slab(6, -34, 24, 4, TOMATO), slab(6, -8, 24, 5, TOMATO)
    )
    piece.paint(circle(18, -23, 5, shaded(TOMATO, 0.3)), circle(17.5, -23.5, 2.4, SAND))
    piece.ledge(9, -38, 18, 6)
    return piece


def bins() -> Scenery:
    piece = Scenery("bins", 84, 74)
    steel = lit(SLATE, 0.25)
    for x in (4, 34):
        ribs = line("".join(f"M{x + dx} -34v24" for dx in (7, 14, 21)), shaded(steel, 0.2), 1.6)
        piece.paint(matte(f"M{x} -40h28l-2 36h-24Z", steel, ribs), slab(x - 2, -44, 32, 5, steel))
    piece.paint(matte("M58 -4q-6 -16 9 -24l-4 -7l6 2l6 -3l-3 8q15 10 8 24Z", shaded(TEAL, 0.5)))
    piece.paint(
        place(matte(CAT, CRUST, depth=1.4), line("M-2.6 -13.6h1.2m2.8 0h1.2", NAVY, 1), x=17, y=-44, size=1.4)
    )
    return piece


def mailbox() -> Scenery:
    piece = Scenery("mailbox", 40, 58)
    blue = mix(NAVY, "#4f86e0", 0.65)
    piece.paint(line("M8 -14v9M32 -14v9", shaded(blue), 4), matte(arch(5, -54, 30, 42, 13), blue))
    piece.paint(rect(10, -42, 20, 6, shaded(blue, 0.5), rx=2), word("MAIL", 20, -26, 5, CREAM))
    piece.ledge(8, -50, 24, 7)
    return piece


def bench() -> Scenery:
    piece = Scenery("bench", 96, 50)
    piece.paint(line("M12 -44V-5M84 -44V-5", IRON, 4), *(slab(5, y, 86, 6, CRUST) for y in (-45, -37, -29)))
    piece.paint(
        slab(2, -20, 92, 6, lit(CRUST, 0.15)), line("M5 -18q-3 -13 6 -12M91 -18q3 -13 -6 -12", IRON, 3)
    )
    piece.ledge(5, -44, 86)
    return piece


def subway() -> Scenery:
    piece = Scenery("subway", 170, 140)
    piece.paint(fade(box(44, -58, 82, 54), shaded(NAVY, 0.2), shaded(NAVY, 0.7)))
    steps = "".join(box(52 - i * 2, -32 + i * 7, 66 + i * 4, 3) for i in range(4))
    piece.paint(path(steps, SLATE, opacity=0.7))
    piece.shine(fade(box(47, -58, 76, 54), LAMP + "00", LAMP + "99"), path(steps, LAMP, opacity=0.6))
    for x in (8, 126):
        bars = "".join(f"M{x + dx} -10v-42" for dx in range(0, 37, 6))
        piece.paint(
            line(f"{bars}M{x} -52h36M{x} -44h36", PARK_GREEN, 2.6), slab(x - 3, -13, 42, 9, PARK_GREEN)
        )
    for x in (42, 128):
        piece.paint(
            matte(box(x - 4, -106, 8, 102), PARK_GREEN, depth=2), slab(x - 7, -108, 14, 5, PARK_GREEN)
        )
        piece.shine(glow(x, -117, 23, 23, lit(BASIL, 0.3), 0.8))
        piece.sign(matte(oval(x, -117, 10, 10), lit(BASIL, 0.2)))
    piece.sign(rect(40, -96, 90, 36, shaded(NAVY, 0.4), rx=3, stroke=PARK_GREEN, stroke_width=3))
    piece.sign(word("SUBWAY", 85, -85, 10, CREAM, 1.3))
    for x, letter, tone in ((69, "R", CHEESE), (85, "A", SKY), (101, "T", lit(TOMATO, 0.2))):
        piece.sign(circle(x, -70, 6.2, tone), word(letter, x, -70, 6, NAVY))
    piece.ledge(48, -96, 74)
    return piece


def traffic_light() -> Scenery:
    piece = Scenery("traffic-light", 90, 190)
    piece.paint(matte("M38 -4v-16l4 -5v-160h6v160l4 5v16Z", shaded(SLATE, 0.2), depth=2))
    piece.paint(matte(box(35, -156, 20, 50), mix(CHEESE, CRUST, 0.4), depth=2), slab(14, -182, 62, 15, BASIL))
    piece.paint(
        word("RAT ST", 45, -175, 7, CREAM), circle(45, -131, 5.5, BROWN), circle(45, -116, 5.5, PARK_GREEN)
    )
    piece.shine(glow(45, -146, 20, 20, TOMATO))
    piece.sign(circle(45, -146, 5.5, TOMATO))
    piece.paint(slab(23, -94, 44, 14, NAVY), path("M26 -87.5l7 -5v2h31v6h-31v2Z", CREAM))
    piece.paint(word("ONE WAY", 48, -87.5, 3.8, NAVY))
    return piece


def hot_dog_cart() -> Scenery:
    piece = Scenery("hot-dog-cart", 120, 120)
    steel = lit(SLATE, 0.55)
    piece.paint(line("M100 -56h16M92 -20v15M40 -62v-30M76 -62v-30", IRON, 3))
    piece.paint(
        rect(16, -76, 7, 16, TOMATO, rx=3), rect(26, -76, 7, 16, CHEESE, rx=3), slab(48, -70, 22, 9, steel)
    )
    piece.paint(
        matte(box(10, -60, 92, 42), steel), slab(6, -63, 100, 5, steel), slab(16, -53, 80, 17, CHEESE)
    )
    piece.paint(word("HOT DOGS", 56, -45, 8, shaded(TOMATO, 0.2), 1.4), circle(34, -18, 15, IRON))
    piece.paint(circle(34, -18, 10, TOMATO), circle(34, -18, 3.5, steel))
    piece.paint(
        line("M32 -105h52", shaded(CRUST, 0.1), 16), line("M22 -104Q58 -96 94 -104", shaded(TOMATO, 0.15), 13)
    )
    piece.paint(line("M32 -92h52", lit(CRUST, 0.2), 13), line("M30 -105" + "q4 -4 7 0t7 0" * 4, CHEESE, 2.4))
    return piece


def taxi() -> Scenery:
    """Seen from the front, waiting in a side street."""
    piece = Scenery("taxi", 110, 92)
    piece.paint(rect(12, -20, 16, 17, shaded(NAVY), rx=4), rect(82, -20, 16, 17, shaded(NAVY), rx=4))
    piece.sign(rect(40, -88, 30, 12, CREAM, rx=3), word("CAB", 55, -82, 6, NAVY))
    piece.paint(matte("M6 -16V-38q0 -10 11 -12l7 -21q2 -6 10 -6h42q8 0 10 6l7 21q11 2 11 12v22Z", CHEESE))
    piece.paint(path("M24 -51l6 -19h50l6 19Z", GLASS), path("M44 -70h12l-12 19h-12Z", SKY, opacity=0.4))
    piece.paint(path("M64 -51a5 5 0 0 1 3 -6a5 5 0 1 1 6 0a5 5 0 0 1 3 6Z", NAVY))
    piece.paint(line("M34 -43h42", NAVY, 3, stroke_dasharray="3 3", stroke_linecap="butt"))
    piece.paint(rect(35, -35, 40, 12, NAVY, rx=5), line("M39 -31h32m0 4h-32", SLATE, 1.2))
    piece.paint(slab(3, -20, 104, 7, lit(SLATE, 0.5)))
    for x in (20, 90):
        piece.shine(glow(x, -32, 20, 20, LAMP, 0.9))
        piece.sign(circle(x, -32, 7, lit(LAMP, 0.5), stroke=CRUST, stroke_width=1.6))
    return piece


def water_tower() -> Scenery:
    piece = Scenery("water-tower", 64, 100)
    wood = mix(BROWN, SAND, 0.35)
    staves = line("".join(f"M{x} -76v46" for x in range(14, 54, 6)), shaded(wood, 0.15), 1)
    hoops = line("M8 -64q24 4 48 0M8 -50q24 4 48 0M8 -40q24 4 48 0", IRON, 1.3)
    piece.paint(
        line("M14 -30L10 0M50 -30L54 0M32 -30V0", IRON, 2.6), line("M14 -28L53 -4M50 -28L11 -4", IRON, 1.3)
    )
    piece.paint(matte("M10 -76h44l2 46h-48Z", wood, staves, rect(42, -76, 14, 46, NAVY, opacity=0.2), hoops))
    piece.paint(
        matte("M4 -74L31 -95v-4h2v4L60 -74Q32 -70 4 -74Z", shaded(BROWN, 0.15)), slab(5, -31, 54, 4, IRON)
    )
    return piece


def billboard() -> Scenery:
    piece = Scenery("billboard", 150, 92)
    holes = [circle(x, y, radius, CRUST) for x, y, radius in ((24, -45, 4), (41, -41, 3), (47, -51, 2.6))]
    piece.paint(line("M24 0v-26L50 0M126 0v-26L100 0M75 0v-26", IRON, 2.4), slab(2, -90, 146, 66, CREAM))
    poster = (
        rect(7, -85, 135, 55, TEAL),
        path("M14 -56L42 -76L56 -58Z", LAMP),
        matte("M14 -56L56 -58V-36H14Z", CHEESE, *holes, depth=2),
        word("SAY", 99, -68, 13, CREAM, 1.4),
        word("CHEESE", 99, -48, 11, LAMP, 1.4),
    )
    piece.paint(*poster, slab(0, -25, 150, 3, IRON))
    piece.shine(
        group(*poster, opacity=0.55), glow(40, -34, 36, 40, LAMP, 0.4), glow(110, -34, 36, 40, LAMP, 0.4)
    )
    return piece


def washing() -> Scenery:
    piece = Scenery("washing", 130, 56)
    shirt, trousers = "M-8 0H8l6 7l-4 4l-3 -3v14H-7V8l-3 3l-4 -4Z", "M-7 0H7l2 26H2L0 9L-2 26H-9Z"
    piece.paint(line("M4 0v-54M126 0v-54", IRON, 2.4), line("M4 -51Q65 -37 126 -51", IRON, 1))
    for x, y, garment, color in (
        (24, -48, shirt, PINK),
        (50, -45, trousers, mix(NAVY, SKY, 0.5)),
        (77, -45, shirt, CHEESE),
        (105, -48, box(-10, 0, 20, 24), lit(TEAL, 0.3)),
    ):
        piece.paint(place(matte(garment, color, depth=2), x=x, y=y, turn=-7))
    return piece


def snowman() -> Scenery:
    piece = Scenery("snowman", 80, 96)
    piece.paint(line("M26 -44L8 -58m6 5l-8 1M54 -44L72 -56m-6 4l1 -9", BROWN, 2.4))
    piece.paint(
        *(matte(oval(40, y, size + 2, size), WHITE, depth=5) for y, size in ((-22, 19), (-44, 14), (-65, 12)))
    )
    piece.paint(line("M30 -55q10 5 20 0l3 15", TOMATO, 5), path("M25 -73h30v-3h-6v-15h-18v15h-6Z", NAVY))
    piece.paint(line("M35 -68h.1M45 -68h.1M40 -42h.1M40 -30h.1", NAVY, 3), path("M39 -66l13 3l-13 2Z", CRUST))
    return piece


def works() -> Scenery:
    """A dug-up stretch of pavement, for the part of a map that is outside its Street."""
    piece = Scenery("works", 220, 110)
    soil = mix(BROWN, SAND, 0.3)
    piece.paint(ellipse(128, -14, 52, 11, shaded(SLATE, 0.3)), ellipse(128, -12, 48, 8, shaded(NAVY, 0.6)))
    piece.paint(line("M118 -8l6 -40M134 -8l6 -40M120 -18h15M121 -29h15M123 -40h15", CRUST, 3))
    piece.paint(
        line("M58 -40l16 -52m-6 -3l13 4", shaded(BROWN, 0.1), 4),
        path("M52 -56l19 6l-7 22l-18 -6Z", lit(SLATE, 0.4)),
    )
    stones = [ellipse(x, y, 5, 3.4, lit(SLATE, 0.2)) for x, y in ((26, -14), (48, -30), (66, -12), (40, -8))]
    piece.paint(matte("M2 -4Q14 -18 24 -32Q44 -62 62 -36Q76 -22 90 -4Z", soil, *stones, depth=6))
    for x, y in ((192, -16), (100, -2), (172, -2)):
        cone = matte(
            "M-11 -4L-3 -36h6L11 -4Z", mix(TOMATO, CHEESE, 0.45), rect(-12, -24, 24, 8, CREAM), depth=2
        )
        piece.paint(place(cone, slab(-14, -5, 28, 4, NAVY), x=x, y=y))
    return piece


def lanterns() -> Scenery:
    piece = Scenery("lanterns", 300, 76)
    lantern = "M-4 0h8v3c12 2 12 17 0 19v2h-3v10h-2v-10h-3v-2c-12 -2 -12 -17 0 -19Z"
    trim = line("M-5 1.5h10M-5 23h10M0 25v9", CHEESE, 3) + line(oval(0, 12.5, 6, 10), shaded(TOMATO), 1)
    piece.paint(line("M0 -74Q150 -10 300 -74", IRON, 1.3))
    for index in range(7):
        share = (index + 0.5) / 7
        piece.paint(place(matte(lantern, TOMATO, trim), x=300 * share, y=-74 + 128 * share * (1 - share)))
    return piece


def props() -> Iterator[Scenery]:
    yield from (lamp(), hydrant(), bins(), mailbox(), bench(), subway(), traffic_light(), hot_dog_cart())
    yield from (taxi(), fir().resized("fir", 1.3), snowman(), works(), billboard(), washing())
    yield tree("tree-autumn", mix(CRUST, CHEESE, 0.25))
    green, blossom = tree("tree", mix(BASIL, CHEESE, 0.18)), tree("tree-blossom", lit(PINK, 0.12))
    for piece, size in ((green, 0.7), (blossom, 0.7), (water_tower(), 0.8), (lanterns(), 0.55)):
        yield from (piece, piece.resized(f"{piece.name}-small", size))
