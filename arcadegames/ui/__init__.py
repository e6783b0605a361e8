"""What views and screens draw and play with: canvas, theme, widgets, stage, effects and audio."""

import pyglet

# These are read as Arcade is imported.
pyglet.options.debug_gl = False  # By default it checks for an error after every OpenGL call, which is slow.
pyglet.options.shadow_window = False  # As Arcade sets it; but parts of pyglet are imported before Arcade is.
pyglet.options.search_local_libs = False  # It would load a library from a pack that is the working directory.
pyglet.options.audio = ("silent",)  # We play through miniaudio, so pyglet need open no device.
