"""Judge any candidate solution, in the book's own variables w, b and alpha."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from svmbook import checks, problems
from svmbook.checks import Array
from svmbook.expansions import expansion
from svmbook.geometry import hinge_loss
from svmbook.kernels import LINEAR, Kernel

ROUNDING = 1e-9  # a constraint that is missed by less than this, relatively, counts as met


def primal_value(X: ArrayLike, y: ArrayLike, w: ArrayLike, b: float, C: float = np.inf) -> float:
    """`||w||^2 / 2 + C sum(xi)`. For the hard margin it is infinite if a constraint is broken."""
    w = checks.finite("w", w)
    slack = hinge_loss(y, checks.points(X, features=len(w)) @ w + b)
    if checks.positive("C", C, infinite=True) == np.inf:
        return float(w @ w / 2) if slack.max() <= ROUNDING else np.inf
    return float(w @ w / 2 + C * slack.sum())


def dual_value(X: ArrayLike, y: ArrayLike, alpha: ArrayLike, kernel: Kernel = LINEAR) -> float:
    """`sum(alpha) - ||w||^2 / 2`, where `w = sum(alpha y x)`."""
    y, alpha, wx = _scores(X, y, alpha, kernel)
    return float(alpha.sum() - (alpha * y) @ wx / 2)


def b_interval(
    X: ArrayLike, y: ArrayLike, alpha: ArrayLike, C: float = np.inf, kernel: Kernel = LINEAR
) -> tuple[float, float]:
    """The least and the greatest b that the KKT conditions allow with this alpha.

    The first exceeds the second unless alpha is optimal.
    """
    y, alpha, wx = _scores(X, y, alpha, kernel)
    dual = problems.classification(None, y, checks.positive("C", C, infinite=True))
    # Another solver's multipliers may miss their bounds by rounding.
    alpha = np.where(alpha < ROUNDING * alpha.max(), 0, alpha)
    alpha = np.where(alpha > (1 - ROUNDING) * C, C, alpha)
    return dual.b_interval(alpha * y, y - wx)


def duality_gap(
    X: ArrayLike, y: ArrayLike, alpha: ArrayLike, C: float = np.inf, kernel: Kernel = LINEAR
) -> float:
    """Primal minus dual value, for a feasible alpha, its `w = sum(alpha y x)` and the best b.

    For the hard margin, (w, b) is first scaled to be canonical; the gap is infinite if w
    cannot separate the points.
    """
    y, alpha, wx = _scores(X, y, alpha, kernel)
    if alpha.min() < -ROUNDING * alpha.max() or alpha.max() > (1 + ROUNDING) * C:
        raise ValueError("alpha is not feasible: it must lie between 0 and C.")
    if abs(alpha @ y) > ROUNDING * alpha.sum():
        raise ValueError(f"alpha is not feasible: sum(alpha y) is {alpha @ y:.3g}, and not 0.")
    norm_squared = (alpha * y) @ wx
    if checks.positive("C", C, infinite=True) == np.inf:
        least = (wx[y > 0].min() - wx[y < 0].max()) / 2  # functional margin, with b midway
        primal = norm_squared / least**2 / 2 if least > 0 else np.inf
    else:
        # The total slack is least when as many of the y - w.x lie below b as there are positives.
        b = np.sort(y - wx)[np.sum(y > 0)]
        primal = norm_squared / 2 + C * hinge_loss(y, wx + b).sum()
    return float(primal - (alpha.sum() - norm_squared / 2))


@dataclass(frozen=True, eq=False)
class KKTReport:
    """The KKT conditions, point by point. Print it for a table.

    Attributes:
        margins: The functional margins `y f(x)`.
        kinds: "zero", "free" or "bound", as alpha is 0, between 0 and C, or C.
        violations: How far each margin is from what its kind demands.
        infeasibility: How far alpha is from its box and from `sum(alpha y) = 0`.
    """

    y: Array
    alpha: Array
    margins: Array
    kinds: Array
    violations: Array
    infeasibility: float

    def holds(self, tol: float = 1e-6) -> bool:
        """Whether every condition is met to within tol."""
        return bool(self.violations.max() <= tol and self.infeasibility <= tol * self.alpha.max())

    def __repr__(self) -> str:
        rows = zip(self.y, self.alpha, self.margins, self.kinds, self.violations, strict=True)
        lines = ["point   y     alpha    y f(x)  kind   violation"] + [
            f"{i:5} {y:+3.0f} {alpha:z9.4g} {margin:z9.4f}  {kind:5}  {violation:9.4f}"
            for i, (y, alpha, margin, kind, violation) in enumerate(rows, start=1)
        ]
        return "\n".join([*lines, f"The KKT conditions {'hold' if self.holds() else 'fail'}."])


def kkt_report(
    X: ArrayLike,
    y: ArrayLike,
    alpha: ArrayLike,
    b: float,
    C: float = np.inf,
    kernel: Kernel = LINEAR,
) -> KKTReport:
    """Check the KKT conditions for alpha, its `w = sum(alpha y x)`, and b."""
    y, alpha, wx = _scores(X, y, alpha, kernel)
    C = checks.positive("C", C, infinite=True)
    margins = y * (wx + b)
    zero, bound = alpha <= ROUNDING * alpha.max(), alpha >= (1 - ROUNDING) * C
    too_near = np.where(bound, 0, np.maximum(0, 1 - margins))  # alpha < C needs y f(x) >= 1
    too_far = np.where(zero, 0, np.maximum(0, margins - 1))  # alpha > 0 needs y f(x) <= 1
    kinds = np.where(zero, "zero", np.where(bound, "bound", "free"))
    infeasibility = max(abs(alpha @ y), -alpha.min(), alpha.max() - C)
    return KKTReport(y, alpha, margins, kinds, too_near + too_far, float(infeasibility))


def _scores(X: ArrayLike, y: ArrayLike, alpha: ArrayLike, kernel: Kernel) -> tuple[Array, ...]:
    """y, alpha, and `w.x = sum(alpha_j y_j k(x_j, x))` at each point."""
    X, y = checks.two_classes(X, y)
    alpha = checks.per_point("alpha", alpha, len(X))
    return y, alpha, expansion(kernel, X, X, alpha * y)
