from arcadegames.packs import read_pack
from tests.support.maps import write_beach, write_block, write_mine
from tests.support.monkey import Monkey
from tests.support.packs import write_wordy_pack
from tests.support.short_levels import write_short_levels


def test_random_input_reaches_the_screens_and_breaks_none(player, tmp_path, home):
    """It is set down in turn at each place that it would seldom wander to."""
    maps = [
        *write_short_levels(tmp_path, seconds=0.2).values(),
        write_beach(tmp_path, file="2.tmx", time_limit=0.2),
        write_block(tmp_path, file="3.tmx", duration=0.2),
        write_mine(tmp_path, file="broken.tmx", colors=9),
    ]
    monkey = Monkey(player, seed=7, draws_every=6)

    def start(game, *labels, wins=0, then=(), **session):
        player.open_menu(*maps, **session)
        player.settle()
        if game:
            player.open_game(game)
        for label in labels:
            player.click(label)
            if label == "Packs":
                player.settle()
        if wins:
            player.screen.focus.press()
            if player.showing == "Ask":
                player.click("Start over")
        for _ in range(wins):
            if player.showing == "Result":
                player.tap("ENTER")
            if player.showing == "Play":
                player.win_for(0)
                player.finish()
        for label in then:
            player.click(label)
        for _ in range(22):
            monkey.act()

    start("fruit-jam", wins=3, then=["Save", "Continue"], mode="match")
    start("cup", "Play")
    start("cup")
    start("lucky-rat", wins=1)
    start("lucky-rat", "Best totals", mode="endless")
    left = {"players": [{"name": "Al"}], "scores": [[1]] * 9}
    player.window.saves.progress(read_pack(tmp_path).id).keep("lucky-rat", "daily", left)
    start("lucky-rat", "Continue", mode="daily")
    start("candy-rush", wins=1, then=["Replay"], mode="free")
    start("candy-rush", "Players", "Player 1", people=2)
    start("fruit-jam", "Players")
    start("fruit-jam", "Level")
    start("fruit-jam", "Levels", mode="match")
    for labels in (["Replays"], ["Records"], ["1 map cannot be played"], ["Settings", "Keys"]):
        start(None, *labels)
    player.drop(write_wordy_pack(tmp_path / "wordy"))
    (home / "packs/damaged.zip").write_bytes(b"PK")
    start(None, "Packs")
    start(None, "Packs", "Remove")
    player.window.close = monkey.close
    assert set(monkey.seen) >= {
        *("Menu", "Start", "Settings", "Keys", "Play", "Pause", "Result", "Replay", "Replays", "Records"),
        *("Broken", "Levels", "Lobby", "Name", "Cup", "Board", "Podium", "Ask", "Packs"),
        "Best",
    }
