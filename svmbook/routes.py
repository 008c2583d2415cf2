"""The routes up a dual whose Gram matrix, or a thin factor of it, fits in memory."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from svmbook import interior, newton, smo
from svmbook.certificate import NO_W, Solution, certify
from svmbook.checks import Array
from svmbook.dual import Dual
from svmbook.effort import Effort
from svmbook.gram import Thin, thin_factor

TURN = 20  # steps that one group takes before the other has its turn


def climb(dual: Dual, beta: Array, g: Array, tol: float, effort: Effort, bursts: int) -> bool:
    """Take bursts of SMO steps, in place, with a leap after each. Say whether tol was reached."""
    for _ in range(bursts):
        free = int(dual.free(beta).sum())
        most = 120 + free**2 // 1500 + free**3 // 500_000  # steps that cost as much as one leap
        if burst(dual, beta, g, tol, effort, most):
            return True
        leap(dual, beta, g, damped=True)
    return False


def burst(dual: Dual, beta: Array, g: Array, tol: float, effort: Effort, most: int) -> bool:
    """Take about that many steps at most, the groups in turns. Say whether none is left to take."""
    turn = most if len(dual.groups) == 1 else TURN
    for _ in range(most // turn):
        taken = [effort.run(smo.steps(dual, beta, g, tol, group=k), turn) for k in dual.groups]
        if taken[0] < turn and not any(taken[1:]):
            return True
    return False


def leap(dual: Dual, beta: Array, g: Array, damped: bool) -> None:
    """Move all the free variables at once by Newton's method, in place, unless that loses value."""
    free = np.flatnonzero(dual.free(beta))
    if len(free) < 2:
        return
    rows = dual.K[free]
    face = dual.restricted(free, rows.take(free, axis=1), beta, g)
    pull, b = face.violation(face.start, g[free]), face.intercepts(face.start, g[free])
    # If a bold leap fails, and another try is cheap, damp it more.
    dampings = [pull / 30, pull / 4, 2 * pull] if damped else [0]
    for damping in dampings if len(free) < 300 else dampings[:1]:
        moved, _ = newton.settle(face, face.start, NO_W, b, damping)
        move = moved - face.start
        if face.feasible(moved) and move @ (g[free] - b[face.group] - face.times(move) / 2) >= 0:
            beta[free] = moved
            g -= move.astype(g.dtype) @ rows
            return


def by_smo(dual: Dual, effort: Effort) -> Iterator[Solution]:
    """Climb, and finish with an exact leap. Give up soon if the steps crawl."""
    thin = isinstance(dual.K, Thin)
    dense = replace(dual, K=dual.K.dense()) if thin else dual
    beta, tol = dual.start.copy(), 1e-3 * (abs(dual.target).max() or abs(dual.start).max())
    g = dense.gradient(beta)
    for _ in range(5):
        arrived = climb(dense, beta, g, min(tol, 1e-3), effort, bursts=3 if thin else 20)
        if not effort.spent:
            leap(dense, beta, g, damped=False)
        solution = certify(dual, dual.snapped(beta))
        yield solution
        if not arrived:
            return
        g, tol = dense.gradient(beta), solution.violation / 100


def by_interior(dual: Dual, effort: Effort) -> Iterator[Solution]:
    """Follow the central path, and near its end try to jump to the exact solution."""
    gaps, patience = [], 100 if isinstance(dual.K, Thin) else 10  # its own w has more digits
    for point in islice(interior.iterates(dual), 400):
        effort.count(1)
        if effort.spent:
            yield certify(dual, point.beta, point.w)
        size = abs(point.beta) @ (abs(dual.target) + abs(point.b)[dual.group] + 1e-6)
        if point.gap < 1e-6 * size:
            gaps.append(point.gap)
            yield certify(dual, *newton.settle(dual, point.guess, point.w, point.b))
        stuck = len(gaps) > patience and gaps[-1] > gaps[-patience] / 2
        if stuck or not point.gap > 1e-24 * size:  # rounding has ended its progress
            return


def low_rank_start(dual: Dual, rank: int, effort: Effort) -> Array | None:
    """A nearly optimal beta by interior points, if K has a factor of that rank; None if not."""
    rank = min(rank, int(effort.cache_size * 2**20 / (24 * len(dual.start))))
    if (K := thin_factor(dual.K, rank)) is None:
        return None
    best, least = None, 1.0
    for solution in by_interior(replace(dual, K=K), effort):
        if solution.error < least:
            best, least = solution.beta, solution.error
        if least < 1e-6 or effort.spent:
            break
    return best
