"""Programs that some tests need."""

import os
import shutil
import sys

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals, limits or display")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="is about Windows")


def need(*programs):
    """Skips the test where a program is missing; in CI on Linux, where it should be there, fails it."""
    missing = [name for name in programs if not shutil.which(name)]
    if missing:
        reason = f"needs {' and '.join(missing)}"
        if os.environ.get("CI") == "true" and sys.platform == "linux":
            pytest.fail(reason)
        pytest.skip(reason, allow_module_level=True)


def need_opengl():
    """On Linux, Xvfb stands for it. Elsewhere the desktop serves, but GitHub's has no OpenGL 3.3."""
    if sys.platform == "linux":
        need("Xvfb")
    elif os.environ.get("CI") == "true":
        pytest.skip("needs OpenGL 3.3", allow_module_level=True)
