"""How strongly the things that come and go are shown."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from arcadegames.engine.round import Event
from arcadegames.levels.timing import NEVER, Schedule
from arcadegames.wiring.events import Switched
from arcadegames.wiring.presence import WARNING, Presence

if TYPE_CHECKING:
    from arcadegames.ui.stage import Stage

FADE_SECONDS = 0.2
GHOST = 0.4
"""The opacity of something that is about to block or hurt."""


@dataclass(frozen=True)
class Warned(Event):
    """The warning before a schedule's pieces come has begun. The rules know nothing of this event."""

    schedule: Schedule


@dataclass
class _Fade:
    start: float
    end: float
    began: float = 0

    def at(self, time: float) -> float:
        share = (time - self.began) / FADE_SECONDS
        return self.end if share >= 1 else self.start + (self.end - self.start) * share


class Fades:
    """Follows each schedule that it has been asked about. It looks again only when one is due to change."""

    def __init__(self, stage: "Stage[Any]") -> None:
        self._stage = stage
        self._fades: dict[Schedule, _Fade] = {}
        self._look_at_tick = NEVER

    def opacity(self, schedule: Schedule) -> float:
        return self._fade(schedule).at(self._stage.time) if schedule else 1

    def is_there(self, schedule: Schedule) -> bool:
        return not schedule or self._fade(schedule).end == 1

    def is_warning(self, schedule: Schedule) -> bool:
        return self._fade(schedule).end == GHOST

    def follow(self, events: list[Event]) -> list[Event]:
        """Called after each tick with its events. Returns the warnings that have begun."""
        is_switched = any(isinstance(event, Switched) for event in events)
        if not is_switched and self._stage.round.tick < self._look_at_tick:
            return []
        self._look_at_tick, time = NEVER, self._stage.time
        warnings: list[Event] = []
        for schedule, fade in self._fades.items():
            if (end := self._look_at(schedule)) != fade.end:
                fade.start, fade.end, fade.began = fade.at(time), end, time
                if end == GHOST:
                    warnings.append(Warned(schedule))
        return warnings

    def _fade(self, schedule: Schedule) -> _Fade:
        fade = self._fades.get(schedule)
        if fade is None:
            opacity = self._look_at(schedule)
            fade = self._fades[schedule] = _Fade(opacity, opacity)
        return fade

    def _look_at(self, schedule: Schedule) -> float:
        """The opacity that a schedule is heading for. Notes when that may next change."""
        presence: Presence = self._stage.round.presence
        stay = presence.next_stay(schedule)
        warning = WARNING if presence.warns(schedule) else 0
        if presence.is_there(schedule):
            opacity, until = 1.0, stay.stop if presence.tick in stay else presence.tick
        elif presence.tick >= stay.start - warning:
            opacity, until = GHOST if warning else 0, stay.start
        else:
            opacity, until = 0, stay.start - warning
        self._look_at_tick = min(self._look_at_tick, until)
        return opacity
