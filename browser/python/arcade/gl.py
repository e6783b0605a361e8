"""Stands in for Arcade's OpenGL objects, on WebGL 2."""

import contextlib
from collections.abc import Iterator, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple

import js
from pyodide.ffi import to_js

gl = js.page.gl
DESKTOP_HEADER, WEB_HEADER = "#version 330", "#version 300 es\nprecision highp float;"


class Texture2D:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = self.width, self.height = size
        self.filter: tuple[int, ...] = gl.LINEAR, gl.LINEAR
        self._filter_in_use: tuple[int, ...] = ()
        self.handle = gl.createTexture()
        self.use(0)
        gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, *size)
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)

    def use(self, unit: int) -> None:
        gl.activeTexture(gl.TEXTURE0 + unit)
        gl.bindTexture(gl.TEXTURE_2D, self.handle)
        if self.filter != self._filter_in_use:
            self._filter_in_use = self.filter
            gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, self.filter[0])
            gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, self.filter[1])

    def __del__(self) -> None:
        gl.deleteTexture(self.handle)


class Framebuffer:
    """One with no texture is the canvas."""

    def __init__(self, context: "ArcadeContext", color_attachments: list[Texture2D]) -> None:
        self._context, self.color_attachments = context, color_attachments
        self.is_default = not color_attachments
        self.size = self.width, self.height = (0, 0) if self.is_default else color_attachments[0].size
        self._viewport = 0, 0, *self.size
        self._handle = None if self.is_default else gl.createFramebuffer()
        for texture in color_attachments:
            with self.activate():
                gl.framebufferTexture2D(
                    gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture.handle, 0
                )

    @property
    def viewport(self) -> tuple[int, int, int, int]:
        return self._viewport

    @viewport.setter
    def viewport(self, box: tuple[int, int, int, int]) -> None:
        self._viewport = box
        gl.viewport(*box)

    def clear(self, color: tuple[int, int, int]) -> None:
        gl.clearColor(*(level / 255 for level in color), 1)
        gl.clear(gl.COLOR_BUFFER_BIT)

    def use(self) -> None:
        self._context.active_framebuffer = self
        gl.bindFramebuffer(gl.FRAMEBUFFER, self._handle)
        gl.viewport(*self._viewport)

    @contextlib.contextmanager
    def activate(self) -> Iterator[None]:
        before = self._context.active_framebuffer
        self.use()
        try:
            yield
        finally:
            before.use()

    def __del__(self) -> None:
        gl.deleteFramebuffer(self._handle)


class Program:
    def __init__(self, vertex_shader: str, fragment_shader: str) -> None:
        self._handle = gl.createProgram()
        self._sources = {gl.VERTEX_SHADER: vertex_shader, gl.FRAGMENT_SHADER: fragment_shader}
        self._is_linked = False
        self._wanted: dict[str, Any] = {}
        self._sent: dict[str, Any] = {}

    def __setitem__(self, uniform: str, value: float | tuple[float, ...]) -> None:
        self._wanted[uniform] = value

    def use(self, attributes: Sequence[str]) -> None:
        if not self._is_linked:
            self._link(attributes)
        gl.useProgram(self._handle)
        for name, value in self._wanted.items() - self._sent.items():
            place, setter = self._uniforms[name]
            setter(place, *(value if isinstance(value, tuple) else [value]))
        self._sent = dict(self._wanted)

    def _link(self, attributes: Sequence[str]) -> None:
        for kind, source in self._sources.items():
            shader = gl.createShader(kind)
            gl.shaderSource(shader, source.replace(DESKTOP_HEADER, WEB_HEADER))
            gl.compileShader(shader)
            gl.attachShader(self._handle, shader)
        for index, name in enumerate(attributes):
            gl.bindAttribLocation(self._handle, index, name)
        gl.linkProgram(self._handle)
        if not gl.getProgramParameter(self._handle, gl.LINK_STATUS):
            raise RuntimeError(gl.getProgramInfoLog(self._handle))
        setters = {gl.FLOAT: gl.uniform1f, gl.FLOAT_VEC4: gl.uniform4f}
        setters |= {gl.BOOL: gl.uniform1i, gl.SAMPLER_2D: gl.uniform1i}
        count = gl.getProgramParameter(self._handle, gl.ACTIVE_UNIFORMS)
        self._uniforms = {
            each.name: (gl.getUniformLocation(self._handle, each.name), setters[each.type])
            for each in (gl.getActiveUniform(self._handle, index) for index in range(count))
        }
        self._is_linked = True


