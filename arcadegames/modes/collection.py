"""The levels that a mode is played on: the bundled ones, a pack's, or a single map."""

import functools
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from arcadegames.files import find_maps
from arcadegames.levels.game import AnyGame
from arcadegames.levels.level import Level
from arcadegames.levels.loading import Loaded, load
from arcadegames.packs import Pack

BUNDLED = ""
"""The id of the bundled levels, which no pack can have."""

_loading = threading.Lock()


@dataclass(frozen=True)
class Collection:
    id: str | None
    """Progress is kept under it. With None, progress lasts only while the levels are open."""
    games: Sequence[AnyGame]
    """Those that it has levels for."""
    maps: Callable[[AnyGame | None], Sequence[Loaded]]
    """A game's maps, in order, broken ones included; for None, those whose game could not be told."""
    _names: Mapping[int, str] = field(default_factory=dict)
    """By the identity of a level."""
    pack: Pack | None = None
    in_order: Sequence[Level] = ()
    """A pack's levels of all games, in its own order. The bundled levels have an order only within a game."""

    @classmethod
    def bundled(cls, games: Sequence[AnyGame]) -> Self:
        """A game's maps are read when they are first asked for, by whichever thread asks."""

        def maps(game: AnyGame | None) -> Sequence[Loaded]:
            with _loading:
                return _bundled_maps(game, tuple(games)) if game else ()

        return cls(BUNDLED, games, maps)

    @classmethod
    def of(cls, pack: Pack | None, maps: Sequence[Loaded], games: Sequence[AnyGame]) -> Self:
        """A pack with its maps loaded; or, with no pack, maps on their own."""
        played = [game for game in games if any(each.level and each.game is game for each in maps)]

        def maps_of(game: AnyGame | None) -> Sequence[Loaded]:
            return [each for each in maps if (each.game if each.game in played else None) is game]

        names = {id(each.level): pack.name_of(each.path) for each in maps} if pack else {}
        return cls(
            pack.id if pack else None,
            played,
            maps_of,
            names,
            pack,
            [each.level for each in maps if each.level],
        )

    def levels(self, game: AnyGame) -> list[Level]:
        return [loaded.level for loaded in self.maps(game) if loaded.level]

    def game_of(self, level: Level) -> AnyGame:
        return next(game for game in self.games if game.name == level.game)

    def broken(self) -> list[Loaded]:
        return [loaded for game in (*self.games, None) for loaded in self.maps(game) if not loaded.level]

    def name_of(self, level: Level) -> str:
        """What its progress is kept under: its file's name, after any folders within the pack."""
        return self._names.get(id(level)) or level.file_name


@functools.cache
def _bundled_maps(game: AnyGame, games: tuple[AnyGame, ...]) -> Sequence[Loaded]:
    return [load(path, games) for path in find_maps(game.level.assets.levels)]
