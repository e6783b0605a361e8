"""Drawing one map to a file. This is the work that `preview` spreads over the cores."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from arcadegames.drawing.images import png
from arcadegames.engine.findings import Finding
from arcadegames.files import write_atomically
from arcadegames.games import GAMES
from arcadegames.levels.checks import UNREADABLE
from arcadegames.levels.loading import Loaded, load
from arcadegames.tiled import paint
from arcadegames.verdicts.judging import proved
from arcadegames_editor.previews.contact_sheet import card
from arcadegames_editor.previews.map_preview import MapPreview, preview_of
from arcadegames_editor.previews.page import page


class Order(NamedTuple):
    path: Path
    file: Path
    plain: bool
    as_card: bool


class Draft(NamedTuple):
    file: Path | None
    """None if there is nothing to draw."""
    findings: Sequence[Finding]
    uses: frozenset[Path]


def draft(order: Order) -> Draft:
    loaded = Loaded(order.path, [])
    try:
        loaded = load(order.path, GAMES)
        image, findings = _drawn(loaded, order)
    except Exception as error:  # One map must never stop the others.
        message = f"arcadegames failed to draw this map: {type(error).__name__}: {error}"
        failure = Finding(UNREADABLE, message, "please report it as a bug", order.path, 1)
        loaded_no_further = Loaded(order.path, [*loaded.findings, failure])
        image, findings = _drawn(loaded_no_further, order)
    if image:
        write_atomically(order.file, png(image, compress_level=1 if order.plain or order.as_card else 3))
    return Draft(order.file if image else None, findings, loaded.files)


def _drawn(loaded: Loaded, order: Order) -> tuple[Image.Image | None, list[Finding]]:
    if order.plain:
        findings, proof = [finding for finding in loaded.findings if finding.rule != "missing-game"], None
    else:
        findings, proof = proved(loaded)
    if loaded.map is None:
        return card(MapPreview(order.path, findings)) if order.as_card else None, findings
    if order.plain and not order.as_card:
        return paint(loaded.map, loaded.is_gameplay), findings
    made = preview_of(loaded, loaded.map, findings, proof.summary if proof else "", plain=order.plain)
    return card(made) if order.as_card else page(made), findings
