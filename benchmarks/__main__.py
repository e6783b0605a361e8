"""Prints the table: python -m benchmarks [PART...]. It exits with 1 if a limit is missed."""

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
from benchmarks import beaches, game, mines, streets, tools, verdicts, web, workbench
from benchmarks.measure import Row

PARTS: dict[str, Callable[[Path], Iterator[Row]]] = {
    "frames": game.frames,
    "launch": game.launch,
    "rules": game.rules,
    "verdicts": verdicts.shipped,
    "validate": tools.validate,
    "preview": tools.preview,
    "growth": tools.growth,
    "workbench": workbench.rows,
    "web": web.rows,
    "mines": lambda scratch: verdicts.hardest(mines.cases(), scratch),
    "beaches": lambda scratch: verdicts.hardest(beaches.cases(), scratch),
    "streets": lambda scratch: verdicts.hardest(streets.cases(), scratch),
    "long-play": game.long_play,
}
"""Each part is given a scratch folder."""
LINE = "{:<62}{:>10}{:>10}{:>8}{:>9}  {}"


def show(row: Row) -> None:
    ours, theirs, ratio, limit = f"{row.ours:.3g} {row.unit}", "", "", ""
    if row.theirs is not None:
        theirs, ratio = f"{row.theirs:.3g} {row.unit}", _as_ratio(row.figure)
    if row.limit is not None:
        limit = f"{row.limit} {row.unit}" if row.theirs is None else _as_ratio(row.limit)
    print(
        LINE.format(row.name, ours, theirs, ratio, limit, "" if row.is_met else "MISSED").rstrip(), flush=True
    )


def _as_ratio(ratio: float) -> str:
    return f"1/{1 / ratio:.0f}" if ratio < 0.05 else f"{ratio:.2f}×"


def main(wanted: list[str], scratch: Path) -> bool:
    """Runs the parts on a display of their own, and says whether every limit was met."""
    if not set(wanted) <= set(PARTS):
        sys.exit(f"Choose from: {', '.join(PARTS)}.")
    if missing := [name for name in ("Xvfb", "tiled", "tmxrasterizer") if not shutil.which(name)]:
        sys.exit(f"The benchmarks need {' and '.join(missing)}.")
    for package in (arcadegames, arcadegames_editor):  # pip compiles a package as it installs it.
        compileall.compile_dir(package.__path__[0], quiet=1)
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        os.environ |= {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "LP_NUM_THREADS": "0",
            "QT_QPA_PLATFORM": "offscreen",
            **dict.fromkeys(("ARCADEGAMES_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(scratch)),
        }
        print(LINE.format("", "Ours", "Against", "Ratio", "At most", "").rstrip())
        rows = []
        try:
            for name in wanted or PARTS:
                for row in PARTS[name](scratch):
                    show(row)
                    rows.append(row)
        finally:
            server.terminate()
    return all(row.is_met for row in rows)


with tempfile.TemporaryDirectory() as folder:
    sys.exit(0 if main(sys.argv[1:], Path(folder)) else 1)
