"""Who is to play, while that is being chosen."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from arcadegames.engine.bot import Strength
from arcadegames.engine.geometry import clamp
from arcadegames.limits import SEATS
from arcadegames.modes.players import Device, Player


class Lineup:
    """The players in their seats. Bots fill the seats that must be filled, and give way to whoever joins."""

    def __init__(self, name_of: Callable[[int], str], strength: Strength, most: int = SEATS) -> None:
        """`name_of` gives the name that is stored for a seat."""
        self.players: list[Player] = []
        self.strength, self.most = strength, most
        self._name_of, self._fewest, self._seats_wanted = name_of, 1, 0

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.bot]

    @property
    def fewest(self) -> int:
        return self._fewest

    def set_fewest(self, fewest: int) -> None:
        self._fewest = min(fewest, self.most)
        self._fill()

    def set_people(self, count: int, known: Sequence[Player] = ()) -> None:
        """People take the first seats: those who are `known`, or else those who are here; then new ones."""
        bots = [player for player in self.players if player.bot]
        self.players = list(known or self.people)[: min(count, self.most)]
        while len(self.players) < min(count, self.most):
            self.players.append(self._newcomer(len(self.players)))
        self.players += bots
        self._fill()

    def set_seats(self, count: int) -> None:
        self._seats_wanted = count
        if len(self.people) > count > 0:
            self.set_people(count)
        self._fill()

    def take_over(self, players: Sequence[Player]) -> None:
        self.players, self._seats_wanted = list(players), len(players)

    def set_strength(self, strength: Strength) -> None:
        self.strength = strength
        self.players = [Player.robot(strength, each.help) if each.bot else each for each in self.players]

    def put(self, seat: int, bot: Strength | None) -> None:
        """Gives a seat, or the first empty one, to a bot or to a new person."""
        steps = self.players[seat].help if seat < len(self.players) else 0
        player = Player.robot(bot, steps) if bot else replace(self._newcomer(seat), help=steps)
        self.players[seat : seat + 1] = [player]
        self._seats_wanted, self.strength = len(self.players), bot or self.strength

    def change(self, seat: int, player: Player) -> None:
        self.players[seat] = player

    def remove(self, seat: int) -> None:
        del self.players[seat]
        self.set_seats(len(self.players))

    def has_joined(self, device: Device) -> bool:
        return any(player.device == device for player in self.players)

    def join(self, device: Device | None) -> int | None:
        """Seats whoever pressed a button on this device; with none, one more person. Returns their seat."""
        if device:
            for seat, player in enumerate(self.players):
                if not (player.bot or player.device):
                    self.players[seat] = replace(player, device=device)
                    return seat
        bots = [seat for seat, player in enumerate(self.players) if player.bot]
        seat = bots[0] if bots and len(self.players) > self._seats_wanted else len(self.players)
        if seat == self.most:
            return None
        self.players[seat : seat + 1] = [replace(self._newcomer(seat), device=device)]
        return seat

    def _newcomer(self, seat: int) -> Player:
        taken = {player.name for player in self.players}
        names = [self._name_of((seat + step) % SEATS) for step in range(SEATS)]
        return Player(next((name for name in names if name not in taken), names[0]))

    def _fill(self) -> None:
        seats = int(clamp(max(self._seats_wanted, len(self.people)), self._fewest, self.most))
        while len(self.players) > seats:
            del self.players[max(seat for seat, player in enumerate(self.players) if player.bot)]
        self.players += [Player.robot(self.strength)] * (seats - len(self.players))
