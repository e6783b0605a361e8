import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import platformdirs
from filelock import FileLock
from hatchling.builders.wheel import WheelBuilder

from arcadegames_editor.website.making import BUILT_FROM, code_digest
from platforms.bundle.licenses import font_licenses
from platforms.bundle.places import ROOT, VERSION

HERE = Path(__file__).parent
RECIPE = [HERE / name for name in ("libraries.sh", "packages.txt", "sources.sha256")]
TOOLS = "micromamba", "apt-get", "xz"
UNUSED_IN_STDLIB = "_pyrepl", "doctest", "imaplib", "mailbox", "pdb", "pydoc", "unittest", "wsgiref", "xmlrpc"


def libraries() -> Path:
    """What `libraries.sh` builds. That takes some minutes, so it is kept for as long as its recipe holds."""
    recipe = hashlib.sha256(b"".join(path.read_bytes() for path in RECIPE)).hexdigest()[:16]
    folder = platformdirs.user_cache_path("arcadegames-web", ensure_exists=True) / recipe
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "done").exists():
            if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
                sys.exit(f"Building the browser's runtime needs {' and '.join(missing)}.")
            print(f"Building the browser's libraries in {folder}. It takes some minutes, once.", flush=True)
            shutil.rmtree(folder, ignore_errors=True)
            if subprocess.run([HERE / "libraries.sh", folder]).returncode:
                sys.exit("The browser's libraries could not be built.")
            (folder / "done").touch()
    return folder


def zip_compiled(python: Path, folder: Path, target: Path, *options: str) -> None:
    """Zips a folder with bytecode in place of its sources, which saves the browser seconds."""
    command = [str(python), "-m", "compileall", "-q", "-b", "--invalidation-mode=unchecked-hash"]
    subprocess.run(
        [*command, *options, "-s", folder, folder], check=True, env=os.environ | {"PYTHONHASHSEED": "0"}
    )
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            if path.suffix not in (".py", ".pyi"):
                member = zipfile.ZipInfo(path.relative_to(folder).as_posix())
                archive.writestr(member, path.read_bytes(), zipfile.ZIP_DEFLATED)


def fill_package(built: Path, work: Path, package: Path) -> None:
    site = package / "site"
    python, code, stdlib = built / "python/bin/python", work / "code", work / "stdlib"
    caches = shutil.ignore_patterns("__pycache__", ".*")
    shutil.copytree(built / "fonts", package / "later/arcade/resources/system/fonts/ttf/Liberation")
    for folder in (built / "pyodide", ROOT / "browser/page"):
        shutil.copytree(folder, site, ignore=caches, dirs_exist_ok=True)
    for folder in (built / "packages", ROOT / "browser/python"):
        shutil.copytree(folder, code, ignore=caches, dirs_exist_ok=True)
    shutil.copytree(ROOT / "arcadegames", code / "arcadegames", ignore=caches)
    zip_compiled(python, code, site / "code.zip")
    with zipfile.ZipFile(site / "python_stdlib.zip") as archive:
        archive.extractall(
            stdlib, [name for name in archive.namelist() if not name.startswith(UNUSED_IN_STDLIB)]
        )
    zip_compiled(python, stdlib, site / "python_stdlib.zip", "-o", "2")
    texts = {"arcadegames": (ROOT / "LICENSE").read_text(encoding="utf-8"), **font_licenses()}
    texts |= {path.stem: path.read_text("utf-8", "replace") for path in sorted(built.glob("licenses/*"))}
    notices = "\n\n".join(f"==== {name}\n\n{text}" for name, text in texts.items())
    (site / "licenses.txt").write_text(notices, encoding="utf-8")


def main() -> None:
    built = libraries()
    for old in ROOT.glob("dist/arcadegames_web-*.whl"):
        old.unlink()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        package = work / "arcadegames_web"
        fill_package(built, work, package)
        (package / BUILT_FROM).write_text(code_digest(), encoding="utf-8")
        project = {
            "name": package.name,
            "version": VERSION,
            "description": "What `arcadegames export` needs.",
        }
        config = {"project": project, "tool": {"hatch": {"build": {"packages": [package.name]}}}}
        for wheel in WheelBuilder(folder, config=config).build(
            directory=str(ROOT / "dist"), versions=["standard"]
        ):
            print(f"{Path(wheel).relative_to(ROOT)}: {Path(wheel).stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
