"""Builds every picture and sound, or with NAME only some: `python assets/source/build.py [NAME ...]`.

A NAME is a folder beside this file, such as `candy_rush`, or a piece of a built file's path, such as `ninja`.
"""

import sys
from pathlib import Path

import candy_rush
import fruit_jam
import interface
import lucky_rat
import sound
import wiring
from kit.png import Picture
from sound.mixing import Sound

ASSETS = Path(__file__).parents[1]
PARTS = {part.__name__: part for part in (candy_rush, fruit_jam, interface, lucky_rat, sound, wiring)}


def main(names: list[str]) -> None:
    assets = [(name, asset) for name, part in PARTS.items() for asset in part.assets()]
    chosen: dict[str, Picture | Sound] = {}
    for name in names or PARTS:
        found = {asset.path: asset for part, asset in assets if name == part}
        found = found or {asset.path: asset for _, asset in assets if name in asset.path}
        if not found:
            sys.exit(f'"{name}" is in the path of no picture or sound, and is none of: {", ".join(PARTS)}.')
        chosen |= found
    for path, asset in chosen.items():
        target = ASSETS / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(asset.render())
        print(path)


if __name__ == "__main__":
    main(sys.argv[1:])
