"""A level: the gameplay values of a map, and the kinds of piece that it is made of."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from arcadegames.engine.directions import Direction
from arcadegames.engine.findings import Check, Finding
from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.engine.round import Actor
from arcadegames.levels.assets import Assets, Replacement
from arcadegames.levels.declare import Slot, classes, prop, props, slots, tiled_class
from arcadegames.levels.timing import ALWAYS, TIMING_PROPS, Schedule, TimedArt, Timing, switches_of
from arcadegames.levels.traits import Blocks, Trait
from arcadegames.levels.values import BadValueError, is_set
from arcadegames.limits import ROUND_SECONDS
from arcadegames.text import key
from arcadegames.tiled import Map, MapObject, Properties, Property, Source, Stamp, is_blank, stamp

T = TypeVar("T", bound=Trait)


def length_prop(default: float, doc: str) -> Any:
    """The property that says how long a round may last."""
    return prop(default, doc, within=(0.1, ROUND_SECONDS), unit="s", is_limit=True)


def find_property(properties: Properties, name: str) -> Property | None:
    """The property however it was typed; of two spellings, the one with precedence."""
    wanted = key(name)
    return next((properties[typed] for typed in reversed(list(properties)) if key(typed) == wanted), None)


def finding_at(
    origin: Map | MapObject | None, check: Check, message: str, help_: str, about: str = ""
) -> Finding:
    """A finding on the line of the property `about` if it is set there, or else on the object's or map's."""
    if origin is None:
        return Finding(check, message, help_)
    source = ((about and find_property(origin.properties, about)) or origin).source
    if isinstance(origin, Map):
        return Finding(check, message, help_, *source)
    x, y = origin.centre
    return Finding(check, message, help_, *source, origin.id, float(x), float(y))


@tiled_class
class Piece:
    """A gameplay object. `origin` is absent from a level that came from a replay."""

    is_seen: ClassVar[bool] = True
    """False for a piece that only marks out a part of the map."""
    is_solid: ClassVar[bool] = False
    """True for a wall or its like, which `solid = false` turns into art."""
    is_recent: ClassVar[bool] = False
    """True for a class added after the first release. An old map may use its name for a decoration, so it is
    not taken from a tile, and an object that is only named after it gets no warning."""
    own_path: ClassVar[str] = ""
    """The `Polyline` property that the object's own shape fills, if it is drawn as a line or a polygon."""
    shapes_switch: ClassVar[str] = ""
    """The bool property that makes only its tile's collision shapes solid, if it has one."""
    stand_ins: ClassVar[Sequence[Path]] = ()
    """Its templates' pictures, for which the game draws art of its own. Any other tile is the designer's."""

    origin: MapObject | None = field(default=None, compare=False, repr=False)

    @property
    def label(self) -> str:
        return f"{type(self).__name__} {self.origin.id}" if self.origin else type(self).__name__

    @property
    def schedule(self) -> Schedule:
        """When it is there."""
        return ()

    @property
    def first_facing(self) -> Direction | None:
        """Which way a character faces as a round starts. Any other piece has none, and never walks."""
        return None

    @property
    def is_drawn(self) -> bool:
        """False if its `draw` is turned off, or its tile is blank."""
        tile = self.origin.tile if self.origin else None
        return getattr(self, "draw", True) and not (tile and is_blank(tile))

    def traits(self) -> Iterable[Trait]:
        """What it does, for rules, bots, proofs and previews."""
        return ()

    def actor(self, round_: Any) -> Actor | None:
        """The piece in play in this round of its game, if it does anything on a tick."""
        return None

    def check(self, level: Any) -> Iterable[Finding]:
        """The mistakes in this piece, which lies on this level of its game."""
        return ()

    def finding(self, check: Check, message: str, help_: str, about: str = "") -> Finding:
        return finding_at(self.origin, check, message, help_, about)


@tiled_class
class Spot(Piece):
    """A point, or the centre of a shape or tile object."""

    at: Point


@tiled_class
class Area(Piece):
    """An unrotated rectangle, or a tile object's box."""

    box: Box

    @property
    def points(self) -> tuple[Point, ...]:
        return self.box.corners


@tiled_class
class Figure(Piece):
    """Any shape at any rotation, as straight sides. One that is not closed is a line."""

    points: tuple[Point, ...]
    closed: bool = True


