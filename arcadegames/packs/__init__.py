"""Packs of levels: reading one from a folder or a zip, zipping one, and those that a player has installed."""

from .installing import Installed, install_pack, remove_pack
from .loading import check_pack, load_pack
from .pack import PACK_FILE, Pack, PackError
from .reading import bundled_packs, find_pack, packs_in, read_pack
from .slots import installed_packs, progress_id
from .zipping import zip_pack
