from tests.support.tools import need

need("Xvfb")  # Before the tests import Arcade, which fails where there is no OpenGL.
