"""A cup: two to four players go round all the games, and score a point for each rival that they beat."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from arcadegames.engine.chance import Chance, fresh_seed
from arcadegames.engine.round import Round
from arcadegames.levels.game import AnyGame
from arcadegames.levels.level import Level
from arcadegames.modes.collection import Collection
from arcadegames.modes.documents import Document, counts, read, read_count, read_each
from arcadegames.modes.mode import Mode, RoundPlan
from arcadegames.modes.players import places
from arcadegames.modes.progress import Progress

LENGTHS = (3, 6, 9)
DECIDER_LEGS = 3
"""Players who are still level after so many extra legs share their place."""


class Leg(NamedTuple):
    """One level, played by all at once, or else in several heats."""

    game: AnyGame
    level: Level
    heats: Sequence[Sequence[int]]


class Cup(Mode):
    name = "cup"
    fewest_players = 2
    length: int
    """The number of legs, not counting deciders."""
    legs_played: int
    _earlier_points: list[int]
    """The points from the legs that are over."""
    _deciders: list[list[int]]
    """The rivals that each player beat in each decider. They part those who are level, and score nothing."""
    _heats: list[list[int]]
    """How well each seat did, in each heat of this leg so far."""

    def __init__(self, collection: Collection, progress: Progress, seed: int | None = None) -> None:
        super().__init__(collection, progress)
        self._first_seed = self._seed = fresh_seed() if seed is None else seed
        self._cups_begun = 0
        self._choose(progress.choices(self.name))

    @property
    def subject(self) -> str:
        return self.name

    @property
    def can_begin(self) -> bool:
        return len(self.players) >= self.fewest_players and bool(self._games(len(self.players)))

    @property
    def points(self) -> list[int]:
        if self.is_decider:
            return list(self._earlier_points)
        return [
            earlier + beaten for earlier, beaten in zip(self._earlier_points, self._beaten(), strict=True)
        ]

    @property
    def places(self) -> list[int]:
        return places(list(zip(self.points, *self._deciders, strict=True)))

    @property
    def is_decider(self) -> bool:
        return self.legs_played >= self.length

    @property
    def is_over(self) -> bool:
        if not self.is_decider:
            return False
        return self.legs_played >= self.length + DECIDER_LEGS or len(set(self.places)) == len(self.players)

    @property
    def is_under_way(self) -> bool:
        return not self.is_over

    @property
    def heats_played(self) -> int:
        return len(self._heats)

    @property
    def leg(self) -> Leg:
        """The leg being played. The games take turns, and each uses the levels that seat the most players."""
        count = len(self.players)
        games = self._games(count)
        turn, place = divmod(self.legs_played, len(games))
        game = games[place]
        levels = self.collection.levels(game)
        size = max(_heat_size(level, count) for level in levels)
        # A leg that was begun in pairs stays so, though the game's levels have since gained seats.
        if self._heats and len(self._heats[0]) == 2 and any(level.seats_for(2) == 2 for level in levels):
            size = 2
        fitting = [level for level in levels if level.seats_for(size) == size]
        fitting = [level for level in fitting if level.in_rotation] or fitting
        level = Chance(self._seed, game.name).shuffled(fitting)[turn % len(fitting)]
        heats = list(itertools.combinations(range(count), size))
        if size == 2 and count == 4:  # The two heats of a cup from version 0.2.0 come first.
            ranked = sorted(range(count), key=lambda number: -self._earlier_points[number])
            opening = [tuple(sorted(ranked[2:])), tuple(sorted(ranked[:2]))]
            heats = opening + [heat for heat in heats if heat not in opening]
        return Leg(game, level, heats)

    @property
    def next_round(self) -> RoundPlan:
        game, level, heats = self.leg
        seated = heats[len(self._heats)]
        return RoundPlan(game, level, seated, [self.players[number] for number in seated])

    def begin(self) -> None:
        super().begin()
        self._cups_begun += 1

    def _beaten(self) -> list[int]:
        """How many rivals each player has beaten so far in this leg."""
        beaten = [0] * len(self.players)
        heats = self.leg.heats if self._heats else []
        groups = [
            list(zip(heat, results, strict=True)) for heat, results in zip(heats, self._heats, strict=False)
        ]
        if heats and len(heats[0]) == 1:  # They take turns, and are compared once all have played.
            groups = [list(itertools.chain(*groups))] if len(groups) == len(heats) else []
        for group in groups:
            for number, own in group:
                beaten[number] += sum(own > other for _, other in group)
        return beaten

    def _games(self, players: int) -> list[AnyGame]:
        levels = self.collection.levels
        return [
            game for game in self.collection.games if any(_heat_size(each, players) for each in levels(game))
        ]

    def _choices(self) -> Document:
        return {"length": self.length}

    def _choose(self, choices: Document) -> None:
        length = read(choices, "length", 0)
        self.length = length if length in LENGTHS else LENGTHS[1]

    def _state(self) -> Document:
        heats = [list(heat) for heat in self._heats]
        return {
            "seed": self._seed,
            "legs": self.legs_played,
            "points": list(self._earlier_points),
            "heats": heats,
            "deciders": list(self._deciders),
        }

    def _restore(self, state: Document) -> None:
        self._seed = read(state, "seed", self._first_seed + self._cups_begun)
        self.legs_played = read_count(state, "legs")
        self._earlier_points = counts(state.get("points"), len(self.players))
        self._deciders = [counts(leg, len(self.players)) for leg in read_each(state, "deciders", list)]
        self._heats = []
        if not self.is_over:
            self._heats = stored = read_each(state, "heats", list)
            heats = self.leg.heats
            # If there are too many, the pack has changed, and the leg is played afresh.
            self._heats = [counts(each, len(heats[0])) for each in stored if len(stored) < len(heats)]

    def _count(self, plan: RoundPlan, round_: Round[Level], speed: int) -> None:
        self._heats.append(_results(round_))
        if len(self._heats) == len(self.leg.heats):
            if self.is_decider:
                self._deciders.append(self._beaten())
            self._earlier_points, self._heats = self.points, []
            self.legs_played += 1


def _results(round_: Round[Level]) -> list[int]:
    """A number for each seat, the higher the better. The winner comes first, whatever the scores."""
    if round_.seats == 1:  # It is compared with other players' turns.
        return [2 * max(0, round_.scores[0]) + bool(round_.winner)]
    ranks = [(round_.winner == seat + 1, round_.rank(seat)) for seat in range(round_.seats)]
    return [round_.seats - place for place in places(ranks)]


def _heat_size(level: Level, players: int) -> int:
    """How many players play a level at a time: all, two or one. It is 0 if the level seats none of those."""
    return next((size for size in (players, 2, 1) if level.seats_for(size) == size), 0)
