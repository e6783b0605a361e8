"""Whether pressing a switch can shut a seat out of its basket for good."""

from arcadegames.engine.checks import DEAD_END
from arcadegames.engine.findings import Finding
from arcadegames.engine.round import TICK
from arcadegames.games.fruit_jam.bots.outlook import Outlook
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.proof.causes import why_no_way
from arcadegames.games.fruit_jam.proof.chances import chances, likely_shots
from arcadegames.games.fruit_jam.proof.solo import Solo
from arcadegames.games.fruit_jam.world.traits import label_of
from arcadegames.wiring.events import Switched
from arcadegames.wiring.switch import Switch, SwitchKind

STEPS_A_SWITCH = 100_000


def shut_out(won: Solo, practice: Practice, who: str) -> Finding | None:
    """Looks for a switch after which no likely aim scores, and then plays a round that presses it."""
    if won.is_stuck:
        return _finding(won, who)
    first = won.hits[0].situation._replace(baskets=())
    for switch in practice.level.switches:
        if not _is_for_good(switch) or switch.id in won.round.switches_on:
            continue
        pressed = first._replace(outlook=first.outlook.after_pressing(switch))
        situations = chances(practice, won.round.weather, pressed)
        if any(
            shot.scores
            for shot in likely_shots(practice.limited_to(STEPS_A_SWITCH), situations, won.hits[:1])
        ):
            continue
        if practice.budget.is_spent:
            break
        solo = Solo(practice, won.round.seed)
        while switch.id not in solo.round.switches_on and (solo.press(switch) or solo.throw_next()):
            pass
        solo.let_throws_land()
        catches = solo.round.catches(solo.seat)
        while solo.round.catches(solo.seat) == catches and solo.throw_next():
            pass
        if solo.is_stuck:
            return _finding(solo, who)
    return None


def _is_for_good(switch: Switch) -> bool:
    """Whether nothing turns a switch off again."""
    return not switch.lasts and (switch.kind is SwitchKind.ONCE or not switch.presses)


def _finding(solo: Solo, who: str) -> Finding | None:
    """The error for a round in which the seat got stuck, if a throw would score but for one switch."""
    practice, round_ = solo.practice, solo.round
    outlook = Outlook.of(round_)
    turned_on = {
        event.switch: tick for tick, event in round_.log if isinstance(event, Switched) and event.is_on
    }
    for number, tick in reversed(turned_on.items()):
        switch = round_.switches[number].piece
        if not (_is_for_good(switch) and solo.has_searched_fairly):
            continue
        undone = solo.situation(tick)._replace(outlook=outlook.after_pressing(switch))
        fresh = Practice(practice.rehearsal, practice.spot).limited_to(STEPS_A_SWITCH)
        if any(
            shot.scores for shot in likely_shots(fresh, chances(fresh, round_.weather, undone), solo.hits[:1])
        ):
            message = (
                f"once {switch.label} is on, as at {tick * TICK:.1f} s, it stays on, and {who} found no way "
                f"to score in {label_of(practice.basket)}: {why_no_way(solo).cause}"
            )
            help_ = 'give the switch a "lasts", make its kind "toggle", or leave another way in'
            return switch.finding(DEAD_END, message, help_).shown_in(round_, tick=tick)
    return None
