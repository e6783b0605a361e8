"""Loads a map as a level. The game, `--watch` and `validate` all come through here."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from arcadegames.engine.checks import BAD_VALUE, MISSING_GAME
from arcadegames.engine.findings import Check, Finding, fatal
from arcadegames.levels.advice import advice, named_files
from arcadegames.levels.building.builder import build_level
from arcadegames.levels.clashes import ambiguous_links, set_clashes_aside
from arcadegames.levels.declare import classes
from arcadegames.levels.game import AnyGame, all_checks
from arcadegames.levels.level import Level, find_property, finding_at
from arcadegames.levels.music import check_music
from arcadegames.text import key, nearest, one_of, quoted, suggestion
from arcadegames.tiled import Map, MapError, MapObject, read_map


@dataclass(frozen=True)
class Loaded:
    """A map, as far as it could be understood."""

    path: Path
    findings: Sequence[Finding]
    map: Map | None = None
    game: AnyGame | None = None
    draft: Level | None = None
    """The level as built, fit to draw but not to play if there are errors."""
    allowed: frozenset[str] = frozenset()
    """The names of the checks that the map allows."""
    silenced: Sequence[Finding] = ()
    """What those checks found."""

    @property
    def level(self) -> Level | None:
        return None if fatal(self.findings) else self.draft

    @property
    def files(self) -> frozenset[Path]:
        """Every file whose change could change the level."""
        named = named_files(self.draft, self.map) if self.draft and self.map else ()
        return frozenset({self.path, *(self.map.files if self.map else ()), *named})

    def is_gameplay(self, obj: MapObject) -> bool:
        return self.draft is not None and self.draft.claims(obj)


def load(path: Path, games: Sequence[AnyGame]) -> Loaded:
    try:
        map_ = read_map(path)
    except MapError as error:
        return Loaded(path, error.faults)
    map_, findings = set_clashes_aside(map_)
    findings += [*map_.faults, *map_.notes]
    game = _game(map_, games)
    if isinstance(game, Finding):
        unplayed = [finding.met_in_play(False) for finding in findings]  # With no game, it has no players.
        return Loaded(path, in_order([*unplayed, game]), map_)
    level, mistakes = build_level(map_, game.level)
    names = _allow_list(map_)
    checks = {key(name): check for name, check in all_checks(games).items()}
    named = (checks[key(name)] for name in names if key(name) in checks)
    allowed = frozenset(check.name for check in named if check.can_be_allowed)
    findings += [*mistakes, *_bad_allowances(map_, names, checks)]
    findings += [*check_music(level), *ambiguous_links(level, map_), *advice(level, map_)]
    kept = in_order(finding for finding in findings if finding.rule not in allowed)
    silenced = [finding for finding in findings if finding.rule in allowed]
    return Loaded(path, as_tiled_shows(kept, map_), map_, game, level, allowed, silenced)


def as_tiled_shows(findings: Iterable[Finding], map_: Map | None) -> list[Finding]:
    """Moves their places from the level's coordinates to Tiled's, which differ on an infinite map."""
    left, top = map_.tiled_origin if map_ else (0, 0)
    return [f if f.x is None or f.y is None else replace(f, x=f.x + left, y=f.y + top) for f in findings]


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(dict.fromkeys(findings), key=lambda finding: (str(finding.file), finding.line or 0))


def _game(map_: Map, games: Sequence[AnyGame]) -> AnyGame | Finding:
    names = [game.name for game in games]
    given = find_property(map_.properties, "game")
    by_class = next((game for game in games if key(game.level.__name__) == key(map_.class_name)), None)
    if by_class and (given is None or given.value in (None, "")):
        return by_class
    if given is None:
        slip = next((typed for typed in map_.properties if nearest(typed, ["game"])), "")
        help_ = f'in Map > Map Properties, add a string property "game": {one_of(names)}'
        help_ = f'rename the property {quoted(slip)} to "game"' if slip else help_
        return finding_at(map_, MISSING_GAME, 'the map has no "game" property', help_, slip)
    typed = "" if given.value is None else str(given.value)
    game = next((game for game in games if key(game.name) == key(typed)), None)
    if game is None:
        help_ = suggestion(typed, names)
        return finding_at(map_, MISSING_GAME, f"there is no game called {quoted(typed)}", help_, "game")
    used = {key(obj.class_name) for obj in map_.objects}
    known = {each.name: len(used.intersection(classes(each.level))) for each in games}
    likeliest = max(known, key=known.__getitem__)
    if not known[game.name] and known[likeliest] > 1:
        message = f"the map's game is {game.name}, but its objects belong to {likeliest}"
        return finding_at(map_, MISSING_GAME, message, f'set "game" to {likeliest}', "game")
    return game


def _allow_list(map_: Map) -> list[str]:
    given = find_property(map_.properties, "allow")
    value = given.value if given else None
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value or "")
    return [name.strip() for name in re.split(r"[,;\n]", text) if name.strip()]


def _bad_allowances(map_: Map, names: list[str], checks: dict[str, Check]) -> Iterator[Finding]:
    for name in names:
        if key(name) not in checks or not checks[key(name)].can_be_allowed:
            meant = nearest(name, (check.name for check in checks.values()))
            if meant is None:
                help_ = "list rules with commas between them; see them with: arcadegames rules"
            elif checks[key(meant)].can_be_allowed:
                help_ = f"did you mean {quoted(meant)}?"
            else:
                help_ = f"{meant} is an error that cannot be allowed: mend it instead"
            yield finding_at(
                map_,
                BAD_VALUE,
                f"allow names {quoted(name)}, which is not a rule that can be allowed",
                help_,
                "allow",
            )
