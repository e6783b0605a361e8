"""Which pictures are on the graphics card."""

import itertools
from weakref import WeakKeyDictionary, WeakValueDictionary

import arcade

from arcadegames.app.pictures import Picture

ATLAS_SIZE = (4096, 2048)


class Textures:
    """Arcade's atlas frees a texture once nothing refers to it, and quadruples when it is full of live ones.

    So pictures do not own their textures: one lasts until the screen changes, or while a stage holds it.
    """

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self.atlas = arcade.DefaultTextureAtlas(ATLAS_SIZE, ctx=context)
        self._alive: WeakValueDictionary[int, arcade.Texture] = WeakValueDictionary()
        self._in_use: WeakKeyDictionary[Picture, arcade.Texture] = WeakKeyDictionary()
        self._serial = itertools.count()

    def of(self, picture: Picture) -> arcade.Texture:
        texture = self._in_use.get(picture)
        if texture is None:
            texture = self._alive.get(id(picture.image)) or self._made(picture)
            self._in_use[picture] = texture
        return texture

    def screen_changed(self) -> None:
        self._in_use.clear()

    def _made(self, picture: Picture) -> arcade.Texture:
        # Naming it and giving it a hit box saves Arcade reading every pixel, twice.
        name, box = f"picture {next(self._serial)}", ((0, 0), (1, 0), (1, 1))
        texture = self._alive[id(picture.image)] = arcade.Texture(
            picture.image, hash=name, hit_box_points=box
        )
        self.atlas.add(texture)
        return texture
