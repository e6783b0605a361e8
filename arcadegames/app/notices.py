"""Messages over whatever screen is on show: passing ones, and the findings of a watched map."""

from collections.abc import Sequence
from pathlib import Path

from arcadegames.drawing.palette import GOLD, RED
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.pictures import text_width
from arcadegames.ui.theme import ICONS, MUTED, SCREEN, Face, Icon

SECONDS_SHOWN = 6
SHOWN_AT_ONCE = 4
FINDINGS_SHOWN, FINDING_PITCH = 3, 124


class Notices:
    def __init__(self) -> None:
        self.passing: dict[str, float] = {}
        self.findings: Sequence[Finding] = ()

    def add(self, text: str) -> None:
        self.passing[printable(text)] = SECONDS_SHOWN

    def add_first(self, texts: Sequence[str]) -> None:
        """They answer the player, so older ones must not crowd them out."""
        first = dict.fromkeys(map(printable, texts), float(SECONDS_SHOWN))
        self.passing = first | self.passing | first

    def advance(self, seconds: float) -> None:
        self.passing = {text: left - seconds for text, left in self.passing.items() if left > seconds}

    def draw(self, canvas: Canvas, y: float | None) -> None:
        """Passing notices go from `y` upward. With None, they are left out."""
        if self.findings:
            self._draw_findings(canvas)
        if y is None:
            return
        for row, text in enumerate(list(self.passing)[:SHOWN_AT_ONCE]):
            box = Box.centred(SCREEN.centre.x, y - 44 * row, min(text_width(text, 19) + 40, 1160), 40)
            theme.face(canvas, box, Face.SUNKEN)
            canvas.text(text, *box.centre, 19, fit=box.width - 30)

    def _draw_findings(self, canvas: Canvas) -> None:
        shown = self.findings[:FINDINGS_SHOWN]
        box = Box(110, 100, 1090, 204 + FINDING_PITCH * len(shown))
        theme.panel(canvas, box)
        more = f" These are {len(shown)} of {len(self.findings)}." if len(shown) < len(self.findings) else ""
        canvas.text(f"This save has errors.{more} Mend them and save again.", 600, box.top + 44, 24)
        for place, finding in enumerate(shown):
            draw_finding(canvas, finding, box.top + 74 + FINDING_PITCH * place, finding.file)


def draw_finding(canvas: Canvas, finding: Finding, top: float, file: Path | None, others: int = 0) -> None:
    """A card for a finding, under the name of a file that has so many `others` too."""
    box = Box(156, top, 1044, top + FINDING_PITCH - 8)
    left, right = box.left + 22, box.right - 22
    theme.face(canvas, box, Face.SUNKEN)
    canvas.draw(ICONS[Icon.WARNING], left + 12, top + 26, scale=0.65)
    canvas.text(printable(file.name if file else ""), left + 34, top + 27, 22, GOLD, anchor=LEFT, fit=400)
    other_file = f"{finding.file.name}, " if finding.file and finding.file != file else ""
    where = f"{other_file}line {finding.line}: " if finding.line else ""
    more = f", and {others} more" if others else ""
    canvas.text(printable(f"{where}{finding.rule}{more}"), right, top + 27, 17, RED, anchor=RIGHT, fit=390)
    theme.prose(canvas, [printable(finding.message)], Box(left, top + 42, right, top + 77), 18, anchor=LEFT)
    theme.prose(canvas, [printable(finding.help)], Box(left, top + 75, right, top + 110), 17, MUTED, LEFT)
