"""Newton steps on the dual, for a dense Gram matrix or a thin factor of it.

Both solve `(K + diag(D)) d_beta + E d_b = residual` and `E' d_beta = shortfall`. E has a column
of ones for each group, and the shortfall is what each group's sum lacks.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from scipy.linalg import lapack

from svmbook.checks import EPS, Array
from svmbook.dual import Dual
from svmbook.gram import ALL, Thin, block
from svmbook.tiles import strips

# (residual, shortfall, drift) -> (d_beta, d_w, d_b), where drift is F'beta - w
System: TypeAlias = Callable[[Array, Array, Array], tuple[Array, Array, Array]]
CHOLESKY = {4: (lapack.spotrf, lapack.spotrs), 8: (lapack.dpotrf, lapack.dpotrs)}  # by bytes


def dense_system(K: Array, E: Array, D: Array) -> System:
    """Factor the n by n matrix `K + diag(D)`. There is no w, so d_w is empty."""
    factor, backsolve = CHOLESKY[K.itemsize]
    diagonal = abs(K.diagonal())
    jitter = 4 * np.finfo(K.dtype).eps * np.maximum(diagonal, EPS * (diagonal.max() or 1))
    failed = True
    while failed:  # rounding can leave K a little short of positive semidefinite
        matrix = K.copy()
        matrix.flat[:: len(K) + 1] += D + jitter
        R, failed = factor(matrix.T, lower=True, clean=False, overwrite_a=True)
        jitter = 16 * jitter
    response = backsolve(R, E, lower=True)[0].astype(float)  # of d_beta to d_b
    coupling = E.T @ response
    coupling.flat[:: len(coupling) + 1] *= 1 + 1e-14  # two groups can make it singular

    def solve(residual: Array, shortfall: Array, drift: Array) -> tuple[Array, Array, Array]:
        d_b = lapack.dgesv(coupling, response.T @ residual - shortfall)[2]
        return backsolve(R, residual - E @ d_b, lower=True)[0], drift, d_b

    return solve


def thin_system(F: Array, E: Array, D: Array) -> System:
    """With `K = F F'`, eliminate d_beta. What is left is only as large as (w, b)."""
    r, root = F.shape[1], 1 / np.sqrt(D)
    J = np.diag(np.arange(r + E.shape[1]) < r)

    def scaled(rows: slice) -> Array:  # some rows of A / sqrt(D)
        A = np.hstack([F[rows], E[rows]])
        A *= root[rows, None]
        return A

    parts = strips(lambda rows: (A := scaled(rows)).T @ A, len(F), r, height=4096)
    matrix = J + sum(parts)
    R, failed = lapack.dpotrf(matrix)
    if failed or (R.diagonal() ** 2 < 1e-12 * matrix.diagonal()).any():
        R = np.linalg.qr(np.vstack([scaled(ALL), J]), mode="r")  # without squaring the error

    def solve(residual: Array, shortfall: Array, drift: Array) -> tuple[Array, Array, Array]:
        h = residual / D
        d_wb = lapack.dpotrs(R, np.concatenate([h @ F + drift, h @ E - shortfall]))[0]
        d_w, d_b = d_wb[:r], d_wb[r:]
        return (residual - F @ d_w - E.dot(d_b)) / D, d_w, d_b

    return solve


def system(dual: Dual, D: Array, rows: Any = ALL) -> System:
    """The Newton system of a dual, or of some of its variables with the others fixed."""
    group = dual.group[rows]
    present = np.bincount(group).nonzero()[0]  # a group with no variable here has no equation
    E = (group == present[:, None]).T.astype(float)
    if isinstance(dual.K, Thin):
        solve = thin_system(dual.K.left[rows], E, D)
    else:
        whole = isinstance(dual.K, np.ndarray) and len(D) == len(dual.K)
        solve = dense_system(dual.K if whole else block(dual.K, rows), E, D)

    def padded(residual: Array, shortfall: Array, drift: Array) -> tuple[Array, Array, Array]:
        d_b = np.zeros(len(dual.groups))
        d_beta, d_w, d_b[present] = solve(residual, shortfall[present], drift)
        return d_beta, d_w, d_b

    return padded


def residuals(dual: Dual, beta: Array, w: Array, b: Array) -> tuple[Array, Array, Array]:
    """Each variable's pull `g - b`, each group's shortfall, and the drift `F'beta - w`."""
    shortfall = dual.shortfall(beta)
    if isinstance(dual.K, Thin):
        F = dual.K.left
        return dual.target - F @ w - b[dual.group], shortfall, F.T @ beta - w
    return dual.gradient(beta) - b[dual.group], shortfall, w


def settle(
    dual: Dual, beta: Array, w: Array, b: Array, damping: float = 0.0
) -> tuple[Array, Array]:
    """Guess that the variables at their bounds belong there, and solve for the others exactly.

    Those that overshoot are fixed at their bounds for the next try. Damping shortens the move,
    and the least of it picks a nearby solution where there are many. The result, beta and w, is
    only a candidate: a wrong guess shows in its dual value and its certificate.
    """
    beta, size = beta.copy(), max(abs(dual.target).max(), abs(b).max(), EPS)
    for _ in range(6 if len(beta) < 1000 else 3):  # a large try is dear
        room = dual.room(beta)
        free = np.flatnonzero(room > 0)
        if not free.size:
            return beta, w + residuals(dual, beta, w, b)[2]
        solve = system(dual, (damping or 1e-11 * size) / room[free], free)
        for _ in range(1 if damping else 2):  # a second step removes the first one's error
            pull, shortfall, drift = residuals(dual, beta, w, b)
            d_beta, d_w, d_b = solve(pull[free], shortfall, drift)
            beta[free] += d_beta
            w, b = w + d_w, b + d_b
        beta = dual.snapped(beta)
        if dual.free(beta)[free].all():
            break
    return dual.balanced(beta), w
