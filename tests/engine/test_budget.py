from arcadegames.engine.budget import Budget


def test_a_part_draws_on_the_whole_and_ends_with_either():
    whole = Budget(10)
    first, second = whole.part(4), whole.part(100)
    first.spend(4)
    assert (first.is_spent, second.is_spent, whole.is_spent) == (True, False, False)
    second.spend(6)
    assert (second.is_spent, whole.is_spent) == (True, True)
