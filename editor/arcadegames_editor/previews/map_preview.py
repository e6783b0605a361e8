"""One map's preview: its art with the game's overlay, its chart, and its findings."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from arcadegames.drawing.overlay import TAGS_SHOWN, Annotations, no_chart, some
from arcadegames.drawing.palette import CREAM, GOLD, PLUM, RED
from arcadegames.drawing.pen import GREEN, MUTED, Pen, fitted
from arcadegames.drawing.wiring_overlay import draw_wiring
from arcadegames.engine.checks import BAD_VALUE, TOO_LARGE
from arcadegames.engine.findings import Finding, Severity
from arcadegames.engine.geometry import Point, clamp
from arcadegames.games import game_of
from arcadegames.levels.assets import INTERFACE, Assets
from arcadegames.levels.level import Level
from arcadegames.levels.loading import Loaded
from arcadegames.text import counted
from arcadegames.tiled import Map
from arcadegames_editor.previews.backdrop import backdrop

BOARD_SIZE = 1200, 800
PANEL_SIZE = 440, 800
FINDINGS_LISTED = 12
DIMMING = "#1c0f5255"
"""Laid over the art, so that an overlay stands out."""
SEVERITY_COLORS = {Severity.ERROR: RED, Severity.WARNING: GOLD, Severity.NOTE: "#8fc7ff"}
UNFIT_TO_SIMULATE = TOO_LARGE, BAD_VALUE
"""A level with these errors could take for ever to play, or would not have its designer's values."""


@dataclass
class MapPreview:
    path: Path
    findings: Sequence[Finding]
    title: str = ""
    proof: str = ""
    assets: Assets = INTERFACE
    """The game's assets, for the logo that heads the page."""
    board: Pen | None = None
    """The map with its overlay, or None if it cannot be read."""
    panel: Pen | None = None
    """The chart beside the map."""
    annotations: Annotations = field(default_factory=Annotations)

    @property
    def status(self) -> tuple[str, str]:
        """The verdict in a few words, and its colour."""
        counts = Counter(finding.severity for finding in self.findings)
        if self.proof and set(counts) == {Severity.NOTE}:
            return f"Proved, {counted(counts[Severity.NOTE], 'note')}", GREEN
        if present := [severity for severity in Severity if counts[severity]]:
            return ", ".join(counted(counts[each], each) for each in present), SEVERITY_COLORS[present[0]]
        return ("Proved winnable", GREEN) if self.proof else ("Art only", MUTED)

    @property
    def numbered(self) -> list[tuple[int, Finding]]:
        """The findings that the page lists. Errors come first, since there may not be room for all."""
        ranked = sorted(self.findings, key=lambda finding: list(Severity).index(finding.severity))
        return list(enumerate(ranked[:FINDINGS_LISTED], start=1))


def overlaid(
    loaded: Loaded, map_: Map, findings: Sequence[Finding], proof: str, *, plain: bool
) -> MapPreview:
    """A preview with the game's overlay. Its tags are placed but not drawn, so that marks can go beneath."""
    scale = min(BOARD_SIZE[0] / max(1, map_.width), BOARD_SIZE[1] / max(1, map_.height))
    board, level = Pen(map_.width, map_.height, PLUM, scale), loaded.draft
    board.fill(backdrop(loaded, map_, board.size, plain=plain))
    preview = MapPreview(
        loaded.path, findings, level.name if level else "", proof, level.assets if level else INTERFACE, board
    )
    if plain:
        return preview
    preview.panel = Pen(*PANEL_SIZE, PLUM)
    if level:
        board.rectangle(board.box, DIMMING)
        preview.annotations = annotate(level, board, preview.panel, findings)
    else:
        _draw_objects(board, map_)
        no_chart(preview.panel)
    return preview


def annotate(level: Level, board: Pen, panel: Pen, findings: Sequence[Finding]) -> Annotations:
    """Draws the game's overlay and the wiring on the board, and its chart on the panel."""
    simulate = not any(finding.check in UNFIT_TO_SIMULATE for finding in findings)
    annotations = game_of(level).overlay()(level, board, panel, simulate=simulate)
    return replace(annotations, legend=[*annotations.legend, *draw_wiring(level, board)])


def preview_of(
    loaded: Loaded, map_: Map, findings: Sequence[Finding], proof: str, *, plain: bool
) -> MapPreview:
    """The finished preview, with a numbered ring round the place of each finding."""
    preview = overlaid(loaded, map_, findings, proof, plain=plain)
    board = preview.board
    if not (board and preview.panel):
        return preview
    mark_findings(preview, board, map_)
    board.draw_tags()
    preview.panel.draw_tags()
    return preview


def mark_findings(preview: MapPreview, board: Pen, map_: Map) -> None:
    for number, finding in preview.numbered:
        if place := _place(finding, map_) or preview.annotations.places.get(finding.rule):
            at, color = board.box.nearest(*place), SEVERITY_COLORS[finding.severity]
            radius = clamp(36 * board.scale, 24, 60)
            board.ring(at, radius + 3, CREAM, 10)
            board.ring(at, radius, color, 4)
            board.tag(str(number), at, color, radius, size=19, prefer_below=True)


def _draw_objects(board: Pen, map_: Map) -> None:
    """With no game to say what they are, objects are shown much as Tiled shows them."""
    for obj in some([obj for obj in map_.objects if obj.class_name and obj.outline], TAGS_SHOWN):
        board.outline(obj.outline, MUTED)
        board.ring(obj.centre, 6, MUTED)
        if board.box.holds(*obj.centre):
            board.tag(fitted(obj.class_name, 13, 160), obj.centre, MUTED, 12)


def _place(finding: Finding, map_: Map) -> Point | None:
    if finding.x is not None and finding.y is not None:
        return Point(finding.x - map_.tiled_origin[0], finding.y - map_.tiled_origin[1])
    return next((Point(*obj.centre) for obj in map_.objects if obj.id == finding.object_id), None)
