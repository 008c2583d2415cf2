"""Sequential minimal optimisation: climb the dual two variables at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg.blas import get_blas_funcs

from svmbook import checks, problems
from svmbook.checks import Array
from svmbook.dual import Dual
from svmbook.kernels import LINEAR, Kernel
from svmbook.mercer import require_semidefinite


def steps(
    dual: Dual, beta: Array, g: Array, tol: float, second_order: bool = True, group: int = 0
) -> Iterator[tuple[int, int, float]]:
    """Move t from beta_j to beta_i and yield (i, j, t), until no pair violates by more than tol.

    beta and its gradient g change in place.
    """
    K, distances, axpy = dual.K, dual.distances, get_blas_funcs("axpy", [g])
    lower, upper, n, inf = dual.lower, dual.upper, len(g), np.inf
    # Infinity marks a variable that cannot move that way, so that it is never chosen.
    no_rise, no_fall = np.where(dual.movable(beta, group), 0, inf).astype(g.dtype)
    floors, slope, score = np.empty((3, n), g.dtype)
    while True:
        i = int(np.subtract(g, no_rise, out=floors).argmax())  # the highest floor
        np.subtract(floors[i, ...], g, out=slope)  # of the dual value, for each partner j
        axpy(no_fall, slope, n, -1.0)  # slope -= no_fall, in place
        j = int((np.divide(slope, distances(i), out=score) if second_order else slope).argmax())
        if slope.item(j) <= tol:  # that slope may be mere rounding, so try the steepest
            j = int(slope.argmax())
            if slope.item(j) <= tol:
                return

        beta_i, beta_j = beta.item(i), beta.item(j)
        room_i, room_j = upper.item(i) - beta_i, beta_j - lower.item(j)
        curvature = K.item(i, i) + K.item(j, j) - 2 * K.item(i, j)
        t = min(slope.item(j) / curvature if curvature > 0 else inf, room_i, room_j)
        if t == inf:
            raise ValueError("The points are not separable: two coincide, with opposite labels.")

        # A variable that reaches its bound is given that bound exactly, free of rounding.
        beta[i], no_rise[i] = (upper[i], inf) if t == room_i else (beta_i + t, 0.0)
        beta[j], no_fall[j] = (lower[j], inf) if t == room_j else (beta_j - t, 0.0)
        no_fall[i] = no_rise[j] = 0.0
        axpy(K[i], g, n, -t)  # g -= t K[i]
        axpy(K[j], g, n, t)  # g += t K[j]
        yield i, j, t


@dataclass(frozen=True, eq=False)
class Step:
    """One step of SMO, which moved t from `beta[j]` to `beta[i]`, and the state after it."""

    i: int
    j: int
    t: float
    alpha: Array
    g: Array
    b: float
    dual_value: float
    gap: float
    violation: float

    def __repr__(self) -> str:
        return (
            f"Step(i={self.i}, j={self.j}, t={self.t:.4g}, "
            f"dual_value={self.dual_value:.6g}, violation={self.violation:.3g})"
        )


def trace(
    X: ArrayLike,
    y: ArrayLike,
    C: float = np.inf,
    kernel: Kernel = LINEAR,
    tol: float = 1e-6,
    second_order: bool = True,
    max_steps: int = 20_000,
) -> Iterator[Step]:
    """Run plain SMO from `alpha = 0`, and yield a record of every step.

    It keeps the whole Gram matrix, so it takes at most 2,000 points. Without `second_order` it
    picks the most violating pair. To be asked for more than `max_steps` is an error.
    """
    X, y = checks.two_classes(X, y)
    if len(X) > 2000:
        raise ValueError(f"trace takes at most 2,000 points, not {len(X):,}. Use fit for more.")
    dual = problems.classification(kernel(X), y, checks.positive("C", C, infinite=True))
    if not kernel.proven:
        require_semidefinite(dual.K, kernel)
    beta, g = dual.start.copy(), dual.gradient(dual.start)
    for count, move in enumerate(steps(dual, beta, g, checks.positive("tol", tol), second_order)):
        if count == max_steps:
            raise ValueError(
                f"SMO has not finished in {max_steps:,} steps. The points may not be separable, or "
                "C may be large for their scale: fit handles both."
            )
        b = dual.intercepts(beta, g)
        state = dual.value(beta, g), dual.gap(beta, g, b), dual.violation(beta, g)
        yield Step(*move, abs(beta), g.copy(), float(b[0]), *state)
