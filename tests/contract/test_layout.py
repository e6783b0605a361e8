"""The shape of the source tree."""

from collections import Counter
from pathlib import Path

from arcadegames.games import GAMES

ROOT = Path(__file__).parents[2]
CODE = ("arcadegames", "editor", "assets/source", "benchmarks", "platforms", "tests")
FILES_SIDE_BY_SIDE = 20


def test_no_folder_has_too_many_python_files_side_by_side():
    counts = Counter(path.parent for top in CODE for path in (ROOT / top).rglob("*.py"))
    assert counts[ROOT / "arcadegames"]
    assert {str(folder): count for folder, count in counts.items() if count > FILES_SIDE_BY_SIDE} == {}


def test_the_games_have_the_same_top_level_names_and_a_generator_only_if_they_make_levels():
    layouts = []
    for game in GAMES:
        folder = ROOT / "arcadegames/games" / game.name.replace("-", "_")
        names = {path.relative_to(folder).parts[0] for path in folder.rglob("*.py")}
        assert ("generator" in names) == bool(game.generator)
        layouts.append(sorted(names - {"generator"}))
    assert layouts == [layouts[0]] * len(GAMES)
