"""How a Tiled class is declared. Loading, replays, the Tiled project and the docs all read from here.

A field's type says what it is: a `Path` is a file, a `StrEnum` is a choice, a `PlayerNumber` seats its piece,
a `Polyline` is a link to a drawn path, and a tuple of pieces is a level's objects of one class. A type that
is annotated with `LinkTo` is a link to a piece: a `Point` holds that piece's place, and an `int` its id.
"""

import dataclasses
import functools
import typing
from collections.abc import Callable
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Any, NewType, TypeVar, dataclass_transform

from arcadegames.engine.geometry import Polyline
from arcadegames.text import key

T = TypeVar("T")

PlayerNumber = NewType("PlayerNumber", int)
"""Counts from 1. A level has one piece of such a class for each seat."""


@dataclass(frozen=True)
class LinkTo:
    """The class of piece that a link may name."""

    class_name: str


@dataclass(frozen=True)
class Prop:
    """A custom property."""

    name: str
    kind: Any
    """Its declared type, without any `| None`."""
    default: Any
    doc: str
    within: tuple[float, float] | None
    unit: str
    is_limit: bool
    """The top of its range is a limit on a level's size, so passing it is `too-large`."""
    links_to: str = ""
    """For a link to a piece, the name of that piece's class."""

    @property
    def is_link(self) -> bool:
        return bool(self.links_to) or self.kind is Polyline


@dataclass(frozen=True)
class Slot:
    """A level's objects of one class."""

    name: str
    piece: type[Any]
    at_least: int
    at_most: int | None
    or_else: tuple[str, ...]
    """Other slots whose objects count towards `at_least`."""

    @property
    def seated_by(self) -> str:
        """The property that gives each piece its player; empty if the pieces belong to nobody."""
        return next((prop.name for prop in props(self.piece) if prop.kind is PlayerNumber), "")

    def player_of(self, piece: object) -> int:
        player: int = getattr(piece, self.seated_by)
        return player


def prop(
    default: Any,
    doc: str,
    *,
    within: tuple[float, float] | None = None,
    unit: str = "",
    is_limit: bool = False,
    cosmetic: bool = False,
) -> Any:
    """A `cosmetic` property plays no part: levels that differ only there are equal, and replays omit it."""
    details = {"doc": doc, "within": within, "unit": unit, "is_limit": is_limit}
    return dataclasses.field(default=default, compare=not cosmetic, metadata={"prop": details})


def objects(*, at_least: int = 0, at_most: int | None = None, or_else: tuple[str, ...] = ()) -> Any:
    details = {"at_least": at_least, "at_most": at_most, "or_else": or_else}
    return dataclasses.field(default=(), metadata={"slot": details})


@dataclass_transform(kw_only_default=True, frozen_default=True)
def tiled_class(cls: type[T]) -> type[T]:
    return dataclass(frozen=True, kw_only=True)(cls)


def _once_a_class(function: Callable[[Any], T]) -> Callable[[type], T]:
    """`functools.cache`, typed so that mypy takes a frozen dataclass's type as hashable."""
    return functools.cache(function)


@_once_a_class
def field_types(cls: Any) -> dict[str, Any]:
    """The type of each field, without any `| None`."""
    hints = typing.get_type_hints(cls)
    return {field.name: _required(hints[field.name]) for field in dataclasses.fields(cls)}


def _required(hint: Any) -> Any:
    if typing.get_origin(hint) in (UnionType, typing.Union):
        (hint,) = set(typing.get_args(hint)) - {NoneType}
    return hint


@_once_a_class
def props(cls: Any) -> tuple[Prop, ...]:
    return tuple(
        Prop(
            field.name,
            field_types(cls)[field.name],
            field.default,
            **field.metadata["prop"],
            links_to=_linked_class(cls, field.name),
        )
        for field in dataclasses.fields(cls)
        if "prop" in field.metadata
    )


def _linked_class(cls: Any, name: str) -> str:
    hint = _required(typing.get_type_hints(cls, include_extras=True)[name])
    return next((each.class_name for each in typing.get_args(hint) if isinstance(each, LinkTo)), "")


@_once_a_class
def slots(cls: Any) -> tuple[Slot, ...]:
    return tuple(
        Slot(field.name, typing.get_args(field_types(cls)[field.name])[0], **field.metadata["slot"])
        for field in dataclasses.fields(cls)
        if "slot" in field.metadata
    )


@_once_a_class
def classes(cls: Any) -> dict[str, Slot]:
    """A level's slots, by the `key` of their class's name."""
    return {key(slot.piece.__name__): slot for slot in slots(cls)}
