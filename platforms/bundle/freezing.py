"""What PyInstaller puts into a bundle. This runs inside it, from the spec file."""

import importlib.metadata
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from platforms.bundle.licenses import dependencies
from platforms.bundle.places import ICON, SITE, SYSTEM, VERSION

UNUSED = [
    *("ssl", "_ssl", "_hashlib"),  # OpenSSL. hashlib has its own SHA-256.
    *("sqlite3", "tkinter", "curses", "readline", "_uuid"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk"),
]
PARTS_OF_WINDOWS = "api-ms-win-", "ucrtbase"


def freeze() -> None:
    program = _analysis("program", _pyglet_modules())
    # Only Windows tells programs with a console from those without, and so needs one of each.
    executables = [_executable(program, "arcadegames", console=SYSTEM != "macos")]
    if SYSTEM == "windows":
        executables.append(_executable(_analysis("launcher", []), "Play arcadegames", console=False))
    if SYSTEM == "linux":  # A newer system's graphics driver would fail with our copies of its libraries.
        program.exclude_system_libraries()
    binaries = [each for each in program.binaries if not each[0].lower().startswith(PARTS_OF_WINDOWS)]
    folder = COLLECT(*executables, binaries, program.datas, _own_data(), name="arcadegames")
    if SYSTEM == "macos":
        # The launcher has no event loop, so its Dock icon would look stuck. pyglet gives the game its own.
        plist = {"LSUIElement": True}
        BUNDLE(folder, name="arcadegames.app", icon=str(ICON), version=VERSION, info_plist=plist)


def _analysis(script: str, hidden_imports: list[str]) -> Any:
    return Analysis(
        [str(SITE / f"arcadegames_editor/bundle/{script}.py")],
        pathex=[str(SITE)],
        hookspath=[str(Path(__file__).parent)],
        hiddenimports=hidden_imports,
        excludes=[*UNUSED, *_other_packages()],
    )


def _executable(analysis: Any, name: str, *, console: bool) -> Any:
    icon = str(ICON) if SYSTEM == "windows" else None
    code = PYZ(analysis.pure)
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


def _own_data() -> list[tuple[str, str, str]]:
    """All of the two wheels that is not code, and the display face."""
    files = {path.relative_to(SITE): path for path in SITE.rglob("*") if path.is_file()}
    for file in importlib.metadata.files("font-fredoka-one") or ():
        if file.suffix == ".ttf":
            files[Path(file)] = Path(file.locate())
    return [(str(name), str(path), "DATA") for name, path in files.items() if ".py" not in name.suffix]


def _pyglet_modules() -> list[str]:
    """pyglet imports its parts by name, as they are used."""
    files = (file for file in importlib.metadata.files("pyglet") or () if file.suffix == ".py")
    return [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]


def _other_packages() -> list[str]:
    """What is installed here and is no dependency, such as NumPy, which Pillow would bring along."""
    wanted = {"arcadegames", *(each.name for each in dependencies())}
    owners = importlib.metadata.packages_distributions()
    return [package for package, names in owners.items() if wanted.isdisjoint(names)]
