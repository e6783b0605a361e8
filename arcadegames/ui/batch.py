"""Drawing many pictures in one call. Arcade's sprite lists take several times as long to fill and to draw."""

import functools
import struct

import arcade
from PIL import ImageColor

from arcadegames.engine.geometry import Box
from arcadegames.tiled import Blend
from arcadegames.ui.atlas import PLACE, Atlas
from arcadegames.ui.blending import Blender
from arcadegames.ui.pictures import Picture

VERTEX_SHADER = """#version 330
in vec2 in_centre, in_size; in float in_angle, in_alpha; in vec4 in_place, in_shown, in_tint;
out vec2 uv; out vec4 tint;
uniform vec4 space; uniform float shade;
const vec2 CORNERS[6] = vec2[6](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 0), vec2(1, 1), vec2(0, 1));
void main() {
    vec2 corner = CORNERS[gl_VertexID];
    float c = cos(radians(in_angle)), s = sin(radians(in_angle));
    vec2 reach = (mix(in_shown.xy, in_shown.zw, corner) - 0.5) * in_size;
    vec2 at = in_centre + mat2(c, s, -s, c) * reach + space.zw;
    gl_Position = vec4((at / space.xy * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    uv = mix(in_place.xy, in_place.zw, corner);
    tint = vec4(in_tint.rgb * shade, clamp(in_alpha, 0.0, 1.0));
}"""
# Mesa 22 has a fast path for simple shaders, which mixes up two inputs. The discard keeps this one off it.
FRAGMENT_SHADER = """#version 330
in vec2 uv; in vec4 tint; out vec4 color; uniform sampler2D picture;
void main() { color = texture(picture, uv) * tint; if (color.a == 0.0) discard; }"""
COPY_SHADER = """#version 330
in vec2 uv; out vec4 color; uniform sampler2D picture;
void main() { color = texture(picture, uv); }"""
QUAD = struct.Struct(f"6f{PLACE.size}s4s")
LAYOUT = "2f 2f 1f 1f 4f 4f 4f1"
FIELDS = ["in_centre", "in_size", "in_angle", "in_alpha", "in_place", "in_shown", "in_tint"]
BATCHES_BEFORE_ATLAS_GROWS = 12
"""A frame has a few batches, so an atlas that is full again within so many is too small for one frame."""


@functools.lru_cache(maxsize=1024)
def _color(name: str) -> bytes:
    return bytes(ImageColor.getrgb(name)[:3])


class Batch:
    """Gathers pictures, and draws them in order when it is flushed."""

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self.atlas = Atlas(context)
        self._context = context
        self._blend, self._copy = (
            context.program(vertex_shader=VERTEX_SHADER, fragment_shader=each)
            for each in (FRAGMENT_SHADER, COPY_SHADER)
        )
        self._shade = 1.0
        self._space = 1.0, 1.0, 0.0, 0.0
        self._layer_blend: Blend | None = None
        self._buffer = context.buffer(reserve=QUAD.size, usage="stream")
        layout = arcade.gl.BufferDescription(self._buffer, LAYOUT, FIELDS, instanced=True)
        self._geometry = context.geometry([layout], mode=context.TRIANGLES)
        self._quads: list[bytes] = []
        self._batches_since_full = BATCHES_BEFORE_ATLAS_GROWS

    def aim(self, width: float, height: float, shift: tuple[float, float], shade: float) -> None:
        """Sets the space that the viewport shows, with y down."""
        self._blend["space"] = self._copy["space"] = self._space = width, height, *shift
        self._blend["shade"] = self._shade = shade

    def add(
        self,
        picture: Picture,
        x: float,
        y: float,
        width: float,
        height: float,
        angle: float,
        tint: str,
        alpha: float,
    ) -> None:
        if picture.placed_by is not self.atlas.allocator:
            self._load(picture)
        self._quads.append(QUAD.pack(x, y, width, height, angle, alpha, picture.place, _color(tint)))

    def flush(self) -> None:
        self._batches_since_full += 1
        if self._quads and self._layer_blend:
            self._render_blended(self._layer_blend)
        elif self._quads:
            self._render(self.atlas.texture, self._quads, self._blend)
        self._quads = []

    def set_blend(self, blend: Blend | None) -> None:
        """Sets the blend mode of the pictures that are added next. They must not overlap each other."""
        if blend != self._layer_blend:
            self.flush()
            self._layer_blend = blend

    def fill(
        self, texture: arcade.gl.Texture2D, quad: tuple[float, ...], place: tuple[float, ...], alpha: float
    ) -> None:
        """Draws a texture at once, given a centre and a size. A plain copy costs a fraction of a picture."""
        packed = QUAD.pack(*quad, 0, alpha, PLACE.pack(*place, 0, 0, 1, 1), _color("white"))
        self._render(texture, [packed], self._copy if alpha == self._shade == 1 else self._blend)
        self._context.flush()  # Software OpenGL copies quickly only if nothing else is queued.

    def _load(self, picture: Picture) -> None:
        while not self.atlas.add(picture):
            self.flush()
            self.atlas.make_room(grow=self._batches_since_full < BATCHES_BEFORE_ATLAS_GROWS)
            self._batches_since_full = 0

    @functools.cached_property
    def _blender(self) -> Blender:
        return Blender(self._context, VERTEX_SHADER)

    def _render_blended(self, blend: Blend) -> None:
        width, height, shift_x, shift_y = self._space
        corners = (corner for quad in self._quads for corner in Box.centred(*QUAD.unpack(quad)[:4]).corners)
        covered = Box.around(((x + shift_x) / width, (y + shift_y) / height) for x, y in corners)
        if covered.overlaps(whole := Box(0, 0, 1, 1)):
            self._blender.prepare(blend, covered.shared_with(whole))
            self._blender.program["space"], self._blender.program["shade"] = self._space, self._shade
            self._render(self.atlas.texture, self._quads, self._blender.program)

    def _render(self, texture: arcade.gl.Texture2D, quads: list[bytes], program: arcade.gl.Program) -> None:
        context = self._context
        self._buffer.orphan(size=QUAD.size * len(quads))
        self._buffer.write(b"".join(quads))
        texture.use(0)
        context.blend_func = (*context.BLEND_DEFAULT, context.ONE, context.ONE_MINUS_SRC_ALPHA)
        with context.enabled_only() if program is self._copy else context.enabled_only(context.BLEND):
            self._geometry.render(program, vertices=6, instances=len(quads))
