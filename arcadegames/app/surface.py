"""What Arcade's window does not let us ask of pyglet's."""

from typing import Any

import pyglet


class Surface(pyglet.window.Window):  # type: ignore[misc]
    """List it after Arcade's window among a class's bases, and it stands between that and pyglet's."""

    def __init__(self, *, config: pyglet.gl.Config, **options: Any) -> None:
        # Nothing here has depth, and software OpenGL takes its quick way only without these buffers.
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, file_drops=True, **options)
