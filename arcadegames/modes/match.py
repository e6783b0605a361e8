"""A match: the first to win so many rounds, over levels that take turns."""

from arcadegames.engine.round import HANDICAP_STEPS, Round
from arcadegames.levels.level import Level
from arcadegames.modes.documents import Document, read, read_each
from arcadegames.modes.free_play import FreePlay
from arcadegames.modes.mode import RoundPlan

LENGTHS = (3, 5, 7)


class Match(FreePlay):
    name = "match"
    fewest_players = 2
    is_kept = True
    first_to: int
    skipped: frozenset[str]
    """The names of the levels that are left out. A level that is added later takes its turn."""
    added: frozenset[str]
    """The names of the levels that take their turn though their maps are not `in_rotation`."""
    helps_trailers: bool
    """Whether each round that a player is behind gives them a step of help."""

    @property
    def is_over(self) -> bool:
        return max(self.tally) >= self.first_to

    @property
    def is_under_way(self) -> bool:
        return any(self.tally) and not self.is_over

    @property
    def at_match_point(self) -> list[int]:
        """The players who need one more round."""
        return [number for number, wins in enumerate(self.tally) if wins == self.first_to - 1]

    @property
    def rotation(self) -> list[int]:
        """The levels that take turns: the chosen ones, less any that seat fewer players than the others."""
        every = range(len(self.levels))
        chosen = list(filter(self._is_chosen, every))
        room = {index: min(self.levels[index].max_seats, len(self.players)) for index in every}
        roomy = [index for index in every if room[index] == max(room.values())]
        return [index for index in chosen if index in roomy] or roomy

    @property
    def can_begin(self) -> bool:
        return super().can_begin and any(level.max_seats > 1 for level in self.levels)

    def switch(self, index: int) -> None:
        """Takes a level out of the match, or puts it in. The last one stays."""
        name = {self.names[index]}
        if not self._is_chosen(index):
            self.skipped, self.added = self.skipped - name, self.added | name
        elif self.rotation != [index]:
            self.skipped |= name

    def _is_chosen(self, index: int) -> bool:
        name = self.names[index]
        return name not in self.skipped and (self.levels[index].in_rotation or name in self.added)

    def _help(self, number: int) -> int:
        behind = max(self.tally) - self.tally[number] if self.helps_trailers else 0
        return min(HANDICAP_STEPS, super()._help(number) + behind)

    def _choices(self) -> Document:
        own = {
            "first_to": self.first_to,
            "skipped": sorted(self.skipped),
            "added": sorted(self.added),
            "helps_trailers": self.helps_trailers,
        }
        return super()._choices() | own

    def _choose(self, choices: Document) -> None:
        super()._choose(choices)
        length = read(choices, "first_to", 0)
        self.first_to = length if length in LENGTHS else LENGTHS[0]
        self.skipped = frozenset(read_each(choices, "skipped", str))
        self.added = frozenset(read_each(choices, "added", str))
        self.helps_trailers = read(choices, "helps_trailers", False)

    def _restore(self, state: Document) -> None:
        super()._restore(state)
        self._move_to(self.index)

    def _count(self, plan: RoundPlan, round_: Round[Level], speed: int) -> None:
        super()._count(plan, round_, speed)
        self._move_to(self.index + 1)

    def _move_to(self, least: int) -> None:
        rotation = self.rotation
        self.index = next((index for index in rotation if index >= least), rotation[0])
