"""Which patterns each street of a run has, and in whose scenery. A new idea is first met alone."""

from collections.abc import Sequence
from typing import NamedTuple

from arcadegames.engine.chance import Chance
from arcadegames.games.lucky_rat.generator.patterns import PATTERNS, Idea, Pattern
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.world.overhead import roofs_of

ACTS = 3
KING_EVERY = 5
EDITION = 2
"""In edition 1 no pattern was accompanied on a street with a new idea, and rats were not rivals."""
ACCOMPANIED_FROM = {1: (14, 11, 6), 2: (13, 8, 4)}
"""By edition, for each act: the first street on which a second pattern joins it."""
NARROWEST_SCENE = 560
ENDINGS = "Street", "Avenue", "Lane", "Row", "Alley", "Square", "Parade", "Walk", "Place"
NARROW_HINT = "The street is half closed. Take small steps."


class Plan(NamedTuple):
    acts: list[tuple[Pattern, ...]]
    """Each has its leading pattern, and perhaps one that accompanies it."""
    new: Idea | None
    is_narrow: bool
    title: str
    hint: str
    edition: int


def lessons(seed: int) -> dict[Idea, int]:
    """The street on which each idea is first met."""
    chance = Chance(seed, "lessons")
    early = chance.shuffled([Idea.WIND, Idea.PATHS, Idea.FANS])
    late = chance.shuffled([Idea.FAST, Idea.AWNINGS, Idea.NARROW])
    order = [Idea.PLAIN, Idea.STREAMS, *early, None, *late, Idea.KING]
    return {idea: number for number, idea in enumerate(order, start=1) if idea}


def plan(seed: int, number: int, edition: int = EDITION) -> Plan:
    chance, met = Chance(seed, f"plan {number}"), lessons(seed)
    new = next((idea for idea in met if met[idea] == number), None)
    known = chance.shuffled(
        each for each in PATTERNS if met[each.idea] < number and each.idea is not Idea.KING
    )
    if taught := [each for each in PATTERNS if each.idea is new]:
        leads = taught if len(taught) == ACTS else [taught[0], known[0], taught[-1]]
        headline = chance.pick(taught)
        if new is Idea.AWNINGS:
            leads[-1] = known[1]
    else:
        # The last act names the street, and is dealt from a deck so that neighbours differ.
        # It has no awnings, since ones that stood to the end would shelter a rat all level.
        deck = Chance(seed, "finales").shuffled(PATTERNS)
        deck = [each for each in deck if each in known and each.idea is not Idea.AWNINGS]
        if number > met[Idea.KING] and number % KING_EVERY == 0:
            deck = [each for each in PATTERNS if each.idea is Idea.KING]
        headline = deck[number % len(deck)]
        leads = [*[each for each in known if each is not headline][: ACTS - 1], headline]
    acts: list[tuple[Pattern, ...]] = []
    for lead, first in zip(leads, ACCOMPANIED_FROM[edition], strict=True):
        loose = [each for each in known if each.is_loose and each.idea is not lead.idea]
        is_accompanied = number >= first and loose and not (new and edition == 1)
        acts.append((lead, chance.pick(loose)) if is_accompanied else (lead,))
    is_narrow = new is Idea.NARROW or (number > met[Idea.KING] and number % KING_EVERY == 3)
    hint = NARROW_HINT if new is Idea.NARROW else leads[0].hint
    return Plan(
        acts, new, is_narrow, f"{headline.name.removeprefix('The ')} {chance.pick(ENDINGS)}", hint, edition
    )


def is_scene(level: Block) -> bool:
    """The patterns need a street of the usual size, and art that shows no shelter where there is none."""
    return (
        (level.width, level.height) == (Block.width, Block.height)
        and level.rat.at.y >= 660
        and level.street.width >= NARROWEST_SCENE
        and not roofs_of(level)
        and all(awning.draw for awning in level.awnings)
    )


def scene_for(seed: int, number: int, scenes: Sequence[Block], *, is_narrow: bool) -> Block:
    """The scenes take turns. One whose art closes part of the street is kept for the narrow streets."""
    fitting = [scene for scene in scenes if (scene.street.width < scene.width) == is_narrow] or scenes
    return Chance(seed, "scenes").shuffled(fitting)[number % len(fitting)]
