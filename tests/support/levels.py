"""Levels made without a map, and ways to play them."""

import random
from dataclasses import replace

from arcadegames.engine.bot import Strength, play_out
from arcadegames.engine.geometry import Box, Point, merged
from arcadegames.engine.inputs import ALL_INPUTS, Input
from arcadegames.games import game_of
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.pieces.candy import Candy
from arcadegames.games.candy_rush.pieces.candy_field import CandyField
from arcadegames.games.candy_rush.pieces.hero import Hero
from arcadegames.games.candy_rush.pieces.wall import Wall
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.pieces.basket import Basket
from arcadegames.games.fruit_jam.pieces.obstacle import Obstacle
from arcadegames.games.fruit_jam.pieces.thrower import Thrower
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces.pigeon import Pigeon
from arcadegames.games.lucky_rat.pieces.rat import Rat
from arcadegames.levels.replay_file import Replay

NONE = Input.NONE


def area(x, y, width, height):
    return Box(x, y, x + width, y + height)


def mine(candies=((300, 100),), walls=(), heroes=((100, 360), (500, 360)), speed=300.0, **values):
    """600×400. Walls are (x, y, width, height)."""
    return Mine(
        heroes=tuple(Hero(at=Point(*at), player=n, speed=speed) for n, at in enumerate(heroes, 1)),
        candies=tuple(Candy(at=Point(*at)) for at in candies),
        walls=tuple(Wall(box=area(*wall)) for wall in walls),
        **{"width": 600, "height": 400} | values,
    )


def drawn_mine(picture, cell=40, speed=300.0, **values):
    """From rows of text: # is rock, c a candy, and 1 and 2 the heroes. Candy may float anywhere."""
    rows = picture.split()
    cells = [
        (mark, area(x * cell, y * cell, cell, cell))
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
    ]
    whole = area(0, 0, len(rows[0]) * cell, len(rows) * cell)
    return mine(
        candies=[box.centre for mark, box in cells if mark == "c"],
        heroes=[box.centre for seat in "12" for mark, box in cells if mark == seat],
        speed=speed,
        solids=merged(box for mark, box in cells if mark == "#"),
        width=whole.width,
        height=whole.height,
        **{"fields": (CandyField(box=whole),)} | values,
    )


def slab(x, y, width, height, **values):
    return Obstacle(points=area(x, y, width, height).corners, **values)


def beach(*obstacles, baskets=((120, 420, 110), (1080, 420, 110)), hop=0.0, sway=0.0, **values):
    """The classic layout. A basket is the x and y of its mouth's middle, and its width."""
    usual = {
        "throwers": (Thrower(at=Point(220, 690), player=1), Thrower(at=Point(980, 690), player=2)),
        "solids": (area(0, 760, 1200, 40),),
    }
    return Beach(
        baskets=tuple(
            Basket(box=area(x - width / 2, y, width, 80), player=n, hop=hop, sway=sway)
            for n, (x, y, width) in enumerate(baskets, 1)
        ),
        obstacles=obstacles,
        **usual | values,
    )


def pigeon(x, y=60, **values):
    """It hovers unless told otherwise."""
    return Pigeon(at=Point(x, y), **{"speed": 0.0, "amplitude": 0.0} | values)


def block(*pigeons, rat=200, speed=360.0, **values):
    """400×400 and 6 s."""
    rats = (Rat(at=Point(rat, 360), speed=speed),)
    return Block(rats=rats, pigeons=pigeons, **{"width": 400, "height": 400, "duration": 6.0} | values)


def start(level, seed=0, seats=None, handicaps=()):
    return game_of(level).start(level, seed, seats, handicaps)


def hold(round_, ticks, *inputs):
    """Holds each seat's keys, or none, for so many ticks. Returns the events."""
    held = [*inputs, *[NONE] * 4][: round_.seats]
    return [event for _ in range(ticks) for event in round_.step(held)]


def of_type(kind, events):
    return [event for event in events if isinstance(event, kind)]


def mashing(seed, ticks, seats=2):
    """Random keys for each seat, each held for a random while."""
    dice, held = random.Random(seed), [NONE] * seats
    for _ in range(ticks):
        held = [dice.choice(ALL_INPUTS) if dice.random() < 0.1 else keys for keys in held]
        yield held


def mirrored(keys):
    """Left for right."""
    sideways = Input.LEFT | Input.RIGHT
    return keys ^ sideways if keys & sideways in (Input.LEFT, Input.RIGHT) else keys


def bots(round_, *strengths):
    return [game_of(round_.level).bot(round_, seat, Strength(name)) for seat, name in enumerate(strengths)]


def bot_round(level, seed, *strengths):
    round_ = start(level, seed)
    return play_out(round_, bots(round_, *strengths))


def verdict(level):
    """What the game's prover says. A proof must be a win that the rules accept again."""
    game = game_of(level)
    said = game.prove(level)
    assert (said.proof is None) == any(finding.rule == "unwinnable" for finding in said.findings)
    if said.proof:
        result = replace(Replay.of(game, said.proof.round), level=replace(level)).play().result
        assert result == said.proof.round.result
        assert result.finished and result.winner
    return said


def complaints(level):
    return [f"{finding.rule}: {finding.message}" for finding in verdict(level).findings]
