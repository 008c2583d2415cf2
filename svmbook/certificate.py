"""The proof that comes with every fit: its duality gap and KKT violation, computed afresh."""

from dataclasses import dataclass

import numpy as np

from svmbook.checks import EPS, Array
from svmbook.dual import Dual
from svmbook.gram import Thin

NO_W = np.zeros(0)


@dataclass(frozen=True, eq=False)
class Solution:
    """A candidate beta with its certificate.

    Attributes:
        w: The weights, if we hold feature vectors; empty if not.
        b: The intercept of each group.
        g: The gradient.
        value: The dual value, which is within `gap` of the optimum.
        unit: What counts as a large violation: 1, or less if f varies by less.
        error: The violation in that unit or the gap relative to the value, whichever is larger.
        rounding: An estimate of the rounding error in g, in the same unit.
    """

    beta: Array
    w: Array
    b: Array
    g: Array
    value: float
    gap: float
    violation: float
    unit: float
    error: float
    rounding: float

    def goal(self, last: float, tol: float) -> float:
        """The violation to aim for next, now that aiming for the last goal has not been enough."""
        if self.violation > 10 * last:  # it was not reached
            return max(last, self.rounding * self.unit)
        enough = 0.7 * tol * max(self.violation, last / 10) / self.error
        return max(min(last / 2, enough), self.rounding * self.unit)


def certify(
    dual: Dual, beta: Array, w: Array = NO_W, g: Array | None = None, stretch: bool = True
) -> Solution:
    """Judge beta, and w if it was found apart from beta. A g that is given must be fresh.

    With `stretch`, the result may be a multiple of beta that has a smaller gap.
    """
    if isinstance(dual.K, Thin):
        w = w if w.size else dual.K.left.T @ beta
        g = dual.target - dual.K.left @ w
    elif g is None:
        g = dual.gradient(beta)
    b = dual.intercepts(beta, g)
    solution = _judge(dual, beta, w, g, b)
    # With a huge C, the least slack swamps the gap. If the points are separated, and the box
    # allows it, stretch the solution until no slack is left.
    least = (dual.target * (dual.target - g + b[dual.group])).min()
    if stretch and 0.5 < least < 1 + 4 * solution.rounding and solution.gap > 0:
        s = (1 + 4 * solution.rounding) / least
        stretched = _judge(dual, s * beta, s * w, dual.target - s * (dual.target - g), s * b)
        return min(solution, stretched, key=lambda candidate: candidate.error)
    return solution


def _judge(dual: Dual, beta: Array, w: Array, g: Array, b: Array) -> Solution:
    value, gap, violation = dual.value(beta, g), dual.gap(beta, g, b), dual.violation(beta, g)
    size, mass = abs(dual.target).max(), abs(beta).sum()
    terms = dual.lengths.max() * dual.lengths * beta  # no term of K beta is larger
    if w.size:  # g came from w, which has none of the cancellation in F'beta and may differ from it
        exact = dual.K.left.T @ beta
        value = dual.target @ beta - exact @ exact / 2
        gap += (w - exact) @ (w - exact) / 2
    noise = EPS * (size + (abs(dual.target - g).max() if w.size else np.linalg.norm(terms)))

    if len(b) == 1:
        spread = max(np.ptp(dual.target - g) / 2, abs(terms).max())
    else:  # the nu machine's own unit is rho
        spread = max(abs(b[0] - b[1]) / 2, 1e-6 * abs(terms).max())
    unit = max(min(1, spread), 1e-9 * size) or 1.0
    worth = max(abs(value), 1e-3 * unit * mass) or unit * dual.upper.max()  # if beta is zero
    error = max(violation / unit, gap / worth)
    # Numbers that are mostly rounding prove nothing, and nor do those of an infeasible beta.
    error = max(error, noise / unit / 100) if dual.feasible(beta) else np.inf
    return Solution(beta, w, b, g, float(value), float(gap), violation, unit, error, noise / unit)
