"""Builds every picture and sound: `python assets/source/build.py [PART [NAME]]`.

A part is a package beside this file with a function `assets()`. NAME keeps the files whose path holds it.
"""

import importlib
import sys
from pathlib import Path

SOURCE = Path(__file__).parent


def build(part: str, wanted: str) -> None:
    for asset in importlib.import_module(part).assets():
        if wanted in asset.path:
            target = SOURCE.parent / asset.path
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(asset.render())
            print(asset.path)


def main(part: str = "", wanted: str = "") -> None:
    parts = sorted(path.parent.name for path in SOURCE.glob("*/__init__.py"))
    if part and part not in parts:
        sys.exit(f"There is no part called {part}. Choose from: {', '.join(parts)}.")
    for name in [part] if part else parts:
        build(name, wanted)


if __name__ == "__main__":
    main(*sys.argv[1:3])
