"""A round's inputs and what came of them: enough to play it again, and to tell where it goes differently."""

import dataclasses
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Result, Round, Setup


@dataclass(frozen=True, kw_only=True)
class Recording:
    setup: Setup
    inputs: Sequence[tuple[Input, ...]]
    result: Result
    digests: Sequence[str] = ()
    """As in `Round.digests`. Replays of formats 1 and 2 have none."""

    def first_second_that_differs(self, round_: Round[Any]) -> int | None:
        """Seconds count from 1. Only those that both the recording and the round have are compared."""
        pairs = enumerate(zip(self.digests, round_.digests, strict=False), start=1)
        return next((second for second, (recorded, played) in pairs if recorded != played), None)

    def drift(self, round_: Round[Any]) -> str | None:
        """Says how a round that has played these inputs differs from the recorded one, if it does."""
        played, recorded = dataclasses.asdict(round_.result), dataclasses.asdict(self.result)
        changes = ", ".join(
            f"{name} {json.dumps(played[name])} (recorded: {json.dumps(recorded[name])})"
            for name in played
            if played[name] != recorded[name]
        )
        problems = []
        if second := self.first_second_that_differs(round_):
            problems.append(f"first differs from its recording in second {second}")
        if changes:
            problems.append(f"has drifted from its recorded result: {changes}")
        return f"the replay {', and '.join(problems)}" if problems else None


def record(round_: Round[Any]) -> Recording:
    return Recording(
        setup=round_.setup, inputs=tuple(round_.history), result=round_.result, digests=tuple(round_.digests)
    )
