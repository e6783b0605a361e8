"""What a luckyRat map holds, and the checks on the whole of it."""

from collections.abc import Iterator
from dataclasses import field
from typing import NamedTuple

from arcadegames import limits
from arcadegames.drawing.costumes.costume import costume, standing_picture
from arcadegames.engine.checks import BAD_TIMING, BAD_VALUE, IGNORED_SETTING, TOO_LARGE
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import TICK
from arcadegames.games.lucky_rat.checks import CHECKS
from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.games.lucky_rat.pieces.awning import Awning
from arcadegames.games.lucky_rat.pieces.pickup import Pickup
from arcadegames.games.lucky_rat.pieces.pigeon import Pigeon
from arcadegames.games.lucky_rat.pieces.rat import Rat
from arcadegames.games.lucky_rat.pieces.street import Street
from arcadegames.games.lucky_rat.pieces.topping import Topping
from arcadegames.games.lucky_rat.world.dropping import NEVER
from arcadegames.games.lucky_rat.world.overhead import solids_of
from arcadegames.games.lucky_rat.world.shelter import TooCrowdedError
from arcadegames.games.lucky_rat.world.sky import GRACE_TICKS, fullest_sky
from arcadegames.games.lucky_rat.world.stays import is_switched
from arcadegames.games.lucky_rat.world.track import DROPPING_RADIUS, track_of
from arcadegames.games.lucky_rat.world.traits import Drops, Feeds
from arcadegames.levels.declare import objects, prop, tiled_class
from arcadegames.levels.level import Level, Piece, length_prop
from arcadegames.levels.traits import Blocks
from arcadegames.tiled import Stamp
from arcadegames.wiring.switch import Switch


class Act(NamedTuple):
    """A named pattern in a street that was made from a seed."""

    name: str
    enter_at: float
    pigeons: range
    """Their indexes among the level's."""
    has_awnings: bool


