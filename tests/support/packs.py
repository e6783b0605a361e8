"""Small packs, as folders and as zips made by hand."""

import warnings
import zipfile

from tests.support.maps import write_block
from tests.support.tiled import write


def write_pack(folder, *names, toml=None):
    """A quick level for each name."""
    for name in names:
        write_block(folder, file=name, duration=1)
    if toml is not None:
        write(folder / "pack.toml", toml)
    return folder


def members_of(folder, top=""):
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [(top + path.relative_to(folder).as_posix(), path.read_bytes()) for path in files]


def write_zip(path, members, method=zipfile.ZIP_DEFLATED):
    """Each member is a name or a ZipInfo, and its bytes. A name is stored as it is, on any system."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive, warnings.catch_warnings(action="ignore"):
        for name, data in members:
            info = name
            if isinstance(name, str):
                info = zipfile.ZipInfo()
                info.filename = name
            archive.writestr(info, data, method)
    return path


def zipped(folder):
    return write_zip(folder.with_name(f"{folder.name}.zip"), members_of(folder))


def write_wordy_pack(folder):
    """A zip with every text as long as it may be, and awkward."""
    texts = {
        "title": "W" * 80,
        "author": "Жук {0} %s <b>\\u202e\\n" * 7,
        "license": "L" * 120,
        "version": "9" * 40,
        "description": "Дождь идёт. " * 9 + "雨の日" * 290,
    }
    toml = "".join(f'{name} = "{text}"\n' for name, text in texts.items())
    return zipped(write_pack(folder, "a.tmx", toml=toml))


def snapshot(folder):
    return dict(members_of(folder))
