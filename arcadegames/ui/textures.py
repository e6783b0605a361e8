"""Which pictures are on the graphics card."""

import itertools
from weakref import WeakValueDictionary

import arcade
from PIL import Image

from arcadegames.ui.pictures import Picture

ATLAS_SIZE = (4096, 2048)
BORDER = 1
MOST_TEXTURES = 4000
"""Half of what the atlas can number."""
CROWDED = 0.6


class Atlas(arcade.DefaultTextureAtlas):
    @property
    def height_used(self) -> int:
        """It fills in shelves from one edge, and only a rebuild wins any room back."""
        return max(strip.y2 for strip in self._allocator.strips)

    def write_image(self, image: Image.Image, x: int, y: int) -> None:
        """Arcade's own takes ten steps to spread the picture's edge into the border."""
        bordered = image.resize(
            (image.width + 2 * BORDER, image.height + 2 * BORDER), Image.Resampling.NEAREST
        )
        bordered.paste(image, (BORDER, BORDER))
        self.texture.write(bordered.tobytes(), viewport=(x, y, *bordered.size))


class Textures:
    """A texture stays in the atlas until room is needed; then all go but those that are being drawn.

    Arcade frees a texture when nothing refers to it, on whichever thread that happens. So they are held here,
    where only the main thread lets go, and not by pictures or stages, which any thread may collect.
    """

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self.atlas = Atlas(ATLAS_SIZE, border=BORDER, ctx=context)
        self._held: dict[int, arcade.Texture] = {}
        """By the identity of its image, like the two below."""
        self._alive: WeakValueDictionary[int, arcade.Texture] = WeakValueDictionary()
        self._pictures: WeakValueDictionary[int, Picture] = WeakValueDictionary()
        self._serial = itertools.count()

    def of(self, picture: Picture) -> arcade.Texture:
        key = id(picture.image)
        texture = self._held.get(key)
        if texture is None:
            texture = self._alive.get(key) or self._made(picture)
            self._held[key], self._alive[key], self._pictures[key] = texture, texture, picture
        return texture

    def tidy(self) -> None:
        """Makes room at a quiet moment, so that it need not be made in play or as a screen opens."""
        self._held = {key: texture for key, texture in self._held.items() if key in self._pictures}
        if self.atlas.height_used > CROWDED * self.atlas.height:
            self._make_room()

    def _made(self, picture: Picture) -> arcade.Texture:
        is_full = self.atlas.height_used + picture.image.height + 2 * BORDER > self.atlas.height
        if is_full or len(self._held) > MOST_TEXTURES:
            self._make_room()
        # Naming it and giving it a hit box saves Arcade reading every pixel, twice.
        name, box = f"picture {next(self._serial)}", ((0, 0), (1, 0), (1, 1))
        texture = arcade.Texture(picture.image, hash=name, hit_box_points=box)
        self.atlas.add(texture)
        return texture

    def _make_room(self) -> None:
        atlas = self.atlas
        self._held.clear()
        atlas.rebuild()
        if atlas.height_used > CROWDED * atlas.height and atlas.height < atlas.max_height:
            atlas.resize((atlas.width, min(2 * atlas.height, atlas.max_height)))
