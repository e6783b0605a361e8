"""FruitJam: a calypso in C major for steel pan and marimba."""

from functools import partial

from sound import instruments as play
from sound.score import Drummer, Part, Player, Score, bars

A = """
C         | E5   -    G5   E5   -    C5   E5   -
C         | G5   -    -    E5   -    -    .    .
F         | F5   -    A5   F5   -    C5   F5   -
F         | A5   -    -    F5   -    -    .    .
"""
FIRST_ENDING = """
G7        | G5   G5   -    F5   -    D5   B4   -
G7        | D5   -    F5   G5   -    F5   D5   -
C         | E5   -    -    C5   -    D5   E5   -
G7        | D5   -    -    -    .    G4   C5   D5
"""
SECOND_ENDING = """
G7        | G5   G5   -    B5   -    A5   G5   -
G7        | F5   -    D5   B4   -    D5   -    B4
C         | C5   -    -    E5   -    -    G5   -
C         | C5   -    -    -    .    .    .    .
"""
B = """
F         | A5   -    -    -    -    -    C6   -
F         | C6   -    -    A5   -    G5   F5   -
C         | G5   -    -    -    -    -    E5   -
Am        | E5   -    -    C5   -    D5   E5   -
Dm        | F5   -    -    -    -    -    A5   -
D7        | A5   -    -    F#5  -    E5   D5   -
G         | G5   .    G5   G5   .    D5   G5   .
G7        | F5   -    D5   B4   -    G4   C5   D5
"""

SCORE = Score(A + FIRST_ENDING + A + SECOND_ENDING + B + A + SECOND_ENDING, tempo=200)
PARTS: list[Part] = [
    Player(play.rolled_pan, 0, bars(SCORE.melody(), 1, 16) + bars(SCORE.melody(), 25, 32)),
    Player(play.flute, -2, bars(SCORE.melody(), 17, 24)),
    Player(play.marimba, -6, bars(SCORE.melody(octave=-1), 9, 16) + bars(SCORE.melody(octave=-1), 25, 32)),
    Player(play.marimba, -8, SCORE.strum(". . x x . . x .   . x . x . . x .")),
    Player(play.steel_pan, -9, bars(SCORE.strum("1 . 2 3 . 2 3 ."), 17, 24)),
    Player(play.upright_bass, -7, SCORE.bass("1 - - 3 - . 5 -   1 - - 5 - . 1 -")),
    Drummer(play.kick, -16, "X . . . X . . ."),
    Drummer(play.shaker, -17, "x . X x"),
    Drummer(play.woodblock, -16, "X . . X . . X .   . . X . X . . ."),
    Drummer(partial(play.conga, 294), -14, ". . x . . . X X   . . x . . . . ."),
    Drummer(partial(play.conga, 196), -14, ". . . . . . . .   . . . X . . X X"),
]
