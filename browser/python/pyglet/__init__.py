"""Stands in for the parts of pyglet that the game uses. The build adds its `window.key` and `image.atlas`."""

from types import SimpleNamespace

from pyglet import display, gl, image, input, window

__all__ = ["compat_platform", "display", "gl", "image", "input", "options", "window"]

compat_platform = "emscripten"
options = SimpleNamespace(headless=False)
