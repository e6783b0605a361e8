"""What keeps a hero from some candy."""

import bisect
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcadegames.engine.budget import Budget
from arcadegames.engine.findings import Check, Finding
from arcadegames.engine.geometry import Point
from arcadegames.games.candy_rush.proof.hopes import Hopes
from arcadegames.games.candy_rush.proof.reach import Seat, pocket_of
from arcadegames.games.candy_rush.world.floor import Floor, Room
from arcadegames.games.candy_rush.world.routes import (
    arrival,
    explore,
)
from arcadegames.games.candy_rush.world.sizes import HERO_SIZE
from arcadegames.games.candy_rush.world.traits import Source
from arcadegames.games.candy_rush.world.walker import (
    Walker,
)
from arcadegames.games.candy_rush.world.world import hit_box, rooms_touching
from arcadegames.levels.traits import Trait
from arcadegames.text import counted

OPEN_A_WAY = f"open a way at least {HERO_SIZE} px wide, or move it"
STEPS_A_WALL, STEPS_A_ROOM = 20, 40


class Barrier(NamedTuple):
    cause: str
    """The end of a message, starting with its "; ". Empty if there is only rock."""
    help: str


class Barriers:
    def __init__(self, hopes: Hopes, budget: Budget) -> None:
        self.world, self.prospects, self.budget = hopes.world, hopes.prospects, budget

    def between(self, seat: Seat, source: Source) -> Barrier:
        if by_piece := self._held_up(source, "opens") or self.piece_in_the_way(seat):
            return by_piece
        if not self.prospects.may_be_there(source.schedule):
            return Barrier(
                "; its times never let it open", "see to its enter_at and leave_at, and its layer's"
            )
        width = self._widest_way(seat, source)
        cause = f"; the way narrows to {width} px, and a hero is {HERO_SIZE}" if width else ""
        return Barrier(cause, OPEN_A_WAY)

    def piece_in_the_way(self, seat: Seat) -> Barrier | None:
        """A door, a hazard or a belt that shuts the hero out of part of the floor."""
        world = self.world
        for block in world.blocks:
            locked = self._held_up(block, "goes") if block.schedule else None
            if locked and any(
                room in seat.ways for room in rooms_touching(world.hero_floor, block.box.grown(1))
            ):
                return locked
        for room in seat.ways if world.hazards or world.belts else ():
            for other, _ in world.hero_floor.doors(room):
                if arrival(world.hero_floor, room, other) in seat.ways:
                    continue
                for hazard in world.hazards:
                    if other.patch.is_deadly and hazard.piece and hit_box(hazard, 0).overlaps(other.box):
                        help_ = "let it move well clear of the gap, or open another way"
                        return Barrier(f"; {hazard.piece.label} never leaves the way", help_)
                for belt in world.belts:
                    if belt.piece and belt.box in (room.patch.box, other.patch.box):
                        help_ = "make it slower than the heroes or turn it round, or open another way"
                        return Barrier(f"; {belt.piece.label} runs against the way too fast", help_)
        return None

    def cut_off(self, check: Check, seats: Sequence[Seat], sources: Sequence[Source]) -> Iterator[Finding]:
        """A finding for each pocket that these sources lie in, which these heroes cannot get to."""
        who = " and ".join(seat.label for seat in seats)
        left = list(sources)
        while left:
            first, *others = left
            pocket = set(pocket_of(self.world, first))
            self.budget.spend(STEPS_A_ROOM * len(pocket) + 2 * len(others))
            left = [each for each in others if self._room_of(each) not in pocket]
            message = f"{first.piece.label} is cut off from {who}"
            if near := len(others) - len(left):
                message += f", as {'is' if near == 1 else 'are'} {counted(near, 'other')} near it"
            barrier = self.between(seats[0], first)
            yield first.piece.finding(check, message + barrier.cause, barrier.help)
            if self.budget.is_spent:
                return

    def _held_up(self, trait: Trait, verb: str) -> Barrier | None:
        """The barrier that a piece is, if it waits for a switch that can never be on."""
        switch = self.prospects.switch_that_holds_up(trait.schedule)
        if switch is None or trait.piece is None:
            return None
        cause = f"; {trait.piece.label} {verb} only with {switch.label}, "
        if not self.prospects.may_be_there(switch.schedule):
            return Barrier(cause + "which never appears", f"see to what {switch.label} appears with")
        if switch.presses:
            return Barrier(cause + "which no hero can get to", f"put {switch.label} on the heroes' side")
        return Barrier(
            cause + "and there is too little candy before it", f"lower the at_score of {switch.label}"
        )

    def _room_of(self, source: Source) -> Room | None:
        return self.world.candy_floor.room_at(*self.world.start_of(source))

    def _widest_way(self, seat: Seat, source: Source) -> int | None:
        """The size of the largest hero who gets to a source, if that is smaller than a real one."""

        def is_stopped(size: int) -> bool:
            return not self._gets_there(seat.hero, size, self.world.start_of(source))

        widest = 0 if is_stopped(1) else bisect.bisect(range(1, HERO_SIZE + 1), False, key=is_stopped)
        return widest if 0 < widest < HERO_SIZE and not self.budget.is_spent else None

    def _gets_there(self, hero: Walker, size: int, goal: Point) -> bool:
        self.budget.spend(STEPS_A_WALL * len(self.world.walls))
        if self.budget.is_spent:
            return False
        floor = Floor(self.world.box, self.world.walls, size, hero.floor.patches)
        for _, way in explore(floor, hero.spawn, hero.gait):
            self.budget.spend(STEPS_A_ROOM)
            if way.room.box.grown(size / 2).holds(*goal):
                return True
            if self.budget.is_spent:
                break
        return False
