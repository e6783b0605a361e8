"""One map's preview: a heading, the map beside its chart, the legend and the findings."""

from PIL import Image

from arcadegames.drawing.chart import LEGEND_ROW, draw_legend, legend_places
from arcadegames.drawing.palette import CREAM, INK, PLUM
from arcadegames.drawing.pen import MUTED, WELL, Pen, fitted, picture, text_width, wrapped
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box
from arcadegames_editor.previews.map_preview import BOARD_SIZE, PANEL_SIZE, SEVERITY_COLORS, MapPreview

MARGIN = 24
HEADER = 104
BOARD = Box(MARGIN, HEADER, MARGIN + BOARD_SIZE[0], HEADER + BOARD_SIZE[1])
PANEL = Box(BOARD.right + 16, HEADER, BOARD.right + 16 + PANEL_SIZE[0], HEADER + PANEL_SIZE[1])
WIDTH = PANEL.right + MARGIN
LINE = 22


def page(preview: MapPreview) -> Image.Image:
    keys, room = preview.annotations.legend, WIDTH - 2 * MARGIN
    legend_height = legend_places(keys, room)[-1].y + LEGEND_ROW + 12 if keys else 0
    rows = [(number, finding, _lines(finding, room - 84)) for number, finding in preview.numbered]
    unlisted = len(preview.findings) - len(rows)
    findings_height = sum(LINE * (len(lines) + 1) + 28 for *_, lines in rows)
    if unlisted:
        findings_height += LINE + 8
    top = BOARD.bottom + 16 + legend_height
    pen = Pen(WIDTH, top + findings_height + (16 if rows else 0), INK)
    _draw_header(pen, preview)
    pen.rectangle(BOARD, WELL, 12)
    if preview.board and preview.panel:
        pen.inset(preview.board, Box.centred(*BOARD.centre, *preview.board.size)[:2])
        pen.inset(preview.panel, PANEL[:2])
    draw_legend(pen, keys, (MARGIN, BOARD.bottom + 28), room)
    for number, finding, lines in rows:
        top = _draw_finding(pen, number, finding, lines, top)
    if unlisted:
        pen.text(f"and {unlisted:,} more, which arcadegames validate lists", (MARGIN, top + 14), 15, MUTED)
    return pen.finished()


def _draw_header(pen: Pen, preview: MapPreview) -> None:
    logo = picture(preview.assets.sprite("logo"))
    logo = logo.crop(logo.getbbox())
    scale = min(76 / logo.height, 260 / logo.width)
    place = Box.centred(MARGIN + logo.width * scale / 2, HEADER / 2, logo.width * scale, logo.height * scale)
    pen.paste(logo, place)
    left, room = place.right + 24, 1000 - place.right
    pen.text(fitted(preview.title or preview.path.stem, 32, room), (left, 38), 32)
    pen.text(fitted(preview.path.as_posix(), 15, room, keep_end=True), (left, 74), 15, MUTED)
    words, color = preview.status
    pen.pill(words, Box(PANEL.right - text_width(words, 18) - 36, 20, PANEL.right, 56), 18, color)
    proof = preview.proof[:1].upper() + preview.proof[1:]
    pen.text(fitted(proof, 15, 630), (PANEL.right, 74), 15, MUTED, "r")


def _lines(finding: Finding, width: float) -> list[tuple[str, str]]:
    parts = (finding.message, CREAM), (f"help: {finding.help}", MUTED)
    return [(line, color) for text, color in parts for line in wrapped(text, 15, width, 2)]


def _draw_finding(pen: Pen, number: int, finding: Finding, lines: list[tuple[str, str]], top: float) -> float:
    """Draws a finding's card, and returns the top of the next."""
    card = Box(MARGIN, top, PANEL.right, top + LINE * (len(lines) + 1) + 20)
    color, left, y = SEVERITY_COLORS[finding.severity], card.left + 64, top + 10 + LINE / 2
    pen.rectangle(card, PLUM, 12)
    pen.pill(str(number), Box.centred(card.left + 32, card.centre.y, 32, 32), 19, color)
    pen.text(f"{finding.severity}[{finding.rule}]", (left, y), 15, color)
    pen.text(fitted(finding.place, 14, 900, keep_end=True), (card.right - 20, y), 14, MUTED, "r")
    for row, (line, shade) in enumerate(lines, start=1):
        pen.text(line, (left, y + LINE * row), 15, shade)
    return card.bottom + 8
