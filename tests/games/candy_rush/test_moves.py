"""What a map switches on: dashes, tie-breaks, carts, conveyors, tunnels and more seats. And handicaps."""

import pytest

from arcadegames import Input
from arcadegames.engine.geometry import Point
from arcadegames.games import CANDY_RUSH
from arcadegames.games.candy_rush.events import Ate, Dashed, Poisoned, RunOver, Shoved, Tied, WentUnderground
from arcadegames.games.candy_rush.pieces.cave import Cave
from arcadegames.games.candy_rush.world.swarm import GOLDEN
from tests.support.levels import NONE, hold, mine, of_type, start
from tests.support.mines import FOUR, belt, cart, laid_out, tunnel_pair

UP, DOWN, LEFT, RIGHT, DASH = Input.UP, Input.DOWN, Input.LEFT, Input.RIGHT, Input.THROW
FAR = [(20, 20)]
IN_LINE = ((100, 200), (220, 200))


def xs(round_):
    return pytest.approx([hero.at.x for hero in round_.heroes], abs=1e-3)


class TestDash:
    def test_the_action_key_does_nothing_unless_the_map_says_so(self):
        round_ = laid_out(FAR)
        assert hold(round_, 10, RIGHT | DASH) == []
        assert xs(round_) == [150, 500]

    def test_it_covers_150_px_in_ten_ticks_the_way_last_walked(self):
        round_ = laid_out(FAR, dash=True)
        hold(round_, 1, RIGHT)
        assert hold(round_, 1, DASH) == [Dashed(0, Point(105, 360))]
        hold(round_, 20)
        assert xs(round_) == [255, 500]

    def test_it_has_a_cooldown(self):
        round_ = laid_out(FAR, dash=True)
        assert [tick for tick in range(1, 160) if hold(round_, 1, DOWN | DASH)] == [1, 76, 151]

    def test_it_ends_at_a_rival_who_slides_190_px_whatever_they_press(self):
        round_ = laid_out(FAR, heroes=IN_LINE, dash=True)
        events = hold(round_, 1, RIGHT | DASH) + hold(round_, 5)
        assert of_type(Shoved, events) == [Shoved(1, Point(220, 200), by=0)]
        assert hold(round_, 19, NONE, LEFT | DASH) == []
        assert xs(round_) == [190, 410]

    def test_a_rival_who_is_shoved_into_poison_blames_the_shover(self):
        round_ = laid_out(FAR, [(330, 200)], heroes=IN_LINE, dash=True)
        (poisoned,) = of_type(Poisoned, hold(round_, 1, RIGHT | DASH) + hold(round_, 30))
        assert (poisoned.seat, poisoned.by, round_.heroes[1].at) == (1, 0, (220, 200))
        assert [list(stat.values) for stat in CANDY_RUSH.story(round_).stats] == [[1, 0], [1, 0], [0, 1]]

    def test_two_who_meet_head_on_both_fly(self):
        round_ = laid_out(FAR, heroes=((240, 200), (360, 200)), dash=True)
        assert len(of_type(Shoved, hold(round_, 1, RIGHT | DASH, LEFT | DASH) + hold(round_, 30))) == 2
        assert xs(round_) == [95, 505]

    def test_a_rival_who_is_behind_or_safe_is_not_shoved(self):
        behind = laid_out(FAR, heroes=((200, 200), (190, 200)), dash=True)
        safe = laid_out(FAR, [(220, 200)], heroes=IN_LINE, dash=True)
        for round_ in (behind, safe):
            assert not of_type(Shoved, hold(round_, 12, RIGHT | DASH))

    def test_a_wall_stops_a_slide(self):
        round_ = laid_out(FAR, heroes=IN_LINE, walls=[(300, 100, 1, 200)], dash=True)
        hold(round_, 1, RIGHT | DASH), hold(round_, 30)
        assert xs(round_) == [190, 286]


