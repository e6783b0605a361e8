"""The steps of `diff`: comparing, having bots play, and drawing."""

import os
from pathlib import Path

from arcadegames.drawing.images import png
from arcadegames.files import refuse_inputs, write_atomically
from arcadegames.games import GAMES
from arcadegames.packs import PackError, check_pack, read_pack
from arcadegames.text import counted, printable
from arcadegames.tiled import is_folder, is_zip
from arcadegames_editor.console import UsageProblem, say_styled
from arcadegames_editor.diffing.balance import balance
from arcadegames_editor.diffing.comparing import Comparison, compare
from arcadegames_editor.diffing.pictures import before_and_after
from arcadegames_editor.diffing.revisions import Revision
from arcadegames_editor.selection import unique_names


def between(old: Path, new: Path) -> Comparison:
    for path in (old, new):
        if not path.exists():
            raise UsageProblem(f"{path} does not exist; to compare with a git revision, use --against")
    if is_folder(old) != is_folder(new):
        raise UsageProblem("OLD and NEW are two maps, or two folders or zips")
    return _compared(old, new)


def since(name: str, path: Path, scratch: Path) -> Comparison:
    revision = Revision(name, path, scratch)
    revision.copy_maps(path)
    return _compared(revision.copy_of(path), path, revision)


def add_balance(comparison: Comparison, rounds: int, seed: int, jobs: int | None) -> None:
    """Has bots play each changed level that can be played both before and after."""
    for each in comparison.levels:
        if each.old and each.new:
            old, new = each.old.loaded, each.new.loaded
            if old.level and new.level and old.game is new.game:
                each.balance = balance(old.path, new.path, new.level.seats, rounds, seed, jobs)


def draw(comparison: Comparison, folder: Path) -> None:
    names = unique_names(Path(each.name) for each in comparison.levels)
    pictures = {folder / f"{name}.png": each for name, each in zip(names, comparison.levels, strict=True)}
    refuse_inputs(pictures, comparison.inputs)
    for path, difference in pictures.items():
        write_atomically(path, png(before_and_after(difference), compress_level=3))
    say_styled(printable(f"Wrote {counted(len(pictures), 'picture')} to {folder}"), err=True)


def _compared(old: Path, new: Path, revision: Revision | None = None) -> Comparison:
    old, new = (Path(os.path.normpath(path)) for path in (old, new))
    for path in filter(is_zip, (old, new)):
        try:
            check_pack(read_pack(path), GAMES)
        except PackError as error:
            raise UsageProblem(str(error)) from error
    comparison = compare(old, new, revision)
    if not (comparison.levels or comparison.unchanged):
        raise UsageProblem(f"found no maps in {new}")
    return comparison
