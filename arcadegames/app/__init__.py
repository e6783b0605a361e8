"""The desktop program: window, screens, controls, audio and saves."""

import pyglet

pyglet.options.debug_gl = False  # By default it checks for an error after every OpenGL call, which is slow.
