"""Validating a pack and zipping it, for the commands that hand one on."""

import contextlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from PIL import Image

from arcadegames.drawing.overlay import some
from arcadegames.engine.checks import BAD_MUSIC, STALE_REPLAY
from arcadegames.engine.findings import Finding, errors
from arcadegames.files import home_folders
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.packs import PACK_FILE, Pack, PackError
from arcadegames.packs.cover import LAYOUTS, cover
from arcadegames.packs.identity import Identity, is_lasting, new_lasting_id
from arcadegames.packs.pack_file import write_id
from arcadegames.packs.slots import slot_for
from arcadegames.text import counted
from arcadegames.tiled import is_file, read_bytes
from arcadegames.verdicts.own_win import own_win_path
from arcadegames_editor.console import InputProblem, UsageProblem, say, say_findings
from arcadegames_editor.selection import Selection
from arcadegames_editor.validation import MapReport, unlisted_note, validate_all


def validate_pack(pack: Pack, jobs: int | None, product: str) -> Sequence[MapReport]:
    """Prints the pack's findings. An error ends the command before it writes its `product`."""
    if not (pack.levels or errors(pack.findings)):
        raise UsageProblem(f"found no maps in {pack.path}")
    report = validate_all(Selection(dict.fromkeys(pack.levels, ""), [pack], {}), None, jobs)
    say_findings([*report.findings, *(unlisted_note(path, pack) for path in pack.unlisted)])
    if errors(report.findings):
        raise _not_written(report.findings, product)
    return report.maps


@contextlib.contextmanager
def refusing(product: str) -> Iterator[None]:
    """Prints a PackError's findings, and ends the command."""
    try:
        yield
    except PackError as error:
        say_findings(error.findings)
        raise _not_written(error.findings, product) from error


def files_of(verdicts: Sequence[MapReport]) -> dict[Path, bytes]:
    """The maps, what they draw and play, and the designer's own wins, each with its content."""
    files: dict[Path, bytes] = {}
    for verdict in verdicts:
        level = load(verdict.path, GAMES).level
        if level is None:
            raise InputProblem(
                f"{verdict.path} was changed while it was being packed, so nothing was written"
            )
        checks = {finding.check for finding in verdict.findings}
        used = level.files - {level.music} if BAD_MUSIC in checks else level.files
        files |= {file: read_bytes(file) for file in used if is_file(file)}
        win = own_win_path(verdict.path)
        if is_file(win) and STALE_REPLAY not in checks:
            # A replay that was recorded elsewhere names its map by way of this computer's folders.
            files[win] = json.dumps(json.loads(read_bytes(win)) | {"map": verdict.path.name}).encode()
    return files


def with_lasting_id(pack: Pack) -> Pack:
    return pack if is_lasting(pack.id) or pack.is_bundled else replace(pack, id=new_lasting_id(pack.id))


def keep_id(before: Pack, after: Pack) -> None:
    """Writes a new id into the designer's `pack.toml`. The medals that they won on the folder follow it."""
    if after.id == before.id:
        return
    pack_file = before.file or before.folder / PACK_FILE
    write_id(pack_file, after.id)
    _, home = home_folders()
    if home.is_dir():
        with contextlib.suppress(OSError):  # The pack is still good.
            slot_for(before, home).give_to(Identity.of(after))
    say(f"The id is in {pack_file}. Keep it there, so that new versions keep players' progress.")


def cover_of(pack: Pack) -> Image.Image:
    """Raises PackError if it cannot be drawn."""
    return cover(pack, [load(path, GAMES) for path in some(pack.levels, len(LAYOUTS))])


def _not_written(findings: Sequence[Finding], product: str) -> InputProblem:
    return InputProblem(
        f"the pack has {counted(len(errors(findings)), 'error')}, so no {product} was written"
    )
