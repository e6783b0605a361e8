"""What is wrong with a street, in words. Each finding has the round that shows it, where there is one."""

from collections.abc import Iterator
from dataclasses import replace

from arcadegames.engine.budget import Budget
from arcadegames.engine.checks import BEYOND_REACTION, DEAD_END, UNSEEN, UNWINNABLE
from arcadegames.engine.findings import Finding
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.lucky_rat.checks import NO_PERFECT_RUN, SAFE_SPOT, TIGHT_TIMING, UNREACHABLE_TOPPING
from arcadegames.games.lucky_rat.events import Hit
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof.routes import in_ms, played
from arcadegames.games.lucky_rat.proof.slips import FINEST_TIMING_MS, mistimed_solution
from arcadegames.games.lucky_rat.proof.solution import Solution
from arcadegames.games.lucky_rat.proof.toppings import ToppingSearch
from arcadegames.games.lucky_rat.proof.trials import REACTION_MS, Trials
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.track import track_of
from arcadegames.games.lucky_rat.world.traits import Drops, Feeds
from arcadegames.levels.timing import next_stay
from arcadegames.levels.traits import Blocks
from arcadegames.text import as_argument
from arcadegames.wiring.events import Pressed
from arcadegames.wiring.prospects import Prospects


def on_layout(level: Block, round_: RatRound) -> Iterator[Finding]:
    track = round_.track
    if track.last == 0:
        message = f"{level.rat.label} cannot move: the street has no room for its step of {track.step:g} px"
        help_ = "widen the Street, or lower the rat's speed"
        yield level.rat.finding(DEAD_END, message, help_).shown_in(round_, tick=0)
    yield from _silent_roofs(level, round_)


def _silent_roofs(level: Block, round_: RatRound) -> Iterator[Finding]:
    """Shelter that comes and goes while the picture stays the same."""
    pieces = {
        id(blocks.piece): blocks for blocks in level.undrawn() if blocks.box.top < round_.track.head_height
    }
    for roof in pieces.values():
        if (
            roof.piece
            and roof.schedule
            and not any(
                art.box.overlaps(roof.box) and next_stay((*art.schedule, *roof.schedule), 0)
                for art in level.timed_art
            )
        ):
            message = (
                f"{roof.piece.label} gives shelter for only part of the round, and no picture shows when"
            )
            help_ = "make it visible, or paint a roof there that comes and goes with it"
            yield roof.piece.finding(UNSEEN, message, help_).shown_in(round_, tick=0, at=roof.box.centre)


def on_hits(level: Block, solution: Solution, round_: RatRound) -> Iterator[Finding]:
    if solution.unhit.is_exact and not solution.unhit.gets_through:
        struck = played(level, solution.unhit.route())
        how = "at best" if solution.best.is_exact else "on one"
        message = (
            f"every path is hit by {struck.tick * TICK:.1f} s; "
            f"{how} the rat keeps {round_.scores[0]} of {level.slices} slices"
        )
        yield at_end_of(struck, level.finding(NO_PERFECT_RUN, message, gap_help(struck)))
    elif safe := solution.safe_places:
        yield safe_spot(level, safe)


def safe_spot(level: Block, places: range) -> Finding:
    left, right = _x_in_tiled(level, places[0]), _x_in_tiled(level, places[-1])
    where = f"at x={left:.0f}" if left == right else f"between x={left:.0f} and x={right:.0f}"
    help_ = 'send a pigeon over it, narrow the Street, or add "safe-spot" to the map\'s "allow"'
    finding = level.finding(SAFE_SPOT, f"a rat can stand {where} all level and lose nothing", help_)
    x, y = track_of(level).point((places[0] + places[-1]) / 2)
    return replace(finding, x=x, y=y)


def too_fine(level: Block, lost: RatRound) -> Finding:
    message = (
        f"surviving takes timing finer than {FINEST_TIMING_MS} ms: a rat that misses the best route "
        f"by that much loses its last slice at {lost.tick * TICK:.1f} s "
        f"near x={_x_in_tiled(level, lost.rats[0].place):.0f}"
    )
    help_ = f"widen the gap there, or raise slices; {_preview_help(level)}"
    return at_end_of(lost, level.finding(BEYOND_REACTION, message, help_))


def on_timing(level: Block, solution: Solution, round_: RatRound, budget: Budget) -> Iterator[Finding]:
    if lost := mistimed_solution(level, solution, budget):
        yield too_fine(level, lost)
    elif solution.margin_ms < FINEST_TIMING_MS and (tick := solution.tightest_tick):
        place = solution.route[tick]
        message = (
            f"the best route has only {solution.margin_ms} ms to spare, "
            f"at {tick * TICK:.1f} s near x={_x_in_tiled(level, place):.0f}"
        )
        finding = level.finding(TIGHT_TIMING, message, f"widen the gap there; {_preview_help(level)}")
        yield finding.shown_in(round_, tick=tick, at=round_.track.point(place))


def surprise(level: Block, trials: Trials) -> Finding | None:
    """Why no rat survived that knew only what a person does, if none did."""
    if trials.as_a_person.winner or trials.gave_up:
        return None
    if trials.in_clear_view.winner:
        return _out_of_sight(level, trials.as_a_person, trials.in_clear_view)
    return _too_sudden(level, trials.as_a_person)


