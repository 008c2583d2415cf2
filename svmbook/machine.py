"""From a table of points to a certified function f, for any of the book's problems."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from scipy import sparse

from svmbook import rows
from svmbook.checks import Array, Points
from svmbook.dual import Dual
from svmbook.effort import Effort
from svmbook.gram import Factored, Gram, Thin, block, gram
from svmbook.kernels import Kernel, Linear, Polynomial, dots
from svmbook.mercer import require_semidefinite
from svmbook.problems import fill
from svmbook.solver import LOOSEST, NO_RHO, solve

Problem: TypeAlias = Callable[[Gram, Array, Array], Dual]  # (K, y, each point's C)
WIDEST = 1000  # features for which Newton steps on w are worth their cost
CHECKED = 2000  # points on which a kernel without a proof is tested


@dataclass(frozen=True, eq=False)
class Machine:
    """`f(x) = sum(beta_j k(x_j, x)) + b`, with the certificate of the fit that found it.

    If the fit used feature vectors then `f(x) = w.phi(x) + b`, which is more exact.
    """

    beta: Array
    b: float
    w: Points | None
    dual_value: float
    gap: float
    violation: float
    steps: int
    finished: bool


def uses_features(kernel: Kernel, X: Points, C: Array) -> bool:
    """Whether to fit on feature vectors: if they are few, or the kernel's values unwieldy."""
    if isinstance(kernel, Polynomial) and kernel.proven and not sparse.issparse(X):
        r = kernel.dimension(X.shape[1])
        stiff = C.max() * abs(gram(kernel, X, X, 0).diagonal()).max() > 1e7
        return r <= 64 or (stiff and r <= WIDEST and r * len(X) <= 2e7)
    return isinstance(kernel, Linear)


def features(kernel: Kernel, X: Points) -> Points:
    """`phi(x)` for each row, for a kernel that `uses_features`."""
    return kernel.features(X) if isinstance(kernel, Polynomial) else X


def train(
    problem: Problem,
    kernel: Kernel,
    X: Points,
    y: Array,
    C: Array,
    tol: float,
    effort: Effort,
    explicit: bool,
) -> Machine:
    """Solve `problem(K, y, C)`, on feature vectors if `explicit`.

    A point with C = 0 is left out. The copies of a point become one, with the sum of their C.
    """
    used = np.flatnonzero(C)
    first, position = rows.distinct(X if len(used) == len(C) else X[used], y[used])
    X, y = X[used[first]], y[used[first]]
    total: Array = np.bincount(position, C[used])
    if explicit:
        dual, centre = on_features(problem, kernel, X, y, total)
    else:
        dual = problem(gram(kernel, X, X, float(np.median(total))), y, total)

    if not kernel.proven:
        require_semidefinite(block(dual.K, np.arange(min(len(y), CHECKED))), kernel)
    scale = _scale(dual)
    if scale < 1:
        boxes = {name: scale * getattr(dual, name) for name in ("lower", "upper", "start")}
        dual, C, total = replace(dual, **boxes), scale * C, scale * total
    solution = solve(dual, tol, effort)
    beta = solution.beta.reshape(-1, len(y)).sum(axis=0)  # regression has two for each point
    if not kernel.proven and len(y) > CHECKED:
        require_semidefinite(block(dual.K, np.argsort(-abs(beta))[:CHECKED]), kernel)

    b, w, value, rho = solution.b.mean(), None, solution.value, scale
    if explicit:
        w = solution.w if solution.w.size else dual.K.left.T @ solution.beta
        b -= centre @ w
        w = sparse.csr_array(w[None]) if sparse.issparse(X) else w
    if len(solution.b) == 2:  # the nu machine: divided by rho, it is the C machine with C / rho
        rho = (solution.b[1] - solution.b[0]) / 2
        doubt = solution.rounding * solution.unit + (0 if effort.spent else solution.violation)
        if rho * max(tol, LOOSEST) <= doubt:
            raise ValueError(NO_RHO)
        value += rho * abs(beta).sum()

    return Machine(
        beta=np.bincount(used, _shares(beta, position, C[used], total), len(C)) / rho,
        b=float(b / rho),
        w=None if w is None else w / rho,
        dual_value=float(value / rho**2),
        gap=float(solution.gap / rho**2),
        violation=float(solution.violation / rho),
        steps=effort.steps,
        finished=not effort.spent or solution.error <= tol,
    )


def on_features(
    problem: Problem, kernel: Kernel, X: Points, y: Array, C: Array
) -> tuple[Dual, Array]:
    """The dual over feature vectors, and the vector that was subtracted from each of them."""
    F = features(kernel, X)
    form = Thin if F.shape[1] <= WIDEST and not sparse.issparse(F) else Factored
    dual = problem(form(F, F, dots), y, C)
    with np.errstate(over="ignore"):
        kernel.finite(dual.lengths)
    if abs(dual.start.sum()) > 1e-12 * abs(dual.start).sum():
        return dual, np.zeros(F.shape[1])
    F, centre = rows.centred(F)  # when the betas sum to zero, this changes only b
    return problem(form(F, F, dots), y, C), centre


def _scale(dual: Dual) -> float:
    """A power of two for the boxes, which keeps f small enough for an absolute tol to make sense.

    It is 1 unless there are no targets. Then the solution simply scales with the boxes.
    """
    if dual.target.any():
        return 1.0
    size = np.median(dual.lengths) ** 2 * abs(dual.start).sum()  # of f, at most
    return float(2 ** -np.ceil(np.log2(max(size / 1e9, 1))))


def _shares(beta: Array, position: Array, C: Array, total: Array) -> Array:
    """Share each multiplier among the copies of its point, filling one after another."""
    shares = np.where((abs(beta) == total)[position], C, abs(beta)[position])
    copies, order = np.bincount(position), np.argsort(position, kind="stable")
    ends = copies.cumsum()
    for k in np.flatnonzero((copies > 1) & (beta != 0) & (abs(beta) < total)):
        members = order[ends[k] - copies[k] : ends[k]]
        shares[members] = fill(np.minimum(C[members], abs(beta[k])), abs(beta[k]))
    return np.sign(beta)[position] * shares