@tiled_class
class Timed(Piece, Timing):
    """A piece that can come and go."""

    checks_late_times: ClassVar[bool] = False
    """Its own checks tell of an `enter_at` or a `leave_at` that lies past the round's end."""

    layer_schedule: Schedule = ()
    """That of the layer and the groups which it lies in."""

    @cached_property
    def schedule(self) -> Schedule:
        own = Timing(**{prop.name: getattr(self, prop.name) for prop in TIMING_PROPS})
        return self.layer_schedule if own == ALWAYS else (own, *self.layer_schedule)


@tiled_class
class TimedSolids(Timed):
    """All that the map makes `solid` and that comes and goes together. It has no class in Tiled."""

    is_seen = False

    outlines: tuple[Polyline, ...]
    draw: bool = field(default=True, compare=False)
    source: Source | None = field(default=None, compare=False, repr=False)

    @property
    def label(self) -> str:
        return "a solid that comes and goes"

    def traits(self) -> list[Trait]:
        return [Blocks(self, outline) for outline in self.outlines]

    def finding(self, check: Check, message: str, help_: str, about: str = "") -> Finding:
        return Finding(check, message, help_, *self.source) if self.source else Finding(check, message, help_)


@tiled_class
class Level:
    game: ClassVar[str]
    seats: ClassVar[int]
    """How many play unless more are asked for."""
    assets: ClassVar[Assets]
    checks: ClassVar[Sequence[Check]] = ()
    """Those that its game adds to the shared ones."""
    takes_shapes: ClassVar[bool] = False
    """Its rules take a solid of any shape exactly. Otherwise each becomes its box."""
    telling_sprites: ClassVar[Sequence[str]] = ()
    """Those whose cells players must tell apart, so that one picture cannot replace them all."""
    solid_sprite: ClassVar[str] = ""
    """The texture of still pieces that have no tile of their own."""

    rules_version: int = 1
    """A map gets this default, and a replay the version that it was recorded with.

    When a game changes what any input does, it raises its default and keeps the old behaviour for the old
    number.
    """
    width: int = 1200
    height: int = 800
    solids: tuple[Box, ...] = ()
    """The boxes of whatever the map makes `solid`, merged."""
    solid_shapes: tuple[Polyline, ...] = ()
    """What is solid and no upright box. Empty unless the game `takes_shapes`."""
    timed_solids: tuple[TimedSolids, ...] = ()
    undrawn_solids: tuple[Polyline, ...] = field(default=(), compare=False)
    """The outlines of the solids that have no picture of their own, such as those of a hidden layer."""
    timed_art: tuple[TimedArt, ...] = field(default=(), compare=False, repr=False)
    title: str = prop("", "Shown in the level picker; the file's name if empty.")
    author: str = prop("", "Shown in the level picker.", cosmetic=True)
    description: str = prop("", "Shown in the level picker.", cosmetic=True)
    hint: str = prop("", "Shown during the countdown.", cosmetic=True)
    intro: str = prop("", "A story card, shown before the level on a journey.", cosmetic=True)
    in_rotation: bool = prop(True, "Off, cups leave it out, and matches unless it is chosen.", cosmetic=True)
    music: Path | None = prop(None, "A WAV, FLAC, MP3 or Ogg Vorbis file to loop.", cosmetic=True)
    replacements: Mapping[Path, Replacement] = field(default_factory=dict, compare=False, repr=False)
    """The map's own sprites and sounds, by the built-in file that each replaces."""
    origin: Map | None = field(default=None, compare=False, repr=False)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def seconds(self) -> float:
        """How long a round may last: the value of its `length_prop`, which is its one limited time."""
        lengths = (each for each in props(type(self)) if each.is_limit and each.unit == "s")
        return next((getattr(self, each.name) for each in lengths), ROUND_SECONDS)

    @property
    def max_seats(self) -> int:
        """How many can play: as many as there are pieces for."""
        seated = (len(getattr(self, slot.name)) for slot in slots(type(self)) if slot.seated_by)
        return max(self.seats, min(seated, default=0))

    def seed_of_deal(self, number: int) -> int:
        """The seed for a verdict's numbered deal. It leaves each seat where the map has it, if any does."""
        return number

    def deals_places(self, seats: int) -> bool:
        """Whether each round with so many players draws lots for their places, which makes seats alike."""
        return False

    def seats_for(self, wanted: int) -> int:
        """As near to the number wanted as this level allows."""
        return min(max(wanted, self.seats), self.max_seats)

    @property
    def name(self) -> str:
        return self.title or self.file_name

    @property
    def file_name(self) -> str:
        """Without its suffix. Progress is kept under it."""
        return self.origin.path.stem if self.origin else "Untitled"

    @property
    def files(self) -> frozenset[Path]:
        """The map, and every file that it uses."""
        own = (each.file for each in self.replacements.values())
        return frozenset({*(self.origin.files if self.origin else ()), *self.property_files, *own})

    @property
    def property_files(self) -> dict[Path, Source]:
        """Each file that a declared property such as `music` names, with the first place that names it."""
        owners: list[Level | Piece] = [self, *self.pieces()]
        return {
            value: (find_property(owner.origin.properties, name) or owner.origin).source
            for owner in reversed(owners)
            for name, value in vars(owner).items()
            if isinstance(value, Path) and owner.origin
        }

    def pieces(self) -> Iterator[Piece]:
        for slot in slots(type(self)):
            yield from getattr(self, slot.name)
        yield from self.timed_solids

    @cached_property
    def linked_switches(self) -> frozenset[int]:
        """The ids of the switches that something appears or vanishes with."""
        things: list[Piece | TimedArt] = [*self.pieces(), *self.timed_art]
        return frozenset(switch for thing in things for switch in switches_of(thing.schedule))

    def traits(self, kind: type[T]) -> list[T]:
        """All traits of one kind: those of the map's solids first, and then the pieces' in their order."""
        outlines = [*(box.outline for box in self.solids), *self.solid_shapes]
        solids = [Blocks(None, outline) for outline in outlines]
        traits = [*solids, *(trait for piece in self.pieces() for trait in piece.traits())]
        return [trait for trait in traits if isinstance(trait, kind)]

    def undrawn(self) -> list[Blocks]:
        """Whatever blocks and has no picture of its own. The map may have painted one in its place."""
        pieces = [each for each in self.traits(Blocks) if each.piece and not each.piece.is_drawn]
        return [*(Blocks(None, outline) for outline in self.undrawn_solids), *pieces]

    def sprites_to_see(self) -> Mapping[str, str]:
        """The built-in sprites that a map must not replace with blanks, each with the reason."""
        return {}

    def actors(self, round_: Any) -> list[Actor]:
        """The pieces in play, for a new round to keep."""
        return [actor for piece in self.pieces() if (actor := piece.actor(round_))]

    def piece_of(self, seat: int) -> Piece | None:
        """The piece that a seat plays, if there is one."""
        seated = next((slot for slot in slots(type(self)) if slot.seated_by), None)
        return getattr(self, seated.name)[seat] if seated else None

    def claims(self, obj: MapObject) -> bool:
        """Whether the game takes this object for one of its pieces, and not for art."""
        return slot_for(obj, type(self)) is not None

    def in_tiled(self, x: float, y: float) -> Point:
        """A place as Tiled shows it, for messages. An infinite map does not start at (0, 0)."""
        return Point(*self.origin.tiled_position(x, y)) if self.origin else Point(x, y)

    def still_pieces(self) -> Sequence[Area | Figure]:
        """The pieces that never move, and so are painted with the map's art."""
        return ()

    def still_pictures(self) -> Iterable[Stamp]:
        """Pictures of whatever else stands still, to lay on the map's art, so that a frame need not.

        One that comes and goes has its piece's schedule as its `owner`.
        """
        return ()

    def picture_of(self, piece: Piece) -> Stamp | None:
        """A piece that is no part of the backdrop, as a thumbnail shows it."""
        return stamp(piece.origin) if piece.origin else None

    def moving_pieces(self) -> Sequence[Piece]:
        """The pieces that are seen and are not still, from the back to the front."""
        fixed = {type(piece) for piece in self.still_pieces()}
        return [piece for piece in self.pieces() if piece.is_seen and type(piece) not in fixed]

    def check(self) -> Iterator[Finding]:
        """The game's own checks. Each value is in range, but pieces may be missing or doubled."""
        for piece in self.pieces():
            yield from piece.check(self)

    def finding(self, check: Check, message: str, help_: str, about: str = "") -> Finding:
        return finding_at(self.origin, check, message, help_, about)


def slot_for(obj: MapObject, kind: type[Level]) -> Slot | None:
    """Where a level of this kind keeps this object; None if it is art."""
    slot = classes(kind).get(key(obj.class_name))
    if slot is None or (slot.piece.is_recent and obj.class_from_tile):
        return None
    if slot.piece.is_solid and (given := find_property(obj.properties, "solid")):
        with contextlib.suppress(BadValueError):
            return slot if is_set(given.value) else None
    return slot
