"""Packs of levels: a folder or a zip, how one is zipped, and those that the player has installed."""

from .pack import PACK_FILE, Pack, PackError
from .reading import bundled_packs, find_pack, load_pack, packs_in, read_pack
from .shelf import Installed, install_pack, installed_packs, remove_pack
from .zipping import zip_pack

__all__ = [
    "PACK_FILE",
    "Installed",
    "Pack",
    "PackError",
    "bundled_packs",
    "find_pack",
    "install_pack",
    "installed_packs",
    "load_pack",
    "packs_in",
    "read_pack",
    "remove_pack",
    "zip_pack",
]
