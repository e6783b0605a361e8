"""Mistakes in the heroes' sheets and names."""

from collections.abc import Iterator, Sequence

from arcadegames.drawing.walk_sheets.checks import check_sheet
from arcadegames.engine.findings import Finding
from arcadegames.games.candy_rush.pieces import CAST, Hero
from arcadegames.levels.checks import IGNORED_SETTING
from arcadegames.text import key, quoted

LABELS = {"", "hero", "player", "p", "spawn", "start", *map(key, CAST)}
"""Names in Tiled that, with or without a number, only say what the object is."""


def check_looks(heroes: Sequence[Hero]) -> Iterator[Finding]:
    worn = set()
    for hero in heroes:
        yield from _check_name(hero)
        if hero.sheet_settings not in worn:
            worn.add(hero.sheet_settings)
            yield from check_sheet(hero, hero.sheet_settings)


def _check_name(hero: Hero) -> Iterator[Finding]:
    """The object's own Name cannot count, since maps from before `name` use it as a label."""
    if hero.origin and not hero.name and key(hero.origin.name).rstrip("0123456789") not in LABELS:
        named = quoted(hero.origin.name)
        message = f"{hero.label} has the Name {named} in Tiled, but the game calls it {hero.called}"
        yield hero.finding(IGNORED_SETTING, message, f'to call it {named}, set its property "name"')
