from tests.support.tools import need_opengl

need_opengl()  # Before the tests import Arcade, which fails where there is no OpenGL.
