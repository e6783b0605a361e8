"""Blend modes on the graphics card, for a map's art that lies over something which moves."""

import math
from functools import cache

import arcade
from PIL import Image
from pyglet import gl

from arcadegames.engine.geometry import Box
from arcadegames.tiled import ADD, Blend, blended
from arcadegames.ui import atlas

# OpenGL has few of Tiled's modes. So the shader looks each result up in a table that the painter made.
FRAGMENT_SHADER = """#version 330
in vec2 uv; in vec4 tint; out vec4 color;
uniform sampler2D picture, beneath, results; uniform bool adds; uniform float opacity;
float mixed(float under, float over) {
    return texelFetch(results, ivec2(vec2(under, over) * 255.0 + 0.5), 0).r;
}
void main() {
    vec4 over = texture(picture, uv);
    if (over.a == 0.0) discard;
    vec3 under = min(texelFetch(beneath, ivec2(gl_FragCoord.xy), 0).rgb / tint.rgb, 1.0);
    if (adds) color = vec4(under + min(over.rgb * over.a, (1.0 - under) * opacity), 1.0);
    else color = vec4(mixed(under.r, over.r), mixed(under.g, over.g), mixed(under.b, over.b), over.a);
    color *= tint;
}"""
BENEATH_UNIT, RESULTS_UNIT = 1, 2


class Blender:
    """A program that blends pictures with a copy of what has been drawn so far."""

    def __init__(self, context: arcade.ArcadeContext, vertex_shader: str) -> None:
        self._context = context
        self.program = context.program(vertex_shader=vertex_shader, fragment_shader=FRAGMENT_SHADER)
        self.program["beneath"], self.program["results"] = BENEATH_UNIT, RESULTS_UNIT
        self._beneath = atlas.texture(context, (1, 1))
        self._results = cache(self._make_results)

    def prepare(self, blend: Blend, part: Box) -> None:
        """Sets the program up to draw in a part of the viewport, given in shares of its size with y down."""
        self.program["adds"], self.program["opacity"] = blend.mode == ADD, blend.opacity
        self._results(blend.mode).use(RESULTS_UNIT)
        viewport = (gl.GLint * 4)()
        gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)  # Arcade's own is not in pixels on a scaled display.
        x, y, width, height = viewport
        if self._beneath.width < x + width or self._beneath.height < y + height:
            self._beneath = atlas.texture(self._context, (x + width, y + height))
        left, right = x + math.floor(part.left * width), x + math.ceil(part.right * width)
        bottom, top = y + math.floor((1 - part.bottom) * height), y + math.ceil((1 - part.top) * height)
        self._beneath.use(BENEATH_UNIT)
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, left, bottom, left, bottom, right - left, top - bottom)

    def _make_results(self, mode: str) -> arcade.gl.Texture2D:
        """A mode's result for each level beneath, across, and each level of the picture, down."""
        over = Image.linear_gradient("L").convert("RGBA")
        results = blended(over.transpose(Image.Transpose.TRANSPOSE), over, Blend(mode))
        texture = atlas.texture(self._context, results.size)
        atlas.write(texture, results)
        return texture
