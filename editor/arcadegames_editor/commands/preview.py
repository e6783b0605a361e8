from pathlib import Path

import click

from arcadegames.engine.loading import load
from arcadegames.games import GAMES
from arcadegames.tiled import paint
from arcadegames_editor.selection import paths_argument, select_maps


@click.command()
@paths_argument
@click.option("-o", "--output", type=click.Path(path_type=Path), required=True)
@click.option("--plain", is_flag=True)
def preview(paths: tuple[Path, ...], output: Path, plain: bool) -> None:
    """Draw maps as PNG pictures."""
    for path, name in select_maps(paths).items():
        loaded = load(path, GAMES)
        if loaded.map:
            target = output if output.suffix == ".png" else output / f"{name}.png"
            target.parent.mkdir(parents=True, exist_ok=True)
            paint(loaded.map, loaded.is_gameplay).save(target, compress_level=1)
