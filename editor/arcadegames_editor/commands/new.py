from pathlib import Path

import click

from arcadegames.engine.chance import fresh_seed
from arcadegames.games import GAMES
from arcadegames.levels.workspace import find_workspace
from arcadegames.modes.collection import Collection
from arcadegames.modes.supply import HARDEST
from arcadegames.text import as_argument, key, one_of, quoted, suggestion
from arcadegames_editor.console import UsageProblem, say
from arcadegames_editor.options import Seed
from arcadegames_editor.workspace.starter import starter
from arcadegames_editor.workspace.writing import create_file

NAMES = [game.name for game in GAMES]
GENERATED = one_of(game.name for game in GAMES if game.generator)


@click.command(epilog=f"GAME is {one_of(NAMES)}.")
@click.argument("name", metavar="GAME")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--difficulty",
    type=click.IntRange(1, HARDEST),
    help=f"Make the level as Endless does, this far into a run. For {GENERATED}.",
)
@click.option("--seed", type=Seed(), metavar="N", help="With --difficulty: the run.  [default: any]")
def new(name: str, file: Path, difficulty: int | None, seed: int | None) -> None:
    """Write a starter level that validates and plays.

    FILE ends in .tmx. Inside a workspace, the level uses its tilesets and templates.
    """
    game = next((game for game in GAMES if key(game.name) == key(name)), None)
    if game is None:
        raise UsageProblem(f"there is no game called {quoted(name)}; {suggestion(name, NAMES)}")
    if file.suffix.lower() != ".tmx":
        raise UsageProblem(
            f"{quoted(file.name)} does not end in .tmx, which is the format that new writes; "
            "for JSON, open the .tmx in Tiled and use File > Save As"
        )
    made, about = None, ""
    if difficulty or seed is not None:
        if not (generator := game.generator):
            option = "--difficulty" if difficulty else "--seed"
            raise UsageProblem(
                f"{game.name} cannot make levels from a seed, as {GENERATED} can; "
                f"leave out {option} for its starter level"
            )
        if not difficulty:
            raise UsageProblem(f"--seed needs --difficulty, from 1 to {HARDEST}")
        seed = fresh_seed() if seed is None else seed
        scenes = generator.scenes(Collection.bundled(GAMES).levels(game))
        level = generator.make(seed, difficulty, scenes, generator.edition)
        made, about = generator.as_map(level), f" (difficulty {difficulty}, seed {seed}): {level.description}"
    workspace = find_workspace(file)
    create_file(file, starter(game, file, workspace, made).encode())
    say(f"Wrote {file}{about}")
    if workspace is None:
        say("It is in no workspace, so it has objects alone. For art and templates: arcadegames init FOLDER")
    say("Open it in Tiled, and play it with:")
    say(f"  arcadegames play {as_argument(file)} --watch")
