"""What lasts from launch until the window closes."""

from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import Path

from arcadegames.app.lineup import Lineup
from arcadegames.app.storage.replays import holds_a_win
from arcadegames.app.storage.saves import Saves
from arcadegames.engine.bot import Strength
from arcadegames.engine.chance import fresh_seed
from arcadegames.games import GAMES
from arcadegames.levels.game import AnyGame
from arcadegames.levels.replay_file import Replay
from arcadegames.manifest import AnyManifest
from arcadegames.modes.collection import Collection
from arcadegames.modes.players import Player
from arcadegames.modes.supply import Supply

BUNDLED_LEVELS = Collection.bundled(GAMES)


@dataclass
class Session:
    """What the command line asked for, and who has played since."""

    people: int = 1
    strength: Strength | None = None
    """None leaves it as it was last time."""
    seed: int | None = None
    record: Path | None = None
    seats: int = 0
    """How many play, bots included; 0 leaves it to the level and the number of people."""
    mode: str = ""
    """The name of the mode that start screens open with; empty for the one last played."""
    collection: Collection = BUNDLED_LEVELS
    company: list[Player] = field(default_factory=list)
    """The people who last joined in the lobby. They keep their seats and pads from game to game."""
    rounds_dealt: int = 0
    rounds_recorded: int = 0
    _supplies: dict[str, tuple[Collection, Supply]] = field(default_factory=dict)
    """By game, for the collection that it was last opened on."""

    def collection_for(self, game: AnyGame) -> Collection:
        """A game that the collection has no level for keeps its bundled ones."""
        return self.collection if game in self.collection.games else BUNDLED_LEVELS

    def supply(self, game: AnyManifest, collection: Collection) -> Supply | None:
        """Of levels in the collection's scenery, or in the bundled levels' if it has none that fits."""
        if (generator := game.generator) is None:
            return None
        if game.name not in self._supplies or self._supplies[game.name][0] is not collection:
            scenes = generator.scenes(collection.levels(game)) or generator.scenes(
                BUNDLED_LEVELS.levels(game)
            )
            self._supplies[game.name] = collection, Supply(generator, scenes, self.seed)
        return self._supplies[game.name][1]

    def lineup(self, saves: Saves, most: int, last_bot: Strength | None) -> Lineup:
        """The people who are here, and the bots that the command line asked for."""
        lineup = Lineup(self.company[:most], saves.name, self.strength or last_bot or Strength.NORMAL, most)
        if not self.company:
            for _ in range(self.people):
                lineup.join(None)
        while len(lineup.chosen) < min(self.seats, most):
            lineup.add_bot()
        return lineup

    def next_seed(self) -> int:
        self.rounds_dealt += 1
        return fresh_seed() if self.seed is None else self.seed + self.rounds_dealt - 1

    def save(self, replay: Replay, bots: Container[int] = ()) -> str | None:
        """Saves a round for `--record`. Returns a notice if it has to pass over a win, or cannot write.

        Only a person's win replaces a win. `bots` are the seats that bots played.
        """
        if self.record is None:
            return None
        path = wanted = self._next_recording(self.record)
        is_won = replay.result.winner and replay.result.winner - 1 not in bots
        while not is_won and holds_a_win(path):
            path = self._next_recording(self.record)
        try:
            replay.save(path)
        except OSError as error:
            return f"The replay cannot be saved: {error.strerror}."
        return (
            None if path == wanted else f"{wanted.name} holds a win, so this round is saved as {path.name}."
        )

    def _next_recording(self, first: Path) -> Path:
        self.rounds_recorded += 1
        return first if self.rounds_recorded == 1 else first.with_stem(f"{first.stem}-{self.rounds_recorded}")
