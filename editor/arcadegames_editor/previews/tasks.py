"""Drawing one map to a file. This is the work that `preview` spreads over the cores."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from arcadegames.drawing.images import png
from arcadegames.engine.checks import MISSING_GAME
from arcadegames.engine.findings import Finding
from arcadegames.files import write_atomically
from arcadegames.games import GAMES
from arcadegames.levels.loading import Loaded, load
from arcadegames.tiled import paint
from arcadegames.verdicts.judging import proved
from arcadegames_editor.previews.contact_sheet import card
from arcadegames_editor.previews.map_preview import MapPreview, preview_of
from arcadegames_editor.previews.page import page
from arcadegames_editor.previews.see_through import see_through
from arcadegames_editor.validation import bug_met


class Task(NamedTuple):
    path: Path
    file: Path
    """Where the picture goes."""
    plain: bool
    as_card: bool
    as_overlay: bool


class Result(NamedTuple):
    file: Path | None
    """None if there is nothing to draw."""
    findings: Sequence[Finding]
    uses: frozenset[Path]
    """The files that the map reads."""


def draw_task(task: Task) -> Result:
    loaded = Loaded(task.path, [])
    try:
        loaded = load(task.path, GAMES)
        image, findings = _drawn(loaded, task)
    except Exception as error:  # One map must never stop the others.
        findings = [*loaded.findings, bug_met(task.path, error)]
        image = card(MapPreview(task.path, findings)) if task.as_card else None
    if image:
        write_atomically(task.file, png(image, compress_level=1 if task.plain or task.as_card else 3))
    return Result(task.file if image else None, findings, loaded.files)


def _drawn(loaded: Loaded, task: Task) -> tuple[Image.Image | None, list[Finding]]:
    proof = None
    if task.plain:
        findings = [finding for finding in loaded.findings if finding.check is not MISSING_GAME]
    else:
        findings, proof = proved(loaded)
    if loaded.map is None:
        return (card(MapPreview(task.path, findings)) if task.as_card else None), findings
    if task.as_overlay:
        return see_through(loaded, loaded.map, findings, proof), findings
    if task.plain and not task.as_card:
        return paint(loaded.map, loaded.is_gameplay), findings
    preview = preview_of(loaded, loaded.map, findings, proof.summary if proof else "", plain=task.plain)
    return (card(preview) if task.as_card else page(preview)), findings