class TestTieBreak:
    def tied(self, **values):
        round_ = laid_out([(100, 280), (500, 280)], tie_break=True, **values)
        return round_, hold(round_, 12, UP, UP)

    def test_a_tie_brings_one_golden_candy_which_wins_the_round(self):
        round_, events = self.tied()
        (tied,) = of_type(Tied, events)
        assert not round_.finished and round_.candies == []
        (ate,) = of_type(Ate, hold(round_, 100))
        assert (ate.color, ate.at, round_.tick) == (GOLDEN, tied.at, 103)
        assert (sorted(round_.scores), round_.winner, round_.timed_out) == ([1, 2], ate.seat + 1, False)
        assert CANDY_RUSH.story(round_).deciding_tick == 103

    def test_only_the_leaders_can_take_it(self):
        round_, events = self.tied(heroes=(*FOUR[:2], (70, 280), (530, 280)))
        hold(round_, 10, DOWN, DOWN), hold(round_, 6, NONE, NONE, RIGHT, LEFT)
        assert of_type(Tied, events)[0].at in [hero.at for hero in round_.heroes[2:]]
        assert not of_type(Ate, hold(round_, 200))

    def test_it_comes_from_where_no_leader_has_a_head_start(self):
        cave = Cave(at=Point(300, 50), count=1, interval=9.0)
        for seed in range(6):
            level = mine([(100, 100), (450, 200)], caves=(cave,), tie_break=True, time_limit=0.1)
            assert of_type(Tied, hold(start(level, seed), 6)) == [Tied(cave.at)]

    def test_a_tie_when_time_is_up_gets_20_s_more_and_may_still_stand(self):
        round_ = laid_out(FAR, tie_break=True, time_limit=1.0)
        hold(round_, 2000)
        assert (round_.tick, round_.winner, [each.color for each in round_.candies]) == (1260, None, [GOLDEN])


class TestSpill:
    def poisoned(self, spill):
        """Player 1 has eaten three candies and walked into poison."""
        round_ = laid_out([(100, 280), (100, 270), (100, 260), *FAR], [(100, 150)], spill=spill)
        return round_, hold(round_, 38, UP)

    @pytest.mark.parametrize(("spill", "kept"), [(0, 3), (2, 1), (5, 0)])
    def test_a_hero_who_is_sent_home_drops_as_much_as_the_map_says_and_it_has(self, spill, kept):
        round_, events = self.poisoned(spill)
        assert of_type(Poisoned, events) and round_.scores == [kept, 0]
        assert sum(candy.is_spilled for candy in round_.candies) == 3 - kept

    def test_a_rival_can_take_it_and_the_round_does_not_wait_for_it(self):
        round_, _ = self.poisoned(2)
        round_.candies[-1].move_to(round_.world.candy_floor, 500, 280)
        round_.heroes[1].at = Point(500, 280)
        hold(round_, 1)
        assert (round_.scores, round_.edible_left) == ([1, 1], 1)
        round_.heroes[1].at = Point(20, 20)
        hold(round_, 1)
        assert (round_.finished, round_.winner) == (True, 2)


def test_rotated_pads_give_each_seat_each_pad_in_turn():
    level = mine(heroes=FOUR, rotate_pads=True)
    for seats in (2, 3, 4):
        spawns = [[hero.spawn for hero in start(level, seed, seats).heroes] for seed in range(seats)]
        assert all(set(pads) == set(FOUR[:seats]) for pads in (*spawns, *zip(*spawns, strict=True)))


class TestCart:
    @pytest.mark.parametrize(
        ("values", "places"),
        [
            ({}, [(0, 0), (300, 0), (300, 300), (300, 200)]),
            ({"closed": True, "speed": -300.0}, [(0, 0), (180, 240), (300, 300), (300, 0)]),
            ({"at": (100, -30)}, [(100, 0), (300, 100), (300, 400), (300, 100)]),
        ],
    )
    def test_it_starts_at_the_nearest_point_and_goes_to_and_fro_or_round(self, values, places):
        running, ticks = cart((0, 0), (300, 0), (300, 400), **values), (0, 60, 120, 180)
        assert [running.place(tick) for tick in ticks] == [pytest.approx(place, abs=0.1) for place in places]

    def test_it_sends_home_whoever_it_hits_through_walls_too(self):
        round_ = laid_out(FAR, carts=(cart((590, 260), (10, 260)),), walls=[(300, 0, 10, 400)])
        hold(round_, 20, UP)
        assert hold(round_, 72) == [RunOver(0, Point(100, 260))]
        assert (round_.tick, round_.heroes[0].at) == (92, (100, 360))

    @pytest.mark.parametrize(("y", "is_hit"), [(326, False), (327, True)])
    def test_it_is_40_px_square(self, y, is_hit):
        assert bool(hold(laid_out(FAR, carts=(cart((10, y), (200, y)),)), 40)) == is_hit


