"""luckyRat: swing in F major over a walking bass, with the vibraphone taking the bridge."""

from sound import instruments as play
from sound.score import Drummer, Part, Player, Score, bars

A = """
F6        | A4   -    C5   D5   -    .    C5   .
D7        | Eb5  D5   C5   A4   -    -    .    .
Gm7       | Bb4  -    D5   F5   -    .    D5   .
C7        | E5   D5   C5   G4   -    -    .    .
F7        | A4   -    C5   Eb5  -    .    F5   .
Bb6 Bdim7 | G5   F5   D5   F5   -    .    D5   .
"""
FIRST_ENDING = """
F6 D7     | C5   -    A4   C5   -    A4   F#4  A4
Gm7 C7    | G4   -    -    -    .    E4   G4   G#4
"""
SECOND_ENDING = """
Gm7 C7    | D5   -    Bb4  G4   -    .    E4   G4
F6        | F4   -    -    -    .    .    .    .
"""
B = """
A7        | E5   -    -    -    C#5  -    E5   G5
A7        | -    -    F#5  E5   -    -    .    .
D7        | D5   -    -    -    A4   -    D5   F#5
D7        | -    -    E5   D5   -    -    .    .
G7        | D5   -    -    -    B4   -    D5   F5
G7        | -    -    E5   D5   -    -    .    .
Gm7       | F5   .    F5   D5   -    Bb4  D5   -
C7        | C5   .    .    C5   .    .    G4   G#4
"""

SCORE = Score(A + FIRST_ENDING + A + SECOND_ENDING + B, tempo=150, swing=0.65)
PARTS: list[Part] = [
    Player(play.trumpet, 0, bars(SCORE.melody(), 1, 16)),
    Player(play.vibraphone, -7, bars(SCORE.melody(octave=1), 9, 16)),
    Player(play.vibraphone, 1, bars(SCORE.melody(), 17, 24)),
    Player(play.clarinet, -8, bars(SCORE.melody(octave=-1), 17, 24)),
    Player(play.piano, -6, SCORE.strum("x - . x . . . .   . x . . x - . .")),
    Player(play.upright_bass, -6, SCORE.bass("1 - 3 - 5 - > -   1 - 5 - 3 - > -")),
    Drummer(play.ride, -18, "X . X x"),
    Drummer(play.brush, -17, ". . X . . . X .   . . X . . x X ."),
    Drummer(play.kick, -21, "X . . . x . . ."),
]