def _out_of_sight(level: Block, lost: RatRound, won: RatRound) -> Finding:
    """Blames a hidden switch that only one of the rounds pressed, or else the foreground."""
    x = _x_in_tiled(level, lost.rats[0].place)
    loss = f"a rat that answers all it sees loses its last slice at {lost.tick * TICK:.1f} s near x={x:.0f}"
    deciding = _pressed(lost) ^ _pressed(won)
    for switch in level.switches:
        if switch.id in deciding and not switch.is_drawn:
            message = f"surviving takes knowing of {switch.label}, which is hidden: {loss}"
            help_ = 'tick its "draw", or leave a way to survive without knowing of it'
            return switch.finding(UNSEEN, message, help_, "draw").shown_in(lost)
    help_ = "erase some of the foreground there, or lower its opacity, so that shadows and pickups show"
    return at_end_of(lost, level.finding(UNSEEN, f"the foreground hides what a rat must see: {loss}", help_))


def _pressed(round_: RatRound) -> set[int]:
    return {event.switch for _, event in round_.log if isinstance(event, Pressed)}


def _too_sudden(level: Block, lost: RatRound) -> Finding:
    """Blames the dropping that gave the wary rat the least notice."""
    message = (
        f"a rat that answers all it sees in {REACTION_MS} ms loses its last slice at {lost.tick * TICK:.1f} s"
    )
    hits = [(tick, hit.dropping) for tick, hit in lost.log if isinstance(hit, Hit) and hit.dropping]
    if not hits:
        return at_end_of(lost, level.finding(BEYOND_REACTION, message, "leave it a way past what hurts"))
    tick, dropping = min(hits, key=lambda hit: hit[0] - hit[1].first_seen)
    piece, notice_ms = level.traits(Drops)[dropping.dropper].piece, in_ms(tick - dropping.first_seen)
    assert piece
    at = round(dropping.place(tick).x), lost.track.y
    message += (
        f": at {tick * TICK:.1f} s, {piece.label}'s dropping hits {notice_ms} ms after it can first be seen"
    )
    help_ = "move it higher, or lower its drop_speed or drop_acceleration"
    if notice_ms > REACTION_MS:
        message += ", which is too soon to run clear"
        help_ = f"leave a gap nearer to x={level.in_tiled(*at).x:.0f}; or {help_}"
    if not dropping.is_announced:
        help_ += ", or turn on big so that it marks where it will drop"
    return piece.finding(BEYOND_REACTION, message, help_).shown_in(lost, tick=tick, at=at)


def on_toppings(level: Block, toppings: ToppingSearch) -> Iterator[Finding]:
    problem = "no path takes every topping without a hit"
    if toppings.gave_up or toppings.route:
        message = "the search gave up on the toppings: too many lie on the street at once to try every order"
        yield level.finding(UNREACHABLE_TOPPING, message, "spread their enter_at, or lower their stay")
    elif toppings.missed and (piece := toppings.missed.piece):
        gone_at = (toppings.tick + 1) * TICK
        message = f"{problem}: {piece.label} is gone at {gone_at:.1f} s, before the last can get to it"
        yield piece.finding(UNREACHABLE_TOPPING, message, f"raise its stay; {_preview_help(level)}")
    else:
        message = f"{problem}: the last is hit at {toppings.tick * TICK:.1f} s"
        yield level.finding(UNREACHABLE_TOPPING, message, f"leave a way out; {_preview_help(level)}")


def untouchable(level: Block, topping: Feeds, prospects: Prospects) -> Finding | None:
    """Why no rat could take this topping under any sky, if none could."""
    piece = topping.piece
    assert piece
    if not topping.places_on(track_of(level)):
        return piece.finding(
            UNREACHABLE_TOPPING, f"{piece.label} lies where no rat can touch it", level.reach_help
        )
    first_stay = next_stay(topping.schedule, 0)
    if first_stay and first_stay.start > ticks(level.duration):
        message = (
            f"{piece.label} appears at {first_stay.start * TICK:g} s, after the level's {level.duration:g} s"
        )
        return piece.finding(UNREACHABLE_TOPPING, message, "lower enter_at", "enter_at")
    if not prospects.may_be_there(topping.schedule):
        switch = prospects.switch_that_holds_up(topping.schedule)
        cause = f", since {switch.label} can never be on" if switch else ""
        return piece.finding(
            UNREACHABLE_TOPPING, f"{piece.label} never appears{cause}", "check its times and links"
        )
    return None


def gave_up(level: Block, best_try: RatRound) -> Finding:
    """`best_try` is lost, or is unfinished because the search ran out of budget."""
    problem, second = "the search gave up: it could not follow every path", f"{best_try.tick * TICK:.1f} s"
    if best_try.finished:
        x = _x_in_tiled(level, best_try.rats[0].place)
        message = f"{problem}, and its best try loses its last slice at {second} near x={x:.0f}"
        help_ = f"open a gap there, or give shelter or a pickup that lasts until then; {_preview_help(level)}"
    else:
        message, help_ = (
            f"{problem}, and its best try got only to {second}",
            "shorten the level, or drop less",
        )
    return at_end_of(best_try, level.finding(UNWINNABLE, message, help_))


def stuck_switch(level: Block, prospects: Prospects) -> str:
    """A clause that names a switch which should change the sky and can never be on. It may be empty."""
    for trait in (*level.traits(Blocks), *level.traits(Drops)):
        if switch := prospects.switch_that_holds_up(trait.schedule):
            return f", and {switch.label}, which would change the sky, can never be on"
    return ""


def at_end_of(round_: RatRound, finding: Finding) -> Finding:
    return finding.shown_in(round_, at=round_.track.point(round_.rats[0].place))


def _x_in_tiled(level: Block, place: int) -> float:
    return level.in_tiled(*track_of(level).point(place)).x


def gap_help(struck: RatRound) -> str:
    x = _x_in_tiled(struck.level, struck.rats[0].place)
    return f"the last gap closes near x={x:.0f}; {_preview_help(struck.level)}"


def _preview_help(level: Block) -> str:
    return f"see it with: arcadegames preview {as_argument(level.origin.path) if level.origin else 'MAP'}"
