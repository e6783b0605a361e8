"""Messages over whatever screen is on show: passing ones, and the findings of a watched map."""

from collections.abc import Sequence

from arcadegames.drawing.palette import CREAM, GOLD, RED
from arcadegames.engine.findings import Finding, Severity
from arcadegames.engine.geometry import Box
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.pictures import text_width, wrapped
from arcadegames.ui.theme import ICONS, MUTED, SCREEN, Face, Icon

SECONDS_SHOWN = 6
SHOWN_AT_ONCE = 4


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
        lines: list[tuple[str, str]] = []
        for finding in self.findings[:SHOWN_AT_ONCE]:
            place = f"{finding.file.name if finding.file else ''}:{finding.line}"
            lines.append(
                (printable(f"{place}  {finding.rule}"), RED if finding.severity is Severity.ERROR else GOLD)
            )
            for text, color in ((finding.message, CREAM), (finding.help, MUTED)):
                lines += ((line, color) for line in wrapped(printable(text), 19, 960)[:2])
        if len(self.findings) > SHOWN_AT_ONCE:
            lines.append((f"and {len(self.findings) - SHOWN_AT_ONCE} more", CREAM))
        box = Box(70, 100, 1130, 190 + 26 * len(lines))
        theme.panel(canvas, box)
        canvas.draw(ICONS[Icon.WARNING], box.left + 58, box.top + 42, scale=0.8)
        canvas.text(
            "This save has errors. Mend them and save again.", box.left + 84, box.top + 43, 24, anchor=LEFT
        )
        for row, (text, color) in enumerate(lines):
            canvas.text(text, box.left + 44, box.top + 78 + 26 * row, 19, color, anchor=LEFT, fit=970)
