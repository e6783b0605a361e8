"""Painting the art that comes and goes into the backdrop while it stays, so that a frame need not draw it."""

from collections.abc import Callable, Sequence

import arcade
from PIL import Image

from arcadegames.engine.geometry import Box
from arcadegames.levels.timing import Schedule
from arcadegames.tiled import Stamp
from arcadegames.ui import atlas


class Baker:
    """A stamp is baked while it is still and wholly there, and lies over nothing that is not baked."""

    def __init__(self, backdrop: Image.Image, stamps: Sequence[Stamp]) -> None:
        self._backdrop, self._stamps = backdrop, stamps
        self._boxes = [Box(*stamp.box) for stamp in stamps]
        self._schedules: list[Schedule] = list({stamp.owner: None for stamp in stamps if stamp.owner})
        self._state: list[tuple[bool, bool]] = []
        self._baked: set[int] = set()
        """By their places in the list of stamps."""
        self._unbaked = stamps

    def unbaked(
        self, texture: arcade.gl.Texture2D, opacity_of: Callable[[Schedule], float]
    ) -> Sequence[Stamp]:
        """Brings the backdrop's texture up to date, and returns the stamps that must be drawn over it."""
        state = [(opacity > 0, opacity == 1) for opacity in map(opacity_of, self._schedules)]
        if state != self._state and texture.size == self._backdrop.size:
            self._state, was_baked = state, self._baked
            self._sort_out(opacity_of)
            for box in self._boxes_to_repaint(self._baked ^ was_baked):
                self._repaint(texture, box)
        return self._unbaked

    def _sort_out(self, opacity_of: Callable[[Schedule], float]) -> None:
        baked: set[int] = set()
        unbaked: list[int] = []
        for number, (stamp, box) in enumerate(zip(self._stamps, self._boxes, strict=True)):
            opacity = opacity_of(stamp.owner)
            can_be_baked = opacity == 1 and len(stamp.frames) == 1
            if can_be_baked and not any(box.overlaps(self._boxes[beneath]) for beneath in unbaked):
                baked.add(number)
            elif opacity:
                unbaked.append(number)
        self._baked, self._unbaked = baked, [self._stamps[number] for number in unbaked]

    def _boxes_to_repaint(self, changed: set[int]) -> list[Box]:
        whole = Box(0, 0, *self._backdrop.size)
        boxes = {self._boxes[number] for number in changed}
        if sum(box.width * box.height for box in boxes) >= whole.width * whole.height / 2:
            return [whole]
        return [box.shared_with(whole) for box in boxes if box.overlaps(whole)]

    def _repaint(self, texture: arcade.gl.Texture2D, box: Box) -> None:
        left, top, right, bottom = map(int, box)
        part = self._backdrop.crop((left, top, right, bottom))
        for number in sorted(self._baked):
            if box.overlaps(self._boxes[number]):
                self._stamps[number].moved(-left, -top).draw_on(part)
        atlas.write(texture, part, left, top)
