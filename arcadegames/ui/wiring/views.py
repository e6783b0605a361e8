"""The views that every stage has for its level's wiring."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from arcadegames.drawing.wires import switches_in, targets_in
from arcadegames.levels.level import Piece
from arcadegames.levels.timing import Schedule
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.wiring.pickup import EffectsView, PickupView
from arcadegames.ui.wiring.switch import SwitchView
from arcadegames.ui.wiring.warning import WarningView

if TYPE_CHECKING:
    from arcadegames.ui.stage import Stage


def with_wiring(stage: "Stage[Any]", own: Sequence[PieceView[Any, Any]]) -> list[PieceView[Any, Any]]:
    """A game's own views, with switches and pickups beneath them, and warnings and timers over them."""
    level = stage.round.level
    targets, views = targets_in(level), {id(view.piece): view for view in own}
    switches = [SwitchView(switch, stage, targets, views) for switch in switches_in(level)]
    pickups = [PickupView(pickup, stage) for pickup in stage.round.pickups]
    warn_for_themselves = {id(view.piece) for view in own if view.draws_own_absence}
    dangers: defaultdict[Schedule, list[Piece]] = defaultdict(list)
    for piece in level.pieces():
        is_ours = piece.schedule and id(piece) not in warn_for_themselves
        if is_ours and any(trait.needs_warning for trait in piece.traits()):
            dangers[piece.schedule].append(piece)
    warnings = [WarningView(pieces, stage, views) for pieces in dangers.values()]
    timers = [EffectsView(pickups, stage)] if pickups else []
    return [*switches, *pickups, *own, *warnings, *timers]
