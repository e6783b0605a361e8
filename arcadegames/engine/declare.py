"""How a Tiled class is declared. Loading, replays, the Tiled project and the docs all read from here."""

import dataclasses
import functools
import typing
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, dataclass_transform

from arcadegames.engine.text import key

T = TypeVar("T")


@dataclass(frozen=True)
class Prop:
    """A custom property. `kind` is float, int, bool, str or Path."""

    name: str
    kind: type
    default: Any
    doc: str
    within: tuple[float, float] | None
    unit: str
    is_limit: bool
    """The top of its range is a limit on a level's size, so passing it is `too-large`."""


@dataclass(frozen=True)
class Slot:
    """A level's objects of one class."""

    name: str
    piece: type[Any]
    at_least: int
    at_most: int | None
    per_player: bool
    or_else: tuple[str, ...]
    """Other slots whose objects count towards `at_least`."""


def prop(
    default: Any,
    doc: str,
    *,
    within: tuple[float, float] | None = None,
    unit: str = "",
    is_limit: bool = False,
) -> Any:
    """A default of None declares a file, which is art: levels that differ only there are equal."""
    details = {"doc": doc, "within": within, "unit": unit, "is_limit": is_limit}
    return dataclasses.field(default=default, compare=default is not None, metadata={"prop": details})


def objects(
    *, at_least: int = 0, at_most: int | None = None, per_player: bool = False, or_else: tuple[str, ...] = ()
) -> Any:
    details = {"at_least": at_least, "at_most": at_most, "per_player": per_player, "or_else": or_else}
    return dataclasses.field(default=(), metadata={"slot": details})


@dataclass_transform(kw_only_default=True, frozen_default=True)
def tiled_class(cls: type[T]) -> type[T]:
    return dataclass(frozen=True, kw_only=True)(cls)


def _once_a_class(function: Callable[[Any], T]) -> Callable[[type], T]:
    return functools.cache(function)


@_once_a_class
def props(cls: Any) -> tuple[Prop, ...]:
    return tuple(
        Prop(
            f.name, Path if f.default is None else typing.cast(type, f.type), f.default, **f.metadata["prop"]
        )
        for f in dataclasses.fields(cls)
        if "prop" in f.metadata
    )


@_once_a_class
def slots(cls: Any) -> tuple[Slot, ...]:
    return tuple(
        Slot(f.name, typing.get_args(f.type)[0], **f.metadata["slot"])
        for f in dataclasses.fields(cls)
        if "slot" in f.metadata
    )


@_once_a_class
def classes(cls: Any) -> dict[str, Slot]:
    """A level's slots, by the `key` of their class's name."""
    return {key(slot.piece.__name__): slot for slot in slots(cls)}
