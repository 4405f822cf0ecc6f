from functools import cache
from itertools import combinations
from random import Random

from mexican_train.solver.matching import NEVER, cheapest_pairs


def random_costs(rng):
    size, spread = 2 * rng.randint(1, 7), rng.choice([2, 5, 1000])
    # Points in clusters give blossoms within blossoms.
    points = [complex(rng.gauss(0, 1), rng.gauss(0, 1)) + 6 * rng.randrange(4) for _ in range(size)]
    is_plane, gaps = rng.random() < 0.5, rng.choice([0, 0, 0.6])
    costs = [[NEVER] * size for _ in range(size)]
    for one, other in combinations(range(size), 2):
        if rng.random() >= gaps:
            cost = (
                int(abs(points[one] - points[other]) * spread) if is_plane else rng.randint(-spread, spread)
            )
            costs[one][other] = costs[other][one] = cost
    return costs


def least_by_trying_all(costs):
    @cache
    def least(single):
        first, *others = single or [None]
        return min(
            (costs[first][one] + least(tuple(o for o in others if o != one)) for one in others), default=0
        )

    return least(tuple(range(len(costs))))


def test_the_pairs_are_the_cheapest_of_all():
    rng = Random(1)
    for _ in range(600):
        costs = random_costs(rng)
        least = least_by_trying_all(costs)
        if least > NEVER // 2:
            assert cheapest_pairs(costs, 10**9) is None
            continue
        total, pairs = cheapest_pairs(costs, least + 1)
        assert total == least == sum(costs[one][other] for one, other in pairs)
        assert sorted(thing for pair in pairs for thing in pair) == list(range(len(costs)))
        assert cheapest_pairs(costs, least) is None
