import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__

from arcadegames_editor.website.making import BUILT_FROM, code_digest
from platforms.bundle.licenses import licenses
from platforms.bundle.places import ARCHIVE, ICON, NAME, ROOT, SITE, SYSTEM, VERSION, WORK

HERE = Path(__file__).parent
LARGEST = 60_000_000
STARTS = {
    "windows": ("Play arcadegames.exe", "arcadegames.exe"),
    "macos": ("arcadegames.app", "arcadegames.app/Contents/MacOS/arcadegames"),
    "linux": ("arcadegames", "./arcadegames"),
}
"""What a player opens, and what a designer types."""


def unpack_wheel() -> None:
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", WORK], cwd=ROOT, check=True
    )
    shutil.unpack_archive(next(WORK.glob("*.whl")), SITE, "zip")


def unpack_web_runtime() -> None:
    wheel = next(ROOT.glob(f"dist/arcadegames_web-{VERSION}-*.whl"), None)
    if wheel is None:
        sys.exit("A bundle holds the browser's runtime, whose wheel is not in dist/. Run: make web")
    shutil.unpack_archive(wheel, SITE, "zip")
    if (SITE / "arcadegames_web" / BUILT_FROM).read_text(encoding="utf-8") != code_digest():
        sys.exit(f"{wheel.name} was built from other code. Run: make web")


def freeze() -> Path:
    """Returns the folder that a player gets."""
    places = [f"--distpath={WORK / 'frozen'}", f"--workpath={WORK / 'steps'}"]
    PyInstaller.__main__.run([str(HERE / "arcadegames.spec"), "--log-level=WARN", *places])
    folder = WORK / "arcadegames"
    if SYSTEM == "macos":
        folder.mkdir()
        (WORK / "frozen/arcadegames.app").rename(folder / "arcadegames.app")
    else:
        (WORK / "frozen/arcadegames").rename(folder)
    return folder


def strip(folder: Path) -> None:
    """Debugging symbols can be a fifth of the archive. Pillow's libraries do not survive losing them."""
    libraries = [path for path in folder.rglob("*.so*") if path.resolve().parent.name != "pillow.libs"]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)


def add_papers(folder: Path) -> None:
    game, tools = STARTS[SYSTEM]
    readme = (HERE / "README.txt").read_text(encoding="utf-8").format(version=VERSION, game=game, tools=tools)
    (folder / "README.txt").write_text(readme, encoding="utf-8")
    shutil.copy(ICON, folder / "icon.png")
    (folder / "licenses").mkdir()
    for name, text in licenses(folder).items():
        (folder / f"licenses/{name}.txt").write_text(text, encoding="utf-8")


def main() -> None:
    ARCHIVE.unlink(missing_ok=True)
    if WORK.exists():
        shutil.rmtree(WORK)
    unpack_wheel()
    unpack_web_runtime()
    folder = freeze()
    if SYSTEM == "linux":
        strip(folder)
    add_papers(folder)
    kind = "zip" if ARCHIVE.suffix == ".zip" else "gztar"
    shutil.make_archive(str(ARCHIVE.with_name(NAME)), kind, WORK, folder.name)
    size = ARCHIVE.stat().st_size
    print(f"{ARCHIVE.relative_to(ROOT)}: {size / 1e6:.1f} MB")
    if size > LARGEST:
        sys.exit(f"That is over the limit of {LARGEST / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