@tiled_class
class Block(Level):
    game = "lucky-rat"
    seats = 1
    assets = ASSETS
    checks = CHECKS

    rules_version: int = 2
    """In version 1, a dropping that was lobbed upward passed through awnings above its start, and solids
    stopped nothing."""
    duration: float = length_prop(30.0, "How long the rat must last.")
    slices: int = prop(4, "The pizza that each rat starts with.", within=(1, 100))
    seed: int = prop(0, "Decides the pigeons' jitter.", within=(-(2**31), 2**32))
    rivalry: bool = prop(
        False, "With several rats: they start apart, the action key barges, and a fallen rat flies a pigeon."
    )

    rats: tuple[Rat, ...] = objects(at_least=1, at_most=1)
    streets: tuple[Street, ...] = objects(at_most=1)
    pigeons: tuple[Pigeon, ...] = objects(at_least=1)
    awnings: tuple[Awning, ...] = objects()
    toppings: tuple[Topping, ...] = objects()
    switches: tuple[Switch, ...] = objects()
    pickups: tuple[Pickup, ...] = objects()
    acts: tuple[Act, ...] = field(default=(), compare=False)

    @property
    def max_seats(self) -> int:
        """The one Rat gives every seat its start."""
        return limits.SEATS

    @property
    def rat(self) -> Rat:
        return self.rats[0]

    @property
    def street(self) -> Box:
        """The part of the map that rats may run across."""
        return self.streets[0].box.shared_with(self.box) if self.streets else self.box

    def picture_of(self, piece: Piece) -> Stamp | None:
        return standing_picture(piece, costume(piece))

    def sprites_to_see(self) -> dict[str, str]:
        sprites = {"dropping": "droppings hurt"}
        if any(pigeon.big for pigeon in self.pigeons):
            sprites["hazard"] = "a big pigeon's stripes are its warning"
        if any(awning.draw and not costume(awning) for awning in self.awnings):
            sprites["awning"] = "awnings block"
        if not costume(self.rat):
            sprites["rats"] = "players must see their rats"
        return sprites

    def piece_of(self, seat: int) -> Piece:
        return self.rat

    @property
    def reach_help(self) -> str:
        """What to do about a piece that no rat can touch."""
        left, y = self.in_tiled(self.street.left, self.rat.at.y)
        return f"move it to y={y:g}, between x={left:g} and x={left + self.street.width:g}"

    def check(self) -> Iterator[Finding]:
        yield from super().check()
        if excesses := list(self._check_size()):
            yield from excesses
        elif len(self.rats) == 1:
            yield from self._check_droppings()
            yield from self._check_solids()
            yield from self._check_reach()

    def _check_size(self) -> Iterator[Finding]:
        droppers = self.traits(Drops)
        covers = self.traits(Blocks) if self.rules_version > 1 else []
        droppings = sum(drops.most_droppings(self.duration) for drops in droppers)
        points = sum(len(pigeon.path.points) for pigeon in self.pigeons if pigeon.path)
        fewer_droppings = "raise drop_every, or lower drop_count or duration"
        counts = [
            (droppings, limits.DROPPINGS, "droppings", fewer_droppings),
            (len(covers), limits.STREET_COVERS, "awnings and solid boxes", "use fewer and larger ones"),
            (len(self.traits(Feeds)), limits.TOPPINGS, "toppings", "delete some"),
            (
                points,
                limits.FLIGHT_POINTS,
                "points on its pigeons' paths",
                "draw the paths with fewer points",
            ),
        ]
        overhead = [*droppers, *covers]
        if self.rivalry or any(is_switched(each.schedule) for each in overhead):
            when = "in a sky that switches or rivalry can change"
            counts += [
                (droppings, limits.LIVE_SKY_DROPPINGS, f"droppings {when}", fewer_droppings),
                (
                    len(overhead),
                    limits.LIVE_SKY_PIECES,
                    f"pigeons, awnings and solid boxes {when}",
                    "use fewer",
                ),
            ]
        for count, limit, what, help_ in counts:
            if count > limit:
                message = f"the level has {count:,} {what}, past the limit of {limit:,}"
                yield self.finding(TOO_LARGE, message, help_)

    def _check_droppings(self) -> Iterator[Finding]:
        """One dropping must never cost two slices."""
        try:
            droppings = fullest_sky(self).droppings
        except TooCrowdedError:
            message = "too many droppings brush past too many awnings and solids to work out in good time"
            yield self.finding(TOO_LARGE, message, "use fewer awnings, or fewer droppings")
            return
        slow = {
            each.dropper for each in droppings if each.gone - each.low > GRACE_TICKS or each.gone == NEVER
        }
        for number, drops in enumerate(self.traits(Drops)):
            if number in slow and (piece := drops.piece):
                message = (
                    f"{piece.label}'s droppings fall too slowly: they hang in the air, or stay at the rat's "
                    f"height longer than the {GRACE_TICKS * TICK:g} s for which a hit rat is safe"
                )
                yield piece.finding(BAD_VALUE, message, "raise drop_speed or drop_acceleration", "drop_speed")

    def _check_reach(self) -> Iterator[Finding]:
        """Switches and pickups must lie where a rat touches them."""
        track = track_of(self)
        pressed = [switch for switch in self.switches if switch.presses and not switch.at_score]
        touched: list[Switch | Pickup] = [*pressed, *self.pickups]
        for piece in touched:
            if not range(*track.touching(piece.box)):
                yield piece.finding(
                    BAD_TIMING, f"{piece.label} lies where no rat can touch it", self.reach_help
                )
        toppings = len(self.traits(Feeds))
        for switch in self.switches:
            if switch.at_score > toppings:
                message = (
                    f"{switch.label} waits for {switch.at_score} toppings, but the street has {toppings}"
                )
                yield switch.finding(BAD_TIMING, message, "lower at_score, or add toppings", "at_score")

    def _check_solids(self) -> Iterator[Finding]:
        """A solid in the rat's way looks like a wall. One that runs the whole street is its pavement."""
        street, track = self.street, track_of(self)
        lane = Box(street.left, track.head_height, street.right, track.ground - DROPPING_RADIUS)
        for solid in (blocks.box for blocks in solids_of(self)):
            if solid.overlaps(lane) and (solid.left > street.left or solid.right < street.right):
                x, y = self.in_tiled(*solid.centre)
                message = (
                    f"the solid at ({x:g}, {y:g}) comes down to the rat's height, "
                    "where it stops neither rats nor droppings"
                )
                head = self.in_tiled(0, track.head_height).y
                help_ = f"bound the rat with a Street; for a roof, keep its bottom edge above y={head:g}"
                yield self.finding(IGNORED_SETTING, message, help_).met_in_play()
                return
