"""One map looked over: its art with the game's overlay, its chart, and its findings."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from arcadegames.drawing.overlay import MOST_TAGS, Annotations, no_chart, some
from arcadegames.drawing.palette import CREAM, GOLD, PLUM, RED
from arcadegames.drawing.pen import GREEN, MUTED, Pen, fitted
from arcadegames.engine.findings import Finding, Severity
from arcadegames.engine.geometry import Point, clamp
from arcadegames.games import game_of
from arcadegames.levels.assets import INTERFACE, Assets
from arcadegames.levels.loading import Loaded
from arcadegames.text import counted
from arcadegames.tiled import Map
from arcadegames_editor.previews.backdrop import backdrop

BOARD_SIZE = 1200, 800
PANEL_SIZE = 440, 800
MOST_NUMBERED = 12
DUSK = "#1c0f5255"
"""Quietens the art under an overlay."""
SEVERITY_COLORS = {Severity.ERROR: RED, Severity.WARNING: GOLD, Severity.NOTE: "#8fc7ff"}
UNFIT_TO_SIMULATE = {"too-large", "bad-value"}
"""With these a level could take for ever, or would be played with values that its designer did not give."""


@dataclass
class MapPreview:
    path: Path
    findings: Sequence[Finding]
    title: str = ""
    proof: str = ""
    assets: Assets = INTERFACE
    """Whose logo heads the page."""
    board: Pen | None = None
    """None for a map that cannot be read."""
    panel: Pen | None = None
    annotations: Annotations = field(default_factory=Annotations)

    @property
    def status(self) -> tuple[str, str]:
        """A few words, and their colour."""
        counts = Counter(finding.severity for finding in self.findings)
        if self.proof and set(counts) == {Severity.NOTE}:
            return f"Proved, {counted(counts[Severity.NOTE], 'note')}", GREEN
        if present := [severity for severity in Severity if counts[severity]]:
            return ", ".join(counted(counts[each], each) for each in present), SEVERITY_COLORS[present[0]]
        return ("Proved winnable", GREEN) if self.proof else ("Art only", MUTED)

    @property
    def numbered(self) -> list[tuple[int, Finding]]:
        """Errors first, since there may not be room for all."""
        ranked = sorted(self.findings, key=lambda finding: list(Severity).index(finding.severity))
        return list(enumerate(ranked[:MOST_NUMBERED], start=1))


def overlaid(
    loaded: Loaded, map_: Map, findings: Sequence[Finding], proof: str, *, plain: bool
) -> MapPreview:
    """Its labels are placed and not yet drawn, so that marks can go beneath them."""
    scale = min(BOARD_SIZE[0] / max(1, map_.width), BOARD_SIZE[1] / max(1, map_.height))
    board, level = Pen(map_.width, map_.height, PLUM, scale), loaded.draft
    board.fill(backdrop(loaded, map_, board.size, plain=plain))
    made = MapPreview(
        loaded.path, findings, level.name if level else "", proof, level.assets if level else INTERFACE, board
    )
    if plain:
        return made
    made.panel = Pen(*PANEL_SIZE, PLUM)
    if level:
        board.rectangle(board.box, DUSK)
        simulate = not any(finding.rule in UNFIT_TO_SIMULATE for finding in findings)
        made.annotations = game_of(level).overlay()(level, board, made.panel, simulate=simulate)
    else:
        _draw_objects(board, map_)
        no_chart(made.panel)
    return made


def preview_of(
    loaded: Loaded, map_: Map, findings: Sequence[Finding], proof: str, *, plain: bool
) -> MapPreview:
    made = overlaid(loaded, map_, findings, proof, plain=plain)
    if not (made.panel and (board := made.board)):
        return made
    for number, finding in made.numbered:
        if place := _place(finding, map_) or made.annotations.places.get(finding.rule):
            at, color = board.box.nearest(*place), SEVERITY_COLORS[finding.severity]
            radius = clamp(36 * board.scale, 24, 60)
            board.ring(at, radius + 3, CREAM, 10)
            board.ring(at, radius, color, 4)
            board.tag(str(number), at, color, radius, size=19, prefer_below=True)
    board.draw_tags()
    made.panel.draw_tags()
    return made


def _draw_objects(board: Pen, map_: Map) -> None:
    """With no game to say what they are, objects are shown much as Tiled shows them."""
    for obj in some([obj for obj in map_.objects if obj.class_name and obj.outline], MOST_TAGS):
        board.outline(obj.outline, MUTED)
        board.ring(obj.centre, 6, MUTED)
        if board.box.holds(*obj.centre):
            board.tag(fitted(obj.class_name, 13, 160), obj.centre, MUTED, 12)


def _place(finding: Finding, map_: Map) -> Point | None:
    if finding.x is not None and finding.y is not None:
        return Point(finding.x - map_.tiled_origin[0], finding.y - map_.tiled_origin[1])
    return next((Point(*obj.centre) for obj in map_.objects if obj.id == finding.object_id), None)
