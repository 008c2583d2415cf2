"""The route up a large dual: solve a few hundred variables at a time, and keep the rest fixed."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from svmbook.certificate import Solution, certify
from svmbook.checks import EPS, Array
from svmbook.dual import Dual
from svmbook.effort import Effort
from svmbook.gram import block
from svmbook.routes import by_interior, climb, leap, low_rank_start

SIZE = 512  # of a working set, until there are many free variables
STIFF = 5e3  # past this value of C K_ii, SMO may crawl and float32 is too coarse
FINEST = 1e-4  # the least violation to aim for in float32
HOPELESS = 0.1  # a rounding error in g that leaves no point in going on


def by_working_sets(dual: Dual, tol: float, effort: Effort) -> Iterator[Solution]:
    """Climb, in float32 for as long as that helps. Certify in float64, and go on if need be."""
    reach = np.median(dual.upper - dual.lower) * np.median(dual.lengths) ** 2
    stiff, ranks, stalls = reach > STIFF, [600, 100], 0
    climbing = dual if stiff else replace(dual, K=dual.K.rough())
    share = 0.7 if len(dual.groups) == 1 else 0.3  # the nu machine's unit is often below 1
    beta, g, goal, last = dual.start, climbing.gradient(dual.start), max(share * tol, FINEST), None
    while stalls < 3 and (last is None or last.rounding < HOPELESS):
        jump = None
        if stiff and ranks and (last is None or last.violation > last.unit / 100):
            jump = low_rank_start(dual, ranks.pop(), effort)
        if jump is None:
            beta = dual.snapped(rounds(climbing, beta, g, goal, effort, stiff))
        else:
            beta, ranks = jump, []
        if last is None or stiff or abs(beta - last.beta).sum() > abs(beta).sum() / 2:
            g = dual.gradient(beta)
        else:  # a few columns bring the last certified gradient up to date, still in float64
            g = last.g - dual.times(beta - last.beta)
        now = certify(dual, beta, g=g)
        yield now

        stalls += last is not None and now.value <= last.value and now.error >= last.error
        goal, stiff = now.goal(goal, tol), stiff or reach > STIFF * now.unit
        if stiff or goal < FINEST or (last is not None and now.error > last.error / 2):
            climbing = dual
        beta, g, last = now.beta, now.g, now


def rounds(dual: Dual, beta: Array, g: Array, goal: float, effort: Effort, stiff: bool) -> Array:
    """A better beta: one working set after another, until the active variables reach the goal."""
    result, active, changed = beta.copy(), np.arange(len(beta)), 0
    rng = np.random.default_rng(effort.steps)
    lengths = dual.lengths
    largest = np.sqrt(effort.cache_size * 2**20 / (5 * dual.K.dtype.itemsize))  # of five arrays
    pause = effort.steps + (2000 if stiff else 10 * len(beta))  # then take stock, if it crawls
    while effort.steps < min(pause, effort.max_steps):
        urge, worst, violation = urges(dual, beta, g)
        noise = EPS * lengths.max() * abs(lengths * result).max()  # of the largest term in g
        if violation <= goal or noise > HOPELESS:
            break
        # Shrink: a variable that is pressed hard against its bound will very likely stay there.
        kept = np.flatnonzero(urge > -violation)
        if len(kept) < 0.8 * len(beta):
            dual, worst = dual.part(kept, dual.K[kept, kept], beta), kept.searchsorted(worst)
            active, beta, g, urge = (v[kept] for v in (active, beta, g, urge))

        # The free variables are best solved together, for as long as many of them still move.
        free = dual.free(beta)
        size = max(SIZE, min(3 * free.sum(), 6 * changed, largest))
        chosen = working_set(free, urge, worst, int(size), rng)
        small = dual.restricted(chosen, block(dual.K, chosen), beta, g)
        # While others wait outside, there is no point in solving this set exactly.
        enough = min(violation / 5, 2 * urge[urge >= 0].mean()) if len(chosen) < len(beta) else 0
        tol = max(0.9 * goal, enough)
        moved = beta.copy()
        moved[chosen] = improve(small, g[chosen], tol, effort, stiff, last=tol < goal)
        if not (changed := int(np.sum(moved != beta))):
            break
        beta, g, result[active] = moved, g - dual.times(moved - beta), moved
    return result


def urges(dual: Dual, beta: Array, g: Array) -> tuple[Array, Array, float]:
    """How hard each variable is pulled in a direction that it can move.

    Also returned are the most violating pair of each group, and the violation.
    """
    urge, worst, violation = np.full(len(g), -np.inf), np.zeros(0, int), 0.0
    for group in dual.groups:
        can_rise, can_fall = dual.movable(beta, group)
        floors, ceilings = np.where(can_rise, g, -np.inf), np.where(can_fall, g, np.inf)
        i, j = floors.argmax(), ceilings.argmin()
        if floors[i] > ceilings[j]:
            witnesses = np.sort(g[can_rise & can_fall])
            b = witnesses[len(witnesses) // 2] if witnesses.size else (g[i] + g[j]) / 2
            worst, violation = np.append(worst, [i, j]), max(violation, g[i] - g[j])
        else:
            b = dual.intercepts(beta, g)[group]
        urge = np.maximum(urge, np.maximum(floors - b, b - ceilings))
    return urge, worst, violation


def working_set(
    free: Array, urge: Array, worst: Array, size: int, rng: np.random.Generator
) -> Array:
    """The free variables, a few of the worst violators, and a random sample of the others.

    The worst violators tend to be near copies of each other, so that a step on one cures the
    rest. A random sample has far more useful steps in it, but would miss the outliers.
    """
    if len(urge) <= 1.2 * size:
        return np.arange(len(urge))
    priority = np.where(urge > 0, rng.random(len(urge)), urge)
    if free.sum() < 0.8 * size:
        priority[free] = 2
    else:  # too many to hold, so sample from the worse half
        priority[urge >= np.median(urge[urge >= 0])] += 1
    priority[_highest(urge, size // 16)] = 3
    priority[worst] = 4
    return _highest(priority, size)


def improve(
    small: Dual, g: Array, tol: float, effort: Effort, stiff: bool, last: bool = False
) -> Array:
    """A better beta for one working set: by SMO, or where that crawls by interior points."""
    beta, g = small.start.copy(), g.astype(small.K.dtype)
    # Interior points cost more on a larger set, so SMO has longer there before they take over.
    arrived = climb(small, beta, g, tol, effort, bursts=max(3, len(beta) // 150))
    if arrived and last and small.free(beta).sum() < SIZE / 2:
        leap(small, beta, g, damped=False)  # it costs little, and gains several digits
    elif stiff and not arrived:
        for solution in by_interior(small, effort):
            if solution.rounding > HOPELESS:  # and the whole dual's certificate will say so
                return solution.beta
            if solution.error < np.inf and solution.value >= small.value(beta, g):
                beta, g = solution.beta, solution.g
            good = max(tol, 10 * solution.rounding * solution.unit)
            if (solution.error < np.inf and solution.violation <= good) or effort.spent:
                break
    return beta


def _highest(values: Array, count: int) -> Array:
    return np.argpartition(-values, count)[:count]