class TestConveyor:
    def test_it_carries_heroes_and_candy_to_its_end(self):
        belts = (belt("right", 80, 340, 100, 40), belt("down", 0, 0, 40, 100))
        round_ = laid_out(FAR, conveyors=belts)
        hold(round_, 10)
        assert (round_.heroes[0].at, round_.heroes[1].at) == ((120, 360), (500, 360))
        hold(round_, 100)
        assert (round_.heroes[0].at.x, round_.candies[0].y) == pytest.approx((180, 100), abs=2.1)

    @pytest.mark.parametrize(("keys", "x"), [(RIGHT, 170), (LEFT, 70)])
    def test_it_adds_to_a_walk(self, keys, x):
        round_ = laid_out(FAR, conveyors=(belt("right", 0, 340, 300, 40),))
        hold(round_, 10, keys)
        assert xs(round_) == [x, 500]

    def test_a_wall_holds_what_it_carries_and_the_newer_of_two_counts(self):
        belts = (belt("left", 0, 0, 600, 400), belt("right", 0, 0, 300, 400))
        round_ = laid_out(FAR, conveyors=belts, walls=[(200, 0, 1, 400), (400, 0, 1, 400)])
        hold(round_, 200)
        assert (xs(round_), round_.candies[0].x) == ([186, 415], pytest.approx(190))

    @pytest.mark.parametrize(("speed", "x"), [(120.0, 380), (30.0, 240)])
    def test_it_turns_round_a_candy_that_it_outruns(self, speed, x):
        round_ = laid_out([(320, 100)], conveyors=(belt("right", 0, 0, 300, 200, speed=speed),))
        (candy,) = round_.candies
        candy.vx = candy.dx = -1
        hold(round_, 100 if speed > 60 else 140)
        assert round_.candies[0].x == pytest.approx(x, abs=3)

    def test_a_hero_can_turn_off_it_into_a_tight_corridor(self):
        walls = [(0, 200, 86, 130), (114, 200, 300, 130)]
        round_ = laid_out(FAR, conveyors=(belt("right", 0, 330, 300, 70, speed=60.0),), walls=walls)
        hold(round_, 40, UP)
        assert round_.heroes[0].at.y < 250


class TestTunnel:
    def test_it_takes_a_hero_who_must_step_off_before_going_back(self):
        round_ = laid_out(FAR, tunnels=tunnel_pair((100, 300), (400, 100)))
        (trip,) = hold(round_, 30, UP)
        assert (trip.seat, trip.to, round_.heroes[0].at) == (0, (400, 100), (400, 100))
        assert hold(round_, 60) + hold(round_, 6, RIGHT) == []
        assert [trip.to for trip in of_type(WentUnderground, hold(round_, 6, LEFT))] == [(100, 300)]

    def test_one_that_names_no_other_is_only_a_way_out(self):
        round_ = laid_out(FAR, tunnels=tunnel_pair((400, 100), (100, 300), both_ways=False))
        assert hold(round_, 30, UP) == []

    def test_a_hero_underground_eats_nothing_and_comes_up_safe(self):
        round_ = laid_out([(400, 100), *FAR], [(400, 100)], tunnels=tunnel_pair((100, 300), (400, 100)))
        hold(round_, 10, UP), hold(round_, 70)
        (went, _), (ate, _), (poisoned, _) = round_.log
        assert (ate - went, poisoned - went) == (25, 61)


def test_the_nearest_of_four_gets_a_candy_and_only_the_seats_asked_for_play():
    heroes = ((280, 100), (320, 100), (300, 82), (300, 110))
    round_, of_three = (
        laid_out([(300, 100)], heroes=heroes),
        start(mine(heroes=heroes, candy_speed=0.0), seats=3),
    )
    hold(round_, 1), hold(of_three, 1)
    assert (round_.scores, of_three.scores) == ([0, 0, 0, 1], [0, 0, 1])


@pytest.mark.parametrize(
    ("steps", "walls", "score"), [(0, [], 0), (2, [], 0), (3, [], 1), (3, [(0, 320, 200, 2)], 0)]
)
def test_a_step_of_help_reaches_further_for_edible_candy_but_not_through_walls(steps, walls, score):
    round_ = laid_out([(100, 290), *FAR], [(130, 290)], handicaps=(steps, 0), walls=walls)
    assert not of_type(Poisoned, hold(round_, 1))
    assert round_.scores == [score, 0]


def test_a_step_of_help_walks_faster():
    round_ = laid_out(FAR, handicaps=(3, 0))
    hold(round_, 10, RIGHT, LEFT)
    assert xs(round_) == [159, 450]
