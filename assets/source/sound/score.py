"""The notation of the tunes, and the lines that a band draws from it.

A score has one bar to a line: one or two chords, a `|`, and the melody as eight eighth notes.
Each eighth is a note such as `F#5`, a `-` that holds the note before, or a `.` for a rest.
Patterns for bass, chords and drums are written in the same way, and repeat.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import NamedTuple

from sound.instruments import Instrument
from sound.synth import Wave

BAR = 8
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "dim7": (0, 3, 6, 9),
}
LOWEST_BASS = 38
LOWEST_CHORD = 55


def _split(name: str) -> tuple[int, str]:
    """The semitones above C of a note or chord, and the rest of its name."""
    shift = ACCIDENTALS.get(name[1:2], 0)
    return LETTERS[name[0]] + shift, name[2 if shift else 1 :]


def key_of(note: str) -> int:
    """The MIDI number of a note: C4 is 60."""
    semitones, octave = _split(note)
    return semitones + 12 * (int(octave) + 1)


def hertz_of(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def _chord(name: str) -> list[int]:
    root, quality = _split(name)
    return [root + step for step in QUALITIES[quality]]


def _above(lowest: int, semitones: int) -> int:
    return lowest + (semitones - lowest) % 12


def _held(signs: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """The start, length and sign of everything that sounds."""
    for start, sign in enumerate(signs):
        if sign not in "-.":
            end = start + 1
            while end < len(signs) and signs[end] == "-":
                end += 1
            yield start, end - start, sign


class Note(NamedTuple):
    """Times are in eighths."""

    start: int
    length: int
    key: int


class Score:
    """`swing` is the share of a beat that its first eighth takes."""

    def __init__(self, text: str, tempo: int, swing: float = 0.5) -> None:
        self.tempo, self.swing = tempo, swing
        self.signs: list[str] = []
        self.chords: list[list[int]] = []
        for bar in filter(str.strip, text.splitlines()):
            names, signs = (half.split() for half in bar.split("|"))
            if len(signs) != BAR:
                raise ValueError(f"This bar does not have {BAR} eighths: {bar}")
            self.signs += signs
            self.chords += [_chord(names[eighth * len(names) // BAR]) for eighth in range(BAR)]

    @property
    def seconds(self) -> float:
        return self.time(len(self.signs))

    def time(self, eighth: int) -> float:
        return (eighth // 2 + eighth % 2 * self.swing) * 60 / self.tempo

    def repeat(self, pattern: str) -> Iterator[tuple[int, int, str]]:
        return _held(list(islice(cycle(pattern.split()), len(self.signs))))

    def melody(self, octave: int = 0) -> list[Note]:
        return [Note(start, length, key_of(sign) + 12 * octave) for start, length, sign in _held(self.signs)]

    def strum(self, pattern: str) -> list[Note]:
        """An `x` is the whole chord, and a digit one of its notes, counted from the bottom."""
        notes = []
        for start, length, sign in self.repeat(pattern):
            keys = sorted(_above(LOWEST_CHORD, tone) for tone in self.chords[start][-3:])
            notes += [Note(start, length, key) for key in (keys if sign == "x" else [keys[int(sign) - 1]])]
        return notes

    def bass(self, pattern: str) -> list[Note]:
        """`1`, `3` and `5` are steps of the chord, and `>` steps towards the next root.

        A chord that has just arrived always gets its root.
        """
        notes: list[Note] = []
        for start, length, sign in self.repeat(pattern):
            chord = self.chords[start]
            if chord != self.chords[start - 1]:
                key = _above(LOWEST_BASS, chord[0])
            elif sign == ">":
                following = self.chords[(start + length) % len(self.chords)]
                root = _above(LOWEST_BASS, following[0])
                # From a semitone below, unless that would repeat a note or rub against a chord that stays.
                key = root + 2 if following == chord or notes[-1].key == root - 1 else root - 1
            else:
                key = _above(LOWEST_BASS, chord[0]) + chord[int(sign) // 2] - chord[0]
            notes.append(Note(start, length, key))
        return notes


def bars(notes: Iterable[Note], first: int, last: int) -> list[Note]:
    """The notes that start in a run of bars, counted from one."""
    return [note for note in notes if first <= note.start // BAR + 1 <= last]


@dataclass(frozen=True)
class Player:
    """`level` is the part's loudness in dB, against the lead's zero."""

    instrument: Instrument
    level: float
    notes: list[Note]

    def play(self, score: Score) -> Iterator[tuple[int, Wave]]:
        for start, length, key in self.notes:
            yield start, self.instrument(hertz_of(key), score.time(start + length) - score.time(start))


@dataclass(frozen=True)
class Drummer:
    """In the pattern an `X` is a hard stroke and an `x` a soft one."""

    drum: Callable[[], Wave]
    level: float
    pattern: str

    def play(self, score: Score) -> Iterator[tuple[int, Wave]]:
        stroke = self.drum()
        for start, _, sign in score.repeat(self.pattern):
            yield start, stroke * (1 if sign == "X" else 0.5)


Part = Player | Drummer
