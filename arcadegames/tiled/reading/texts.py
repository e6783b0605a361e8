"""Which text objects are drawn, with notes on those that will not look as they do in Tiled."""

from dataclasses import replace

from pytiled_parser.tiled_object import Text

from arcadegames import limits
from arcadegames.text import quoted
from arcadegames.tiled.fonts import (
    PROBE_SIZE,
    face_for,
    has_family,
    has_letter,
    liberation_font,
    runs_leftward,
)
from arcadegames.tiled.model import Layer, MapObject
from arcadegames.tiled.reading.log import Log
from arcadegames.tiled.typesetting import SLACK, Typesetter, drawn_letters

_LETTERS_SHOWN = 12
# Smaller letters take as long to draw, so they count as this size against the limit.
_SMALLEST_SIZE_COUNTED = 32


class TextChecker:
    """Checks the text objects of one map, and holds them to the limit on text."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._pixels_left = limits.TEXT_PIXELS
        self._noted: set[str] = set()

    def with_drawn_text(self, obj: MapObject, layer: Layer) -> MapObject:
        """The object, with its `text` set if it has some to draw."""
        text = obj.parsed
        if not (isinstance(text, Text) and text.text and text.visible and layer.appearance.visible):
            return obj
        cost = len(text.text) * max(int(text.font_size), _SMALLEST_SIZE_COUNTED) ** 2
        if cost > self._pixels_left:
            message = "the map has too much text, or text that is too large, so some is not drawn"
            self._note_once(obj, message, "use fewer or smaller letters, or make a picture of them")
            return obj
        self._pixels_left -= cost
        self._check_font(obj, text)
        self._check_fit(obj, text)
        return replace(obj, text=text)

    def _check_font(self, obj: MapObject, text: Text) -> None:
        face = face_for(text.font_family)
        if not has_family(text.font_family):
            message = f"the game has no font {quoted(text.font_family)}, and draws Liberation {face} instead"
            help = "choose Fredoka One or Liberation Sans, Serif or Mono, or make a picture of the text"
            self._note_once(obj, message, help, is_readable=True)
        probe = liberation_font(PROBE_SIZE, face)
        letters = [letter for letter in dict.fromkeys(drawn_letters(text.text)) if not letter.isspace()]
        if lacking := [letter for letter in letters if not has_letter(probe, letter)]:
            shown = quoted("".join(lacking[:_LETTERS_SHOWN]))
            message = f"the game's font lacks the letters {shown}, and draws boxes"
            self._note_once(
                obj, message, "use Latin, Greek or Cyrillic letters, or make a picture of the text"
            )
        elif any(map(runs_leftward, letters)):
            message = "text that runs from right to left is drawn from left to right"
            self._note_once(obj, message, "make a picture of the text")

    def _check_fit(self, obj: MapObject, text: Text) -> None:
        """Notes text that its box cuts off. Tiled may show all of it, in a narrower font."""
        width, height = text.size
        for letters, edges, baseline in Typesetter(text).lines():
            is_inside = edges[-1] - edges[0] <= width + SLACK and text.font_size / 2 <= baseline <= height
            if letters.strip() and not is_inside:
                start = quoted(" ".join(text.text.split()[:5]))
                message = f"the text {start} does not fit its box in the game's font, and is cut off"
                self._note_once(obj, message, "make the box larger, or the font smaller")
                return

    def _note_once(self, obj: MapObject, message: str, help: str, *, is_readable: bool = False) -> None:
        """Notes a difference from Tiled. A player meets it unless the whole text can still be read."""
        if message not in self._noted:
            self._noted.add(message)
            self._log.note_ignored(message, help, obj.source, obj.id or None, is_met_in_play=not is_readable)
