"""What views and screens draw and play with: canvas, theme, widgets, stage, effects and audio."""

import sys

import pyglet

pyglet.options.debug_gl = False  # By default it checks for an error after every OpenGL call, which is slow.
pyglet.options.shadow_window = False  # As Arcade sets it; but a sound may be imported before Arcade is.
pyglet.options.search_local_libs = False  # It would load a library from a pack that is the working directory.

# We decode sounds and pictures ourselves. pyglet would spend a tenth of the launch looking for its decoders.
for _name in ("media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2"):
    sys.modules.setdefault(f"pyglet.{_name}", None)  # type: ignore[arg-type]
