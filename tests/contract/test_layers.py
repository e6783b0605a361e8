import re
from pathlib import Path

from arcadegames.games import GAMES

ROOT = Path(__file__).parents[2]


def test_no_shared_code_names_a_game():
    names = "|".join(game.name.replace("-", ".?") for game in GAMES)
    files = [path for folder in ("arcadegames", "editor") for path in (ROOT / folder).rglob("*.py")]
    shared = [path for path in files if not path.is_relative_to(ROOT / "arcadegames/games")]
    assert len(shared) > 100
    assert [path for path in shared if re.search(names, path.read_text(encoding="utf-8"), re.I)] == []
