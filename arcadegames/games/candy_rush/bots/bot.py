"""A Candy Rush player: it sees things a moment late, picks a race that it can win, dodges, and shoves."""

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.geometry import Point
from arcadegames.engine.inputs import Input, pressing
from arcadegames.engine.round import ticks
from arcadegames.games.candy_rush.bots.dangers import Dangers
from arcadegames.games.candy_rush.bots.dashes import can_sprint, must_dash, shove_heading
from arcadegames.games.candy_rush.bots.eyes import Eyes, Glance
from arcadegames.games.candy_rush.bots.goals import Goals
from arcadegames.games.candy_rush.bots.navigator import Choice, Navigator
from arcadegames.games.candy_rush.bots.skills import SKILLS, Skill
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.world.walker import SHOVE_LENGTH, Heading
from arcadegames.levels.traits import Hurts

POISON_SEEN = 220
"""How far off, in px, it minds poison."""
DODGE_MARGIN = 25
"""How much more of its way, in px, must be free before it breaks off a dodge."""
HEEDED_WARNING = ticks(0.5)
"""It minds a hazard this long before it comes."""
PATIENCE = ticks(6)
"""After this long spent dodging with nothing eaten, it takes its chances for as long."""
MISHAPS_BEFORE_WARY = 3
"""Sent home this often with nothing eaten, it looks harder, or a round would drag on amid the poison."""


class CandyBot(Bot[CandyRound]):
    def __init__(self, round_: CandyRound, seat: int, strength: Strength, skill: Skill | None = None) -> None:
        super().__init__(round_, seat, strength)
        self.hero = round_.heroes[seat]
        self.skill = self._usual_skill = skill or SKILLS[strength]
        poison_seen = POISON_SEEN if self.skill.foresight else 0.0
        if self.hero.dash_step and self.skill.spite:
            poison_seen += SHOVE_LENGTH / 2  # It looks for poison behind its rivals too.
        self._eyes = Eyes(round_, self.hero, self.reaction, poison_seen)
        self._navigator = Navigator(self.hero)
        self._goals = Goals(round_, self._navigator)
        self._timed_hazards = round_.level.timed_traits(Hurts)
        self.errand: Point | None = None
        """Where to go instead of playing, whenever there is a way there."""
        self._next_look = round_.tick + self.chance.below(self.skill.look_every)
        self._heading: Heading = (0, 0)
        self._is_dodging = False
        self._ticks_dodged = self._mishaps = self._chewing_until = 0
        self._known_score, self._known_safe_until = round_.scores[seat], self.hero.safe_until

    def choose(self) -> Input:
        self._notice_changes()
        wants_dash = False
        if self.round.tick >= self._next_look:
            self._next_look += self.skill.look_every
            wants_dash = self._think()
        elif not self._is_dodging:
            self._heading = self._navigator.steer(self._heading)
        if wants_dash or (self._can_dash and must_dash(self.hero, self._heading)):
            return pressing(*self._heading) | Input.THROW
        return pressing(*self._heading)

    @property
    def _can_dash(self) -> bool:
        return self.round.tick + 1 >= self.hero.dash_from

    def _notice_changes(self) -> None:
        if self._navigator.floor is not self.hero.floor:
            self._navigator.learn_the_floor()
            self._goals.start_afresh()
        if self._known_safe_until != self.hero.safe_until:  # It was sent home, or went through a passage.
            self._known_safe_until = self.hero.safe_until
            self._navigator.learn_the_floor()
            self._goals.start_afresh()
            if self.hero.at == self.hero.spawn:
                self._mishaps += 1
            if self._mishaps == MISHAPS_BEFORE_WARY:
                self.skill = self.skill.wary()
        if self._known_score < self.round.scores[self.seat]:
            self.skill, self._mishaps, self._ticks_dodged = self._usual_skill, 0, 0
            self._chewing_until = self.round.tick + self.skill.chewing
        self._known_score = self.round.scores[self.seat]

    def _think(self) -> bool:
        """Sets the heading, and says whether to dash."""
        seen = self._eyes.look()
        if self.errand and self.hero.floor.room_at(*self.errand) in self._navigator.ways:
            if self._navigator.goal != self.errand:
                self._navigator.forget()
                self._navigator.pick([Choice(self.errand)])
        elif self.round.tick < self._chewing_until:
            self._goals.start_afresh()
        else:
            self._goals.follow(seen, self.skill, is_walking=self._heading != (0, 0))
        dangers = self._dangers(seen)
        self._steer(dangers)
        return self._can_dash and not self.errand and self._aim_dash(seen, dangers)

    def _dangers(self, seen: Glance) -> Dangers:
        (x0, y0), age, blur = self.hero.at, self.round.tick - seen.tick, self.skill.blur
        if blur:
            x0, y0 = x0 + self.chance.error(blur), y0 + self.chance.error(blur)
        poison = [(x + dx * age - x0, y + dy * age - y0, dx, dy) for x, y, dx, dy in seen.poison]
        poison += [(x - x0, y - y0, 0, 0) for x, y in self._goals.outlets]
        dangers = Dangers(self.hero, self.skill.foresight, poison)
        presence = self.round.presence
        coming = [
            each for each in self._timed_hazards if 0 < presence.comes_in(each.schedule) < HEEDED_WARNING
        ]
        if self.skill.foresight and (hazards := [*self.round.world.hazards, *coming]):
            dangers.mind(hazards, self.round.tick + self.chance.error(blur / 3))
        return dangers

    def _steer(self, dangers: Dangers) -> None:
        navigator = self._navigator
        if self._is_dodging:
            navigator.look_again()
        heading = wanted = navigator.steer(self._heading)
        is_careful = self._ticks_dodged % (2 * PATIENCE) < PATIENCE
        is_safe = self.round.tick + self.skill.look_every < self.hero.safe_until
        if is_careful and not is_safe:
            margin = DODGE_MARGIN if self._is_dodging else 0
            heading = dangers.dodge(wanted, self._heading, navigator.distance_to_turn + margin)
        self._is_dodging, self._heading = heading != wanted, heading
        if self._goals.target and (self._is_dodging or not is_careful):
            self._ticks_dodged += self.skill.look_every

    def _aim_dash(self, seen: Glance, dangers: Dangers) -> bool:
        """Says whether to dash. For a shove, it turns to the rival first."""
        navigator, target = self._navigator, self._goals.target
        if self.skill.spite:
            aim = shove_heading(navigator, seen, self.round.tick, dangers, navigator.goal if target else None)
            if aim and self.chance.between(0, 1) < self.skill.spite:
                self._heading, self._is_dodging = aim, True
                return True
        if self._is_dodging or not target or not can_sprint(navigator, self._heading, dangers):
            return False
        return self.chance.between(0, 1) < self.skill.haste
