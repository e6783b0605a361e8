import contextlib
import math
from pathlib import Path

import click

from arcadegames.engine.bot import Strength
from arcadegames.engine.findings import fatal
from arcadegames.files import refuse_inputs
from arcadegames.games import GAMES
from arcadegames.levels.level import Level
from arcadegames.levels.loading import Loaded, load
from arcadegames.limits import ROUND_SECONDS, SEATS
from arcadegames.manifest import AnyManifest
from arcadegames.modes.cup import Cup
from arcadegames.modes.endless import Daily, Endless
from arcadegames.modes.journey import Journey
from arcadegames.modes.match import Match
from arcadegames.packs import Pack, PackError, load_pack, read_pack
from arcadegames.text import counted, key, one_of, quoted, suggestion
from arcadegames.tiled import is_folder
from arcadegames_editor.console import UsageProblem, say_findings
from arcadegames_editor.display import needing_display
from arcadegames_editor.options import Seed, check_seats, seats_option


@click.command()
@click.argument("target", metavar="[GAME|MAP|FOLDER|PACK.zip]", required=False)
@click.option(
    "--players",
    type=click.IntRange(0, SEATS),
    default=1,
    show_default=True,
    help="How many people play; bots fill the rest.",
)
@click.option(
    "--bot",
    type=click.Choice([each.value for each in Strength]),
    help="The bots' strength.  [default: normal, or as last chosen in the menus]",
)
@click.option(
    "--mode",
    type=click.Choice([Journey.name, Match.name, Cup.name, Endless.name, Daily.name]),
    help="The levels in order, a match, a cup across the games, or levels made from a seed or the date.",
)
@seats_option
@click.option("--seed", type=Seed(), metavar="N", help="Deal the same rounds again.")
@click.option(
    "--record",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Save a replay as the round ends; later rounds get numbered names.",
)
@click.option(
    "--watch", is_flag=True, help="Open the workbench, which follows each save of the map and its files."
)
@click.option(
    "--at",
    type=click.FloatRange(0, ROUND_SECONDS),
    metavar="SECONDS",
    help="Open the workbench at this second.",
)
@click.option("--fullscreen", is_flag=True, help="Fill the screen.")
@click.option("--mute", is_flag=True, help="Make no sound.")
def play(
    target: str | None,
    players: int,
    bot: str | None,
    mode: str | None,
    seats: int | None,
    seed: int | None,
    record: Path | None,
    watch: bool,
    at: float | None,
    fullscreen: bool,
    mute: bool,
) -> None:
    """Open a game's start screen, one map, or the menu with the levels of a folder or a zip."""
    game = _game_named(target) if target else None
    path = Path(target) if target and not game else None
    is_map = path is not None and not is_folder(path)
    if at is not None and (mode or math.isnan(at)):
        raise UsageProblem("--at takes a second of one round, and no --mode")
    watch = watch or at is not None
    if watch and not is_map:
        raise UsageProblem("--watch follows one map: arcadegames play MAP --watch")
    if mode == Cup.name and (game or is_map):
        raise UsageProblem(
            "a cup goes round all the games, or those of a folder: arcadegames play --mode cup"
        )
    pack = read_pack(path) if path and not is_map else None
    maps = _load(path, pack, must_play=not watch) if path else []
    refuse_inputs([record] if record else [], (file for loaded in maps for file in loaded.files))
    _check_seating([loaded.level for loaded in maps if loaded.level], mode, players, seats)
    if mode in (Endless.name, Daily.name):
        game = _generated_game(mode, game, maps)
    if mode == Daily.name and seed is not None:
        raise UsageProblem("a daily takes its seed from the date; to choose one, use --mode endless")
    with needing_display():
        from arcadegames.app import launch
        from arcadegames.app.pack_library import collection_of
        from arcadegames.app.session import Session

        window = launch.open_window(fullscreen=fullscreen, mute=mute)
        session = Session(players, Strength(bot) if bot else None, seed, record, seats or 0, mode or "")
        if pack:
            session.collection = collection_of(pack, maps)
        if watch:
            from arcadegames.app.workbench.following import Follower

            with contextlib.closing(Follower(window, session, maps[0], at)):
                window.run()
            return
        if is_map:
            launch.show_map(window, session, maps[0])
        else:
            launch.show_menu(window, session, game)
        window.run()


def _game_named(target: str) -> AnyManifest | None:
    """The game that the argument names, or None if it is a path that exists."""
    is_written_as_path = target.strip("./\\") != target  # A folder named after a game is reached as ./NAME.
    for game in GAMES:
        if key(target) == key(game.name) and not is_written_as_path:
            return game
    if Path(target).exists():
        return None
    names = [game.name for game in GAMES]
    advice = suggestion(target, names, f"the games are {one_of(names)}")
    raise UsageProblem(f"{quoted(target)} is not a game, a map or a folder; {advice}")


def _check_seating(levels: list[Level], mode: str | None, players: int, seats: int | None) -> None:
    if seats and players > seats:
        raise UsageProblem(f"{players} players need more than {counted(seats, 'seat')}")
    check_seats(levels, seats)
    if mode in (Match.name, Cup.name) and seats == 1:
        raise UsageProblem(f"a {mode} needs at least two seats")
    if mode == Match.name and levels and all(level.max_seats == 1 for level in levels):
        raise UsageProblem(f"a match needs two seats, and {levels[0].name} has one")


def _generated_game(mode: str, named: AnyManifest | None, maps: list[Loaded]) -> AnyManifest:
    """The game whose start screen opens: the one that is named, or the first that can make its levels."""
    able = [game for game in GAMES if game.generator]
    asked = [named] if named else [game for game in GAMES if any(each.game is game for each in maps)]
    game = next((game for game in able if game in asked or not asked), None)
    if game is None:
        names = one_of(game.name for game in able)
        raise UsageProblem(
            f"--mode {mode} needs levels made from a seed, and {asked[0].name} makes none; try {names}"
        )
    return game


def _load(path: Path, pack: Pack | None, *, must_play: bool) -> list[Loaded]:
    try:
        maps = load_pack(pack, GAMES) if pack else [load(path, GAMES)]
    except PackError as error:
        say_findings(error.findings, err=True)
        raise SystemExit(1) from error
    say_findings(pack.findings if pack else (), err=True)
    if pack and not (maps or pack.findings):
        raise UsageProblem("found no maps in that folder")
    say_findings((finding for loaded in maps for finding in fatal(loaded.findings)), err=True)
    if must_play and not any(loaded.level for loaded in maps):
        raise SystemExit(1)
    return maps
