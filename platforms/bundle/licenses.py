"""The licences of all that is in a bundle."""

import json
import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from platforms.bundle.places import ROOT

LICENSE_FILE = re.compile("licen[cs]e|copying", re.IGNORECASE)
# These come inside other packages, without their notices or with a wrong one.
CHIPMUNK = "Copyright (c) 2007-2015 Scott Lembcke and Howling Moon Software"
FONTS = {
    "font-fredoka-one": 'Copyright (c) 2011 Milena B Brandao, with Reserved Font Name "Fredoka"',
    "font-liberation": "Digitized data copyright (c) 2010 Google Corporation\n"
    "Copyright (c) 2012 Red Hat, Inc.",
}


def dependencies(name: str = "arcadegames") -> list[Distribution]:
    """Those that an install brings on this system, at any depth."""
    found: dict[str, Distribution] = {}
    for requirement in map(Requirement, distribution(name).requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            found |= {
                each.name: each for each in (distribution(requirement.name), *dependencies(requirement.name))
            }
    return list(found.values())


def licenses(bundle: Path) -> dict[str, str]:
    """The text of each, by the name of what it covers."""
    own = _read(ROOT / "LICENSE")
    texts = {
        "arcadegames": own,
        "chipmunk2d": f"{CHIPMUNK}\n\n{own[own.index('Permission') :]}",
        "python": _of_python(),
        **font_licenses(),
        **dict(_of_conda_libraries(bundle)),
    }
    packages = [*dependencies(), distribution("pyinstaller")]
    return texts | {each.name.lower(): _of_package(each) for each in packages if each.name not in texts}


def font_licenses() -> dict[str, str]:
    text = _read(Path(str(distribution("font-fredoka-one").locate_file("font_fredoka_one/files/OFL.txt"))))
    return {name: f"{notice}\n\n{text[text.index('This Font') :]}" for name, notice in FONTS.items()}


def _of_package(package: Distribution) -> str:
    files = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    texts = [_read(Path(file.locate())) for file in files if LICENSE_FILE.match(file.name)]
    text = "\n\n".join(texts or package.metadata.get_all("License") or ())
    if "copyright" not in text.lower():
        sys.exit(f"{package.name} comes without the text of its licence; add it in {__file__}")
    return text


def _of_python() -> str:
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for file in Path(folder).glob("LICENSE*.txt"):
            return _read(file)
    sys.exit("This Python comes without its LICENSE.txt; build with another.")


def _of_conda_libraries(bundle: Path) -> Iterator[tuple[str, str]]:
    """Python's own text covers its libraries, unless it is conda's, which has them as packages."""
    bundled = {
        path.name.lower() for path in bundle.rglob("*") if {".dll", ".so", ".dylib"} & set(path.suffixes)
    }
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if any(Path(file).name.lower() in bundled for file in package["files"]):
            folder = Path(package["extracted_package_dir"], "info/licenses")
            files = [
                file for file in sorted(folder.rglob("*")) if file.is_file() and file.suffix.lower() != ".rtf"
            ]
            if not files:
                sys.exit(f"The licence of {package['name']} is not in {folder}")
            yield package["name"], "\n\n".join(map(_read, files))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
