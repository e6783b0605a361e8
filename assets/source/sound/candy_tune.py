"""Candy Rush: a tiptoeing chase in D minor, whose B section breaks out into F major."""

from sound import instruments as play
from sound.score import Drummer, Part, Player, Score, bars

A = """
Dm        | D5   .    F5   .    A5   G#5  A5   .
Dm        | F5   .    D5   .    A4   -    .    .
Gm        | G4   .    Bb4  .    D5   C#5  D5   .
Dm        | F5   E5   D5   .    A4   -    .    .
"""
FIRST_ENDING = """
Bb        | Bb4  .    D5   .    F5   E5   F5   .
Gm        | G5   .    F5   .    D5   .    Bb4  .
E7        | B4   .    D5   .    E5   .    G#4  .
A7        | A4   .    C#5  .    E5   -    .    .
"""
SECOND_ENDING = """
Bb        | Bb4  .    D5   .    F5   .    Bb5  .
Gm A7     | G5   .    Bb5  G5   E5   .    C#5  .
Dm A7     | D5   .    F5   .    E5   .    C#5  .
Dm C7     | D5   -    .    .    .    C5   D5   E5
"""
B = """
F         | F5   -    -    C5   F5   -    A5   -
C7        | G5   -    -    E5   C5   -    -    .
Dm        | D5   -    -    A4   D5   -    F5   -
Am        | E5   -    -    C5   A4   -    -    .
Bb        | Bb4  -    D5   -    F5   -    Bb5  -
F         | A5   -    -    G5   F5   -    C5   -
Gm        | D5   -    G5   -    Bb5  -    A5   G5
A7        | A5   .    G5   .    E5   .    C#5  .
"""

SCORE = Score(A + FIRST_ENDING + A + SECOND_ENDING + B, tempo=160, swing=0.54)
PARTS: list[Part] = [
    Player(play.clarinet, -2, bars(SCORE.melody(octave=-1), 1, 16)),
    Player(play.pizzicato, -3, bars(SCORE.melody(), 1, 8)),
    Player(play.xylophone, -2, bars(SCORE.melody(), 9, 16)),
    Player(play.flute, 0, bars(SCORE.melody(), 17, 24)),
    Player(play.bell, -11, bars(SCORE.melody(octave=1), 17, 24)),
    Player(play.pizzicato, -9, SCORE.strum(". x . x . x . x")),
    Player(play.marimba, -9, bars(SCORE.strum("1 2 3 2"), 17, 24)),
    Player(play.tuba, -6, SCORE.bass("1 . 5 . 1 . 5 .   1 . 5 . 1 . 3 .")),
    Drummer(play.kick, -16, "X . . . X . . ."),
    Drummer(play.snare, -14, ". . X . . . X .   . . X . . . X x"),
    Drummer(play.shaker, -21, "x X"),
    Drummer(play.woodblock, -18, ". . . . . . . .   . . . . . x X x"),
    Drummer(play.pickaxe, -18, ". . . . . . . X   . . . . . . . ."),
]
