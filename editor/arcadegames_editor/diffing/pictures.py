"""A level before and after, side by side, with its changes marked and numbered."""

from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from arcadegames.drawing.palette import CREAM, GOLD, INK, PLUM, RED
from arcadegames.drawing.pen import GREEN, MUTED, WELL, Pen, faded, fitted
from arcadegames.engine.geometry import Box
from arcadegames_editor.diffing.change import Change, Kind, grouped, sentence
from arcadegames_editor.diffing.comparing import Difference, Side
from arcadegames_editor.diffing.output import verdict
from arcadegames_editor.previews.map_preview import BOARD_SIZE, overlaid

MARGIN = 24
BOARD = Box(0, 0, 900, 600)
TOP = 116
WIDTH = 2 * BOARD.width + 3 * MARGIN
ROW = 34
CHANGES_NUMBERED = 20
MARK_SIDE = 56
COLORS = {Kind.ADDED: GREEN, Kind.REMOVED: RED, Kind.REPAINTED: "#8fc7ff"}


def before_and_after(difference: Difference) -> Image.Image:
    groups = grouped(difference.changes)
    rows = min(len(groups), CHANGES_NUMBERED + 1)
    pen = Pen(WIDTH, TOP + BOARD.height + MARGIN + ROW * rows + 12 * bool(rows), INK)
    pen.text(fitted(difference.path.as_posix(), 28, WIDTH - 2 * MARGIN, keep_end=True), (MARGIN, 40), 28)
    for index, (label, side) in enumerate((("Before", difference.old), ("After", difference.new))):
        left = MARGIN + index * (BOARD.width + MARGIN)
        place = Box(left, TOP, left + BOARD.width, TOP + BOARD.height)
        pen.text(label, (left, TOP - 24), 20, GOLD)
        pen.text(fitted(verdict(side), 15, BOARD.width - 90), (place.right, TOP - 24), 15, MUTED, "r")
        pen.rectangle(place, WELL, 12)
        if board := side and _board(side, groups, index):
            pen.inset(board, Box.centred(*place.centre, *board.size)[:2])
        else:
            pen.text("This map cannot be read" if side else "No such level", place.centre, 22, MUTED, "m")
    for number, group in enumerate(groups[:rows], 1):
        y = TOP + BOARD.height + MARGIN + ROW * (number - 0.5)
        if number > CHANGES_NUMBERED:
            pen.text(f"and {len(groups) - CHANGES_NUMBERED:,} more", (MARGIN + 42, y), 17, MUTED)
        else:
            pen.pill(str(number), Box.centred(MARGIN + 15, y, 30, 28), 16, _color(group))
            pen.text(fitted(sentence(group), 17, WIDTH - 2 * MARGIN - 42), (MARGIN + 42, y), 17, CREAM)
    return pen.finished()


def _color(group: Sequence[Change]) -> str:
    return COLORS.get(group[0].kind, GOLD)


def _board(side: Side, groups: Sequence[Sequence[Change]], index: int) -> Pen | None:
    """One side's preview with its changes marked. `index` is 0 for the old side and 1 for the new."""
    map_ = side.loaded.map
    board = overlaid(side.loaded, map_, side.findings, "", plain=False).board if map_ else None
    if board is None:
        return None
    masks: dict[str, list[Box]] = {}
    for number, group in enumerate(groups, 1):
        boxes = [_findable(box, change, board) for change in group for box in change.places[index]]
        masks.setdefault(_color(group), []).extend(boxes)
        if boxes and number <= CHANGES_NUMBERED:
            first = min(boxes, key=lambda box: (box.top, box.left))
            board.tag(str(number), board.box.nearest(first.centre.x, first.top), _color(group), 4, size=22)
        if index and group[0].kind is Kind.MOVED:
            start, end = (places[0].centre for places in group[0].places)
            board.line([start, end], GOLD, 4, inked=True)
            board.dot(start, 5, GOLD)
    for color, boxes in masks.items():
        _mark(board, boxes, color)
    board.draw_tags()
    smaller = Pen(board.box.width, board.box.height, PLUM, board.scale * BOARD.width / BOARD_SIZE[0])
    smaller.paste(board.finished(), board.box)
    return smaller


def _findable(box: Box, change: Change, board: Pen) -> Box:
    """An object's box, grown so that even a point's mark is easy to find."""
    if change.object_id is None:
        return box
    least, room = MARK_SIDE / board.scale, 10 / board.scale
    return Box.centred(*box.centre, max(box.width + room, least), max(box.height + room, least))


def _mark(board: Pen, boxes: Sequence[Box], color: str) -> None:
    """Tints and outlines the boxes. Those that touch get one outline."""
    inside = Image.new("L", board.size)
    draw = ImageDraw.Draw(inside)
    for box in (box.shared_with(board.box) for box in boxes if box.overlaps(board.box)):
        draw.rectangle([round(edge * board.scale) for edge in box], 255)
    core = inside.filter(ImageFilter.MinFilter(9))
    board.tint(core, faded(color, 0.16))
    board.tint(ImageChops.subtract(inside.filter(ImageFilter.MaxFilter(3)), core), INK)
    board.tint(ImageChops.subtract(inside, core), color)
