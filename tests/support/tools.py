"""Programs that some tests need."""

import os
import shutil

import pytest


def need(*programs):
    """Skips the test where a program is missing; in CI, where it should be there, fails it."""
    missing = [name for name in programs if not shutil.which(name)]
    if missing:
        reason = f"needs {' and '.join(missing)}"
        if os.environ.get("CI") == "true":
            pytest.fail(reason)
        pytest.skip(reason, allow_module_level=True)
