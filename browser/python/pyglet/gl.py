"""Stands in for the OpenGL functions that the game calls by name."""

import ctypes

import js
from PIL import Image
from pyodide.ffi import to_js

gl = js.page.gl
GL_TEXTURE_2D, GL_RGBA, GL_UNSIGNED_BYTE, GL_VIEWPORT = gl.TEXTURE_2D, gl.RGBA, gl.UNSIGNED_BYTE, gl.VIEWPORT
GL_BGRA = 0x80E1
GLint = ctypes.c_int
Config = object
glCopyTexSubImage2D = gl.copyTexSubImage2D


def glTexImage2D(*arguments: object) -> None:
    """The game calls this to put a texture in BGRA order, which WebGL lacks."""


def glTexSubImage2D(
    target: int, level: int, x: int, y: int, width: int, height: int, order: int, kind: int, data: bytes
) -> None:
    if order == GL_BGRA:
        data = Image.frombytes("RGBA", (width, height), data, "raw", "BGRA").tobytes()
    gl.texSubImage2D(target, level, x, y, width, height, GL_RGBA, kind, to_js(data))


def glGetIntegerv(name: int, values: "ctypes.Array[GLint]") -> None:
    values[:] = list(gl.getParameter(name))
