"""The workspaces that earlier releases' `init` made; by default the first's."""

import shutil
import zipfile
from pathlib import Path

from arcadegames.files import ASSETS

SAMPLES = Path(__file__).parents[1] / "samples"


def released_workspace(folder, sample="maps-1.zip"):
    """Its maps are stored. Its pictures are today's, since a shipped tile or backdrop never changes."""
    with zipfile.ZipFile(SAMPLES / sample) as archive:
        archive.extractall(folder)
    for name in ("tiles", "backdrops"):
        shutil.copytree(ASSETS / name, folder / "assets" / name)
    return folder
