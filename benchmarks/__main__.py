"""Prints the table: python -m benchmarks [NAME...]. It exits with 1 if a limit is passed."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import arcadegames
import arcadegames_editor
from benchmarks import beaches, game, hard_maps, mines, streets, tools
from benchmarks.measure import Row


def show(row: Row) -> bool:
    met = row.figure <= row.limit
    ours, theirs = (f"{value:.3g} {row.unit}" if value else "" for value in (row.ours, row.theirs))
    ratio, limit = (f"1/{1 / v:.0f}" if v < 0.05 else f"{v:.2f}×" for v in (row.figure, row.limit))
    if row.theirs is None:
        ratio, limit = "", f"{row.limit} {row.unit}"
    print(f"{row.name:<58}{ours:>10}{theirs:>10}{ratio:>8}{limit:>9}{'' if met else '  MISSED'}", flush=True)
    return met


def main(wanted: list[str], scratch: Path) -> bool:
    groups: dict[str, Callable[[], Iterator[Row]]] = {
        "frames": game.frames,
        "launch": game.launch,
        "screens": lambda: game.screens(scratch),
        "export": lambda: game.export(scratch),
        "rules": game.rules,
        "validate": lambda: tools.validate(scratch),
        "preview": lambda: tools.preview(scratch),
        "growth": lambda: tools.growth(scratch),
        "mines": lambda: mines.hard_mines(scratch),
        "beaches": lambda: hard_maps.judged(beaches.cases(), scratch),
        "streets": lambda: hard_maps.judged(streets.cases(), scratch),
    }
    if not set(wanted) <= set(groups):
        sys.exit(f"Choose from: {', '.join(groups)}.")
    if missing := [name for name in ("Xvfb", "tiled", "tmxrasterizer") if not shutil.which(name)]:
        sys.exit(f"The benchmarks need {' and '.join(missing)}.")
    for package in (arcadegames, arcadegames_editor):  # As pip leaves an installed package, and our peers.
        compileall.compile_dir(package.__path__[0], quiet=1)
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        os.environ |= {
            "DISPLAY": f":{server.stdout.readline().strip() if server.stdout else ''}",
            "LP_NUM_THREADS": "0",
            "PYGLET_AUDIO": "silent",
            "QT_QPA_PLATFORM": "offscreen",
            **dict.fromkeys(("ARCADEGAMES_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(scratch)),
        }
        try:
            print(f"{'':<58}{'Ours':>10}{'Against':>10}{'Ratio':>8}{'At most':>9}")
            met = [show(row) for name in wanted or groups for row in groups[name]()]
        finally:
            server.terminate()
    return all(met)


with tempfile.TemporaryDirectory() as folder:
    sys.exit(0 if main(sys.argv[1:], Path(folder)) else 1)