class Buffer:
    """The game has only one, so it stays bound."""

    def __init__(self) -> None:
        gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer())

    def orphan(self, size: int) -> None:
        """Each write replaces the whole buffer."""

    def write(self, data: bytes) -> None:
        gl.bufferData(gl.ARRAY_BUFFER, to_js(data), gl.STREAM_DRAW)


class BufferDescription(NamedTuple):
    buffer: Buffer
    formats: str
    """Such as "2f 4f1": two floats, and then four bytes that stand for 0 to 1."""
    attributes: Sequence[str]
    instanced: bool


class Geometry:
    """The game has only one, so it stays bound."""

    def __init__(self, layout: BufferDescription, mode: int) -> None:
        self._attributes, self._mode = layout.attributes, mode
        fields = [(int(each[0]), int(each[2:] or 4)) for each in layout.formats.split()]
        stride, offset = sum(count * size for count, size in fields), 0
        for index, (count, size) in enumerate(fields):
            gl.enableVertexAttribArray(index)
            gl.vertexAttribPointer(
                index, count, gl.UNSIGNED_BYTE if size == 1 else gl.FLOAT, True, stride, offset
            )
            gl.vertexAttribDivisor(index, layout.instanced)
            offset += count * size

    def render(self, program: Program, vertices: int, instances: int) -> None:
        program.use(self._attributes)
        gl.drawArraysInstanced(self._mode, 0, vertices, instances)


class ArcadeContext:
    NEAREST, LINEAR, CLAMP_TO_EDGE, TRIANGLES = gl.NEAREST, gl.LINEAR, gl.CLAMP_TO_EDGE, gl.TRIANGLES
    BLEND, ONE, ONE_MINUS_SRC_ALPHA = gl.BLEND, gl.ONE, gl.ONE_MINUS_SRC_ALPHA
    BLEND_DEFAULT = gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA

    def __init__(self) -> None:
        self.info = SimpleNamespace(MAX_TEXTURE_SIZE=gl.getParameter(gl.MAX_TEXTURE_SIZE))
        self.active_framebuffer = Framebuffer(self, [])
        self.blend_func: tuple[int, ...] = ()

    @property
    def viewport(self) -> tuple[int, int, int, int]:
        return self.active_framebuffer.viewport

    def texture(self, size: tuple[int, int], wrap_x: int, wrap_y: int) -> Texture2D:
        return Texture2D(size)

    def framebuffer(self, color_attachments: list[Texture2D]) -> Framebuffer:
        return Framebuffer(self, color_attachments)

    def program(self, vertex_shader: str, fragment_shader: str) -> Program:
        return Program(vertex_shader, fragment_shader)

    def buffer(self, reserve: int, usage: str) -> Buffer:
        return Buffer()

    def geometry(self, content: list[BufferDescription], mode: int) -> Geometry:
        (layout,) = content
        return Geometry(layout, mode)

    @contextlib.contextmanager
    def enabled_only(self, *flags: int) -> Iterator[None]:
        if self.BLEND in flags:
            gl.enable(self.BLEND)
            gl.blendFuncSeparate(*self.blend_func)
        else:
            gl.disable(self.BLEND)
        yield

    def flush(self) -> None:
        """The browser decides when to draw."""
