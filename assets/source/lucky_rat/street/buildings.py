"""The buildings of the street."""

from collections.abc import Iterator

from kit.color import mix
from kit.paint import fade, inside
from kit.shapes import box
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
    PLUM,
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
from lucky_rat.street import shopfronts
from lucky_rat.street.lettering import word
from lucky_rat.street.masonry import (
    GLASS,
    GROUND_FLOOR,
    IRON,
    STOREY,
    aerial,
    arch,
    chimney,
    cornice,
    fire_escape,
    glazing,
    ivy,
    shadow,
    slab,
    storeys,
    wall,
    window,
    window_box,
)
from lucky_rat.street.scenery import Scenery
from lucky_rat.street.shopfronts import door, neon, shop

EAVES = 6
HAZE = 0.17
STONE = mix(CREAM, SAND, 0.5)


def _roof(floors: int) -> int:
    return -(GROUND_FLOOR + floors * STOREY + 28)


def _block(
    name: str, width: int, floors: int, color: str, crown: str, rise: float = 0, course: int = 7
) -> Scenery:
    """Walls, upper windows and a roof line, with the ground floor left blank."""
    roof = _roof(floors)
    piece = Scenery(name, width, 44 - roof, EAVES, HAZE)
    chimney(piece, piece.scatter.between(10, width * 0.3), roof, shaded(color, 0.1))
    piece.paint(aerial(piece.scatter.between(width * 0.6, width - 20), roof))
    wall(piece, box(0, roof, width, -roof), color, course)
    storeys(piece, floors, width // 50, mix(STONE, color, 0.15), rise)
    cornice(piece, roof, crown)
    return piece


def _pediment(piece: Scenery, roof: int, color: str, text: str = "") -> None:
    middle = piece.width / 2
    d = f"M{middle - 56} {roof}q22 -2 26 -14q30 -26 60 0q4 12 26 14Z"
    piece.paint(matte(d, color), word(text, middle, roof - 10, 8, shaded(color, 0.4)))


def _mansard(piece: Scenery, eaves: int, color: str) -> None:
    width, top = piece.width, eaves - 56
    d = f"M-2 {eaves}Q10 {eaves - 20} 13 {top}H{width - 13}Q{width - 10} {eaves - 20} {width + 2} {eaves}Z"
    scales = "".join(f"M{y % 2 * -5} {y}" + "q5 7 10 0" * (width // 10 + 1) for y in range(top, eaves, 7))
    piece.paint(
        matte(d, color, line(scales, shaded(color, 0.2), 1), depth=5), slab(9, top - 3, width - 18, 5, STONE)
    )
    piece.paint(line("".join(f"M{x} {top - 3}v-8m-2 3h4" for x in range(16, width - 12, 8)), IRON, 1.1))
    piece.ledge(9, top - 2, width - 18, 7)
    for share in (0.3, 0.7):
        window(piece, round(width * share), eaves - 4, STONE, 12)


def _stoop(piece: Scenery, stone: str, paint: str) -> None:
    """A house's ground floor: steps up to an arched door, and a railing."""
    piece.paint(slab(0, -GROUND_FLOOR, piece.width, 5, stone), shadow(0, -28, piece.width, 28))
    for x in (32, 72):
        window(piece, x, -56, stone)
        piece.cover(window_box(piece, x, -56))
    piece.paint(matte(arch(99, -119, 50, 92, 22), stone))
    door(piece, 106, paint, -30, 16)
    piece.paint(*(slab(101 - step * 2, -26 + step * 6.5, 46 + step * 4, 7, stone) for step in range(4)))
    piece.paint(
        *(
            circle(x, -12, 14, shaded(BASIL, tone))
            for x, tone in ((18, 0.3), (58, 0.35), (38, 0.15), (76, 0.2))
        )
    )
    bars = "".join(f"M{x} 0v-30" for x in range(4, 92, 7))
    piece.paint(line(f"{bars}M2 -25h90M2 -5h90M101 -52L93 -24V0M147 -52L155 -24V0", IRON, 1.7))


def pizzeria() -> Scenery:
    piece = _block("pizzeria", 280, 2, BRICK, mix(TEAL, BASIL, 0.4), rise=6)
    _pediment(piece, _roof(2), mix(TEAL, BASIL, 0.4), "NYC")
    shop(piece, "LUCKY PIZZA", shaded(BASIL, 0.15), shopfronts.chef(), shopfronts.oven())
    fire_escape(piece, 170, 100, 2)
    shopfronts.pizza_sign(piece, 61, -192)
    return piece


def shops() -> Iterator[Scenery]:
    deli = _block("deli", 200, 2, mix(SAND, CRUST, 0.35), BROWN)
    shop(deli, "DELI", shaded(TOMATO, 0.12), shopfronts.groceries())
    fire_escape(deli, 10, 90, 2)
    laundry = _block("laundry", 200, 1, mix(TEAL, CREAM, 0.42), STONE, rise=12)
    _pediment(laundry, _roof(1), STONE, "SOAP")
    shop(laundry, "LAUNDRY", mix(NAVY, SKY, 0.45), shopfronts.washers())
    books = _block("books", 160, 2, shaded(BRICK, 0.2), SAND, rise=12)
    ivy(books, 148, -128, 110)
    shop(books, "BOOKS", TEAL, shopfronts.books())
    bakery = _block("bakery", 200, 1, mix(BRICK, PINK, 0.4), STONE)
    shop(bakery, "BAGELS", mix(CRUST, BROWN, 0.35), shopfronts.bagels())
    florist = _block("florist", 200, 2, mix(CREAM, SAND, 0.6), SLATE, rise=12, course=12)
    ivy(florist, 12, -128, 90)
    shop(florist, "FLOWERS", lit(PLUM, 0.12), shopfronts.flowers())
    club = _block("jazz-club", 200, 2, mix(PLUM, BRICK, 0.45), shaded(SLATE, 0.1), rise=6)
    shop(club, "JAZZ", mix(NAVY, PLUM, 0.4), shopfronts.band())
    fire_escape(club, 100, 90, 2)
    yield from (deli, laundry, books, bakery, florist, club)


def blade_sign(piece: Scenery, text: str, x: float, top: float, color: str) -> None:
    """A name that reads downwards."""
    height = len(text) * 21 + 12
    piece.paint(shadow(x - 10, top + 5, 30, height))
    piece.sign(rect(x - 14, top, 28, height, shaded(color, 0.6), rx=7, stroke=color, stroke_width=2))
    for index, letter in enumerate(text):
        piece.paint(word(letter, x, top + 16 + index * 21, 14, lit(color, 0.5), 1.4))
        piece.shine(neon(letter, x, top + 16 + index * 21, 14, color))


def hotel() -> Scenery:
    piece = _block("hotel", 200, 3, mix(SLATE, SAND, 0.4), shaded(TEAL, 0.1), course=12)
    shop(piece, "COFFEE", shaded(BROWN, 0.1), shopfronts.teapots())
    blade_sign(piece, "HOTEL", 100, -290, PINK)
    return piece


def _pagoda_roof(piece: Scenery, inset: float, eaves: float) -> None:
    left, right = inset - EAVES, piece.width - inset + EAVES
    d = (
        f"M{left} {eaves - 14}Q{left + 26} {eaves - 6} {left + 38} {eaves - 30}H{right - 38}"
        f"Q{right - 26} {eaves - 6} {right} {eaves - 14}q-3 16 -22 16H{left + 22}q-19 0 -22 -16Z"
    )
    ribs = "".join(f"M{x} {eaves - 30}l{(x - piece.width / 2) * 0.12} 32" for x in range(0, piece.width, 8))
    piece.paint(matte(d, TEAL, line(ribs, shaded(TEAL, 0.25), 2)))
    piece.paint(line(f"M{left + 33} {eaves - 36}q2 6 8 6H{right - 41}q6 0 8 -6", mix(CHEESE, CRUST, 0.5), 4))


def chinatown() -> Iterator[Scenery]:
    noodles = _block("noodles", 240, 2, mix(TOMATO, BRICK, 0.55), shaded(TOMATO, 0.2))
    _pagoda_roof(noodles, 0, _roof(2) + 4)
    shop(noodles, "NOODLES", shaded(TOMATO, 0.25), shopfronts.noodle_bowl(), shopfronts.teapots())
    blade_sign(noodles, "OPEN", 120, -240, CHEESE)
    tea = _block("tea-house", 160, 1, mix(CHEESE, SAND, 0.6), shaded(TOMATO, 0.1), rise=12)
    _pagoda_roof(tea, 0, _roof(1) + 4)
    shop(tea, "TEA", shaded(TEAL, 0.15), shopfronts.teapots())
    yield from (noodles, tea)


def houses() -> Iterator[Scenery]:
    brownstone = _block("brownstone", 160, 2, lit(BROWN, 0.1), shaded(BROWN, 0.2), course=12)
    _stoop(brownstone, mix(BROWN, SAND, 0.45), TEAL)
    eaves = _roof(1) + 4
    townhouse = Scenery("townhouse", 160, 72 - eaves, EAVES, HAZE)
    wall(townhouse, box(0, eaves, 160, -eaves), mix(SKY, SLATE, 0.55))
    _mansard(townhouse, eaves, mix(SLATE, PLUM, 0.5))
    storeys(townhouse, 1, 3, STONE)
    cornice(townhouse, eaves, STONE)
    _stoop(townhouse, STONE, TOMATO)
    yield from (brownstone, townhouse)


def firehouse() -> Scenery:
    piece = _block("firehouse", 200, 1, mix(BRICK, TOMATO, 0.2), STONE, rise=12)
    _pediment(piece, _roof(1), STONE, "FIRE")
    wall(piece, box(0, -GROUND_FLOOR, 200, GROUND_FLOOR), STONE, 14)
    gate = arch(44, -100, 112, 100, 30)
    panels = [rect(x, y, 20, 18, shaded(TOMATO, 0.22), rx=2) for x in range(51, 150, 26) for y in (-48, -24)]
    panes = "".join(box(x, -78, 20, 22) for x in range(51, 150, 26))
    piece.paint(
        line(gate, shaded(STONE, 0.2), 12), path(gate, shaded(TOMATO, 0.06)), *panels, path(panes, GLASS)
    )
    piece.paint(glazing(gate, 44, -100, 112, 100), slab(0, -GROUND_FLOOR - 2, 200, 6, STONE))
    piece.paint(word("ENGINE", 100, -113, 8, shaded(TOMATO, 0.3), 1.4))
    piece.shine(path(panes, LAMP))
    for x in (20, 180):
        piece.paint(line(f"M{x} -84v26", IRON, 3))
        piece.shine(glow(x, -72, 20, 24, TOMATO))
        piece.sign(rect(x - 5, -79, 10, 15, lit(TOMATO, 0.2), rx=3))
    return piece


def diner() -> Scenery:
    piece = Scenery("diner", 280, 230, EAVES, HAZE)
    steel, body = lit(SLATE, 0.55), "M0 0V-104Q0 -136 36 -136H244Q280 -136 280 -104V0Z"
    piece.paint(line("M84 -136v-24M196 -136v-24M84 -136l24 -24M196 -136l-24 -24", IRON, 3))
    piece.sign(matte("M52 -196H222L240 -175L222 -154H52Q40 -175 52 -196Z", shaded(TEAL, 0.4)))
    piece.paint(word("DINER", 138, -175, 24, lit(PINK, 0.3), 1.3))
    piece.shine(neon("DINER", 138, -175, 24, PINK))
    cup = matte("M-14 -18h28q0 18 -14 18t-14 -18Z", CREAM) + line(
        "M13 -14c11 -1 7 10 -3 9M-17 0h34", CREAM, 3
    )
    piece.sign(place(cup, line("M-4 -22q-3 -3 0 -7M4 -22q-3 -3 0 -7", CREAM, 1.6), x=138, y=-198))
    flutes = line("".join(f"M0 {y}h280" for y in (-124, -118, -18, -12, -6)), SLATE, 1.4)
    piece.paint(
        matte(body, steel, flutes, rect(0, -110, 280, 14, TOMATO), rect(0, -92, 280, 70, TEAL), depth=6)
    )
    booth = path("M-42 0v-26q9 -4 10 4v14h8v8ZM42 0v-26q-9 -4 -10 4v14h-8v8Z", TOMATO)
    table = slab(-20, -18, 40, 4, CREAM) + rect(-2, -14, 4, 14, steel) + place(cup, x=-8, y=-19, size=0.4)
    for x in (18, 170):
        shopfronts.shop_window(piece, x, 92, steel, booth + table + rect(7, -30, 5, 12, CHEESE, rx=2))
    door(piece, 122, TOMATO)
    piece.ledge(20, -134, 240, 7)
    return piece


def theater() -> Scenery:
    piece = Scenery("theater", 320, 330, EAVES, HAZE)
    gold, plush = mix(CHEESE, CRUST, 0.5), shaded(TOMATO, 0.35)
    wall(
        piece,
        "M0 0V-250H50V-276H100V-300H130V-324H190V-300H220V-276H270V-250H320V0Z",
        mix(SAND, PINK, 0.25),
        14,
    )
    for x, top in ((0, -250), (50, -276), (100, -300), (130, -324)):
        piece.paint(
            slab(x - 3, top, 326 - 2 * x, 6, gold), rect(x + 3, top + 10, 5, -top - 180, CREAM, opacity=0.4)
        )
        piece.paint(shadow(312 - x, top + 10, 5, -top - 180))
    for x in (27, 76, 244, 293):
        window(piece, x, -192, gold, 12)
    fan = arch(106, -262, 108, 84, 54)
    rays = [place(path("M0 0L-9 -100H9Z", CHEESE), x=160, y=-182, turn=turn) for turn in range(-80, 81, 20)]
    piece.shine(glow(160, -215, 110, 100, CRUST))
    piece.sign(
        path(fan, shaded(TOMATO, 0.05)), inside(fan, *rays), line(fan, gold, 4), circle(160, -182, 20, plush)
    )
    piece.paint(rect(6, -120, 308, 120, shaded(PLUM, 0.2)))
    for x in (100, 142, 184):
        door(piece, x, plush)
    star = path("M0 -16L4 -5H16L7 2L10 14L0 7L-10 14L-7 2L-16 -5H-4Z", CHEESE)
    for x, tone in ((26, TEAL), (242, TOMATO)):
        piece.shine(glow(x + 26, -56, 50, 56, tone))
        piece.sign(fade(box(x, -92, 52, 70), shaded(tone, 0.4), tone), line(box(x, -92, 52, 70), gold, 3))
        piece.sign(place(star, x=x + 26, y=-64), word("SHOW", x + 26, -35, 8, CREAM))
    piece.shine(glow(160, -146, 166, 80, CHEESE))
    piece.sign(
        rect(20, -182, 280, 68, plush, rx=8), fade(box(34, -168, 252, 40), LAMP, mix(LAMP, CRUST, 0.4))
    )
    piece.sign(word("THE RAT KING", 160, -154, 15, plush, 1.4), word("TONIGHT", 160, -137, 7, NAVY))
    piece.sign(line(box(27, -175, 266, 54), CHEESE, 4, stroke_dasharray="0 10"))
    return piece


def building_site() -> Scenery:
    piece = Scenery("building-site", 280, 400, EAVES, HAZE)
    girder, crane = mix(BRICK, TOMATO, 0.3), mix(CHEESE, CRUST, 0.45)
    mast = "M206 0V-384M220 0V-384M206 0" + "l14 -12l-14 -12" * 16
    jib = "M10 -352H276M22 -364H250M10 -352" + "l12 -12l12 12" * 11 + "M60 -364L213 -396L270 -354"
    piece.paint(line(mast + jib, crane, 2.4), slab(248, -352, 28, 18, SLATE), slab(190, -350, 30, 22, crane))
    piece.paint(rect(193, -346, 12, 10, GLASS), line("M84 -352v44l-24 18m24 -18l24 18", IRON, 1.3))
    piece.paint(slab(42, -291, 84, 8, girder))
    piece.paint(
        line("M14 -126L76 -186L138 -126M138 -186L76 -246M138 -126L200 -186", shaded(girder, 0.3), 2.5)
    )
    for x, top in ((10, -260), (72, -260), (134, -260), (196, -200), (258, -200)):
        piece.paint(rect(x, top, 9, -top, girder), shadow(x + 5, top, 4, -top))
    for y, span in ((-250, 141), (-190, 265), (-130, 265)):
        piece.paint(
            slab(6, y, span, 9, girder), line(f"M10 {y + 4}h{span - 8}", CRUST, 2, stroke_dasharray="0 9")
        )
    boards = [
        rect(x, -92, 20, 92, shaded(TEAL, piece.scatter.between(0.05, 0.25))) for x in range(0, 280, 20)
    ]
    piece.paint(*boards, slab(0, -94, 280, 5, TEAL), slab(90, -72, 104, 28, crane))
    piece.paint(word("HARD HATS", 142, -59, 9, NAVY, 1.4))
    for x, tone in ((22, PINK), (50, CREAM), (226, SKY)):
        piece.paint(
            slab(x, -70, 24, 34, tone), circle(x + 12, -58, 6, PLUM), line(f"M{x + 5} -45h14", PLUM, 2)
        )
    return piece


def buildings() -> Iterator[Scenery]:
    yield from (pizzeria(), *shops(), hotel(), *chinatown(), *houses())
    yield from (firehouse(), diner(), theater(), building_site())
