"""Where a bundle is made from and put together, and what it is called."""

import platform
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"arcadegames-{VERSION}-{SYSTEM}-{platform.machine().lower().replace('amd64', 'x86_64')}"
# A zip would lose the links, and the right to run the program.
ARCHIVE = ROOT / "dist" / f"{NAME}.{'zip' if SYSTEM == 'windows' else 'tar.gz'}"
ICON = ROOT / "assets/bundle-icon.png"
WORK = ROOT / "build" / f"bundle-{SYSTEM}"
SITE = WORK / "site"
"""The wheel, unpacked. A bundle is made from it, and so holds what an install does."""
