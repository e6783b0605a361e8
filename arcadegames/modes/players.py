"""Who plays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from arcadegames.engine.bot import Strength
from arcadegames.engine.round import HANDICAP_STEPS
from arcadegames.limits import SEATS
from arcadegames.modes.documents import Document, read, read_count, tidy_name


class Device(NamedTuple):
    """One of the four sets of keys, or of the four pads."""

    is_pad: bool
    number: int

    def __str__(self) -> str:
        return f"{'pad' if self.is_pad else 'keys'} {self.number + 1}"


DEVICES = [Device(is_pad, number) for is_pad in (False, True) for number in range(SEATS)]


@dataclass(frozen=True)
class Player:
    name: str
    bot: Strength | None = None
    """None for a person."""
    help: int = 0
    """The steps of their handicap."""
    device: Device | None = None
    """What a person joined with, if they did so by pressing a button."""

    @classmethod
    def robot(cls, strength: Strength, help_: int = 0) -> Self:
        return cls(f"{strength.title()} bot", strength, help_)

    @classmethod
    def stored_as(cls, entry: Document) -> Self:
        return cls(
            tidy_name(read(entry, "name", "")) or "Player",
            read_strength(entry, "bot"),
            read_count(entry, "help", most=HANDICAP_STEPS),
            next((device for device in DEVICES if str(device) == entry.get("device")), None),
        )

    def to_store(self) -> Document:
        device = self.device and str(self.device)
        return {"name": self.name, "bot": self.bot and self.bot.value, "help": self.help, "device": device}


def read_strength(document: Document, name: str) -> Strength | None:
    return next((strength for strength in Strength if strength == document.get(name)), None)


def distinct_names(players: Sequence[Player]) -> list[str]:
    """The players' names. Those who share one get their seat's number after it."""
    names = [player.name for player in players]
    return [f"{name} {seat}" if names.count(name) > 1 else name for seat, name in enumerate(names, start=1)]


def places(points: Sequence[Any]) -> list[int]:
    """Each one's place, from 0. Those who are level share the higher place."""
    return [sum(other > own for other in points) for own in points]
