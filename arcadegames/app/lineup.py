"""Who is to play, while that is being chosen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from arcadegames.engine.bot import Strength
from arcadegames.limits import SEATS
from arcadegames.modes.players import Device, Player


@dataclass
class Lineup:
    chosen: list[Player]
    """The people, and the bots that were asked for."""
    stored_name: Callable[[int], str]
    """Gives the name that is stored for a seat."""
    strength: Strength
    """The strength of new bots, and of those that stand in for missing players."""
    most: int = SEATS
    fewest: int = 1

    @property
    def players(self) -> Sequence[Player]:
        return self.chosen + [Player.robot(self.strength)] * (self.fewest - len(self.chosen))

    @property
    def people(self) -> list[Player]:
        return [player for player in self.chosen if not player.bot]

    def join(self, device: Device | None) -> bool:
        """Seats whoever pressed a button on this device, or with None one more person. False if it did not.

        They take the place of a person who has no device yet, or else a free seat, or else a bot's.
        """
        if device and any(player.device == device for player in self.chosen):
            return False
        for seat, player in enumerate(self.chosen):
            if device and not (player.bot or player.device):
                self.chosen[seat] = replace(player, device=device)
                return True
        bots = [seat for seat, player in enumerate(self.chosen) if player.bot]
        if len(self.chosen) >= self.most and not bots:
            return False
        seat = len(self.chosen) if len(self.chosen) < self.most else bots[0]
        taken = {player.name for player in self.chosen}
        names = [self.stored_name((seat + step) % SEATS) for step in range(SEATS)]
        name = next((name for name in names if name not in taken), names[0])
        self.chosen[seat : seat + 1] = [Player(name, device=device)]
        return True

    def add_bot(self) -> None:
        self.chosen = [*self.players, Player.robot(self.strength)]

    def change(self, seat: int, player: Player) -> None:
        self.strength = player.bot or self.strength
        if player != self.players[seat]:  # A stand-in that only changes its strength stays a stand-in.
            self.chosen = [*self.players[:seat], player, *self.chosen[seat + 1 :]]
