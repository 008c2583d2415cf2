"""Solve the RBF classifier for one C after another, each from the solution for the last."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from svmbook import problems
from svmbook.certificate import Solution, certify
from svmbook.checks import Array
from svmbook.effort import Effort
from svmbook.gram import Gram, stored
from svmbook.routes import climb
from svmbook.solver import solve
from svmbook.working_sets import STIFF


def along_c(
    K: Gram, y: Array, weights: Array, Cs: Array, tol: float, cache_size: float
) -> Iterator[Solution]:
    """For each of the rising Cs, a solution whose violation in float64 is at most tol."""
    tables = []
    if 20 * len(y) ** 2 <= cache_size * 2**20:  # bytes for float64, float32 and distances
        table = K.dense()
        single = table.clip(1e-20, 1, out=np.empty(table.shape, "f4"))  # underflow is slow
        # The same two duals serve every C, so that their distances too are computed once.
        K, tables = stored(table), [problems.classification(T, y, 0.0) for T in (single, table)]
    beta, g = np.zeros(len(y)), y.astype(float)
    for last, C in pairwise([Cs[0], *Cs]):
        dual = problems.classification(K, y, C * weights)
        # Scaling beta with the box keeps the bound variables bound. Do so if most are.
        scaled = dual.snapped(beta * (C / last))
        if 2 * dual.free(scaled).sum() < np.count_nonzero(beta):
            beta, g = scaled, y - (y - g) * (C / last)
        tables, unit = tables[-1:] if C > STIFF else tables, 1.0
        for whole in tables:  # float64 takes over if float32 crawls, or falls short
            whole.lower[:], whole.upper[:], moved = dual.lower, dual.upper, beta.copy()
            bursts = 30 if whole is tables[-1] else 12
            climb(whole, moved, g.astype(whole.K.dtype), 0.9 * tol * unit, Effort(), bursts)
            solution = certify(dual, dual.snapped(moved), stretch=False)
            if solution.error < np.inf:
                beta, g, unit = solution.beta, solution.g, solution.unit
                if solution.violation <= tol * unit:
                    break
        else:
            solution = solve(replace(dual, start=beta), tol, Effort(cache_size=cache_size))
            beta, g = solution.beta, solution.g
        yield solution
