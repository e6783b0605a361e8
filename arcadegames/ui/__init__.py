"""What views and screens draw and play with: canvas, theme, widgets, stage, effects and audio."""

import pyglet

pyglet.options.debug_gl = False  # By default it checks for an error after every OpenGL call, which is slow.
