"""The desktop program: the window, its screens, the devices and the saves."""

import arcadegames.ui  # noqa: F401 (it sets pyglet's options, which must come before Arcade)
