"""Throws that are meant for a switch or a pickup, and not for the basket."""

from collections.abc import Iterator, Sequence

from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import FLIGHT_TICKS, Shot, Situation, toggles
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.wiring.pickup import BasePickup
from arcadegames.wiring.switch import Switch

AIMS_TRIED = 4
LEAD = ticks(3)
"""It takes up to this long to aim at a switch and reach it."""


def pressable(round_: FruitRound, within: int = LEAD) -> list[Switch]:
    """The switches that can be pressed now, or that a timer brings within so many ticks."""
    live = (switch.piece for switch in round_.switches.values() if switch.takes_presses)
    return [switch for switch in live if round_.presence.comes_in(switch.schedule) <= within]


def keys_to_the_basket(practice: Practice, switches: Sequence[Switch], situation: Situation) -> list[Switch]:
    """If no likely throw scores, the switches after whose pressing one would."""

    def is_open(supposed: Situation) -> bool:
        aims = (*practice.few_aims(supposed, AIMS_TRIED), *practice.bank_aims(supposed))
        return any(shot.scores for shot in practice.shots(aims, supposed._replace(must_be_prompt=True)))

    if not switches or is_open(situation):
        return []
    outlook = situation.outlook
    return [each for each in switches if is_open(situation._replace(outlook=outlook.after_pressing(each)))]


def shots_at(
    practice: Practice, goal: Switch | BasePickup, situations: Sequence[Situation]
) -> Iterator[Shot]:
    """A few throws at a piece in each situation. One that reaches it counts as scoring."""
    for situation in situations:
        errand = situation._replace(goal=goal, must_be_prompt=not toggles(goal))
        aims = list(practice.few_aims(errand, AIMS_TRIED))
        if len(aims) < AIMS_TRIED:  # A narrow range of power leaves few arcs, which a coarse look can miss.
            direct = list(practice.direct_aims(errand, samples=FLIGHT_TICKS))
            aims += (*direct[:AIMS_TRIED], *direct[-AIMS_TRIED:])  # The last are the flattest.
        yield from practice.shots(dict.fromkeys(aims), errand)
