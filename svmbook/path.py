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

COARSE = 300  # past this C, float32 costs more steps than it saves time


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
        # Scaling beta with the box keeps the bound variables bound. Do so if it gains value.
        scaled, g_scaled = dual.snapped(beta * (C / last)), y - (y - g) * (C / last)
        if dual.value(scaled, g_scaled) > dual.value(beta, g):
            beta, g = scaled, g_scaled
        tables = tables[-1:] if C > COARSE else tables
        for whole in tables:
            whole.lower[:], whole.upper[:], moved = dual.lower, dual.upper, beta.copy()
            climb(whole, moved, g.astype(whole.K.dtype), 0.9 * tol, Effort(), bursts=30)
            solution = certify(dual, dual.snapped(moved))
            if solution.error < np.inf:
                beta, g = solution.beta, solution.g
                if solution.violation <= tol * solution.unit:
                    break
        else:
            solution = solve(replace(dual, start=beta), tol, Effort(cache_size=cache_size))
            beta, g = solution.beta, solution.g
        yield solution
