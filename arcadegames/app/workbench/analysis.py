"""The verdict and the difficulty of each save, worked out in another process so that play never waits."""

import functools
import multiprocessing
import re
import signal
from dataclasses import dataclass, field
from multiprocessing.pool import AsyncResult
from pathlib import Path
from typing import Any, NamedTuple

from arcadegames.engine.findings import Severity, errors
from arcadegames.engine.recording import Recording, record
from arcadegames.games import GAMES
from arcadegames.levels.loading import Loaded, load
from arcadegames.text import counted
from arcadegames.verdicts.difficulty import ROUNDS, Sample, difficulty, play_sample
from arcadegames.verdicts.judging import proved

CLAUSE = re.compile(r"[^,;]+")
NUMBER = re.compile(r"(\d+(?:\.\d+)?)")


class Ruling(NamedTuple):
    """A verdict, as the status line tells it."""

    words: str
    is_proved: bool
    shown_by: Recording | None = None
    """The proof's round, or else one that shows the first error."""


@dataclass
class Analysis:
    """What is known so far about one save."""

    ruling: Ruling | None = None
    samples: list[Sample] = field(default_factory=list)
    has_stopped: bool = False
    """Nothing more will be learnt, though rounds are missing."""

    @property
    def is_done(self) -> bool:
        return self.has_stopped or len(self.samples) == ROUNDS


class Analyst:
    """Asks for one job at a time, and only ever about the latest save, so no older result can come last."""

    def __init__(self, path: Path) -> None:
        self.latest, self.before = Analysis(), Analysis()
        self._path, self._saves = path, 0
        # A forked process would share the window's connection to the display.
        context = multiprocessing.get_context("spawn")
        self._pool = context.Pool(1, signal.signal, (signal.SIGINT, signal.SIG_IGN))
        self._job: tuple[Analysis, AsyncResult[Any]] | None = None

    @property
    def verdict_line(self) -> str:
        now, before = self.latest.ruling, self.before.ruling
        if now is None:
            return f"Checking…  (before: {before.words})" if before else "Checking…"
        if before is None:
            return now.words
        words = with_changes(before.words, now.words)
        if before.is_proved == now.is_proved:
            return words
        return f"{words}  (before: {'proved' if before.is_proved else 'not proved'})"

    @property
    def difficulty_line(self) -> str:
        now = self.latest.samples
        before = self.before.samples[: len(now)]  # Like is compared with like, while the rounds come in.
        if not now:
            return ""
        words = with_changes(difficulty(before), difficulty(now)) if before else difficulty(now)
        return words if self.latest.is_done else f"{words}  ({len(now)} of {ROUNDS} rounds)"

    def start_over(self, *, is_broken: bool = False) -> None:
        """For a new save. One that was never judged leaves the figures from before it to compare with."""
        if self.latest.samples:
            self.before = self.latest
        self._saves += 1
        broken = Ruling("This save has errors, so this is the last good level", is_proved=False)
        self.latest = Analysis(broken, has_stopped=True) if is_broken else Analysis()
        if is_broken:
            self.before = Analysis(samples=self.before.samples)
        self.update()

    def update(self) -> None:
        if self._job and self._job[1].ready():
            self._take_result(*self._job)
            self._job = None
        if self._job is None and not self.latest.is_done:
            save = self._path, self._saves
            if self.latest.ruling is None:
                self._job = self.latest, self._pool.apply_async(_judge, save)
            else:
                self._job = self.latest, self._pool.apply_async(_sample, (*save, len(self.latest.samples)))

    def close(self) -> None:
        self._pool.terminate()

    def _take_result(self, analysis: Analysis, job: "AsyncResult[Any]") -> None:
        try:
            result = job.get()
        except Exception as error:  # A fault in a search must not end the designer's game.
            analysis.ruling = Ruling(f"Not judged: {type(error).__name__}: {error}", is_proved=False)
            result = None
        if isinstance(result, Ruling):
            analysis.ruling = result
        elif result:
            analysis.samples.append(result)
        else:
            analysis.has_stopped = True


def with_changes(before: str, now: str) -> str:
    """The words of `now`, with each figure that has changed written as "0.8 → 3.8".

    A clause that is new, or is worded otherwise, is left as it is.
    """
    old = {tuple(parts[::2]): parts for parts in map(NUMBER.split, CLAUSE.findall(before))}

    def marked(clause: re.Match[str]) -> str:
        new = NUMBER.split(clause[0])
        pairs = zip(old.get(tuple(new[::2]), new), new, strict=True)
        return "".join(is_now if was == is_now else f"{was} → {is_now}" for was, is_now in pairs)

    return CLAUSE.sub(marked, now)


@functools.lru_cache(maxsize=1)
def _loaded(path: Path, _save: int) -> Loaded:
    return load(path, GAMES)


def _judge(path: Path, save: int) -> Ruling:
    findings, proof = proved(_loaded(path, save))
    if proof is None:
        first = errors(findings)[0]
        return Ruling(f"Not proved, {first.rule}: {first.message}", False, first.failure)
    words = f"Proved: {proof.summary}"
    if warnings := [each for each in findings if each.severity is Severity.WARNING]:
        words += f"; {counted(len(warnings), 'warning')} ({warnings[0].rule})"
    return Ruling(words, True, record(proof.round))


def _sample(path: Path, save: int, seed: int) -> Sample | None:
    loaded = _loaded(path, save)
    return play_sample(loaded.game, loaded.level, seed) if loaded.game and loaded.level else None
