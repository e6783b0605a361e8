"""Whole pictures put together from the parts: the default backdrop and the menu card."""

from itertools import accumulate

from kit.color import INK
from kit.paint import tinted
from kit.svg import group, line, mirrored, place
from lucky_rat import pigeons, pizza, rat
from lucky_rat.palette import LAMP, glow
from lucky_rat.street import buildings, pavement, props, skies, skyline
from lucky_rat.street.scenery import Scenery

STREET_LEVEL = 684


def _stand(piece: Scenery, x: float, y: float = STREET_LEVEL) -> str:
    return place(piece.by_day(), x=x - piece.margin, y=y - piece.height)


def _street(sky: str, far: str, near: str, *block: str) -> str:
    towers = {piece.name: piece for piece in skyline.skyline()}
    houses = {piece.name: piece for piece in buildings.buildings()}
    lefts = accumulate((houses[name].width for name in block), initial=0)
    stretches = pavement.stretches()
    return group(
        skies.draw(next(each for each in skies.SKIES if each.name == sky)),
        tinted(far, _stand(towers["far-towers"], 0), _stand(towers["stepped-tower"], 690)),
        tinted(near, _stand(towers["near-towers"], 0)),
        *(
            place(stretches[{4: 3, 9: 2, 12: 4}.get(index, index % 2)], x=index * pavement.WIDTH, y=680)
            for index in range(15)
        ),
        _stand(props.water_tower(), 930, 410),
        *(_stand(houses[name], x) for name, x in zip(block, lefts, strict=False)),
        *(_stand(props.lamp(), x, 700) for x in (90, 770)),
        _stand(props.hydrant(), 640, 702),
    )


def default_backdrop() -> str:
    block = "brownstone", "laundry", "pizzeria", "bakery", "deli", "townhouse"
    return _street("morning", "#c4dcee", "#a3bcdc", *block)


def card() -> str:
    """The rat makes off with its pizza under fire."""
    stretches = pavement.stretches()
    return group(
        place(
            _street("sunset", "#e294a0", "#b06e98", *("townhouse", "brownstone") * 3),
            x=-110,
            y=-108,
            size=0.45,
        ),
        group(*(place(stretches[index], x=index * 112 - 10, y=199, size=1.4) for index in range(3))),
        glow(180, 170, 150, 80, LAMP, 0.3),
        place(pigeons.pigeon(pigeons.PLAIN, 1), x=6, y=-2, size=1.3, turn=8),
        mirrored(place(pigeons.pigeon(pigeons.HEAVY, 0.85, 2), x=8, y=-2, size=1.3), about=160),
        place(pigeons.pigeon(pigeons.FANS, -0.85), x=128, y=6, size=0.7),
        place(pigeons.dropping(), x=276, y=96, size=1.3),
        place(pigeons.dropping(), x=36, y=96, size=1.1),
        place(pigeons.splats()[0], x=262, y=218, size=1.3),
        place(rat.run(0), x=42, y=108, size=2.35),
        line("M112 206Q84 222 56 206", INK, 2),
        place(pizza.one_slice(), x=2, y=184, size=2, turn=-10),
    )
