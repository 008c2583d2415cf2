"""The book's one-line fit, and the model that it returns."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from svmbook import checks, problems
from svmbook.checks import Array
from svmbook.effort import Effort
from svmbook.expansions import expansion
from svmbook.kernels import LINEAR, Kernel, Linear
from svmbook.machine import Machine, features, train, uses_features


@dataclass(frozen=True, eq=False)
class Model:
    """A fitted classifier. Call it on the rows of X to get `f(x)`; print it for a summary."""

    X: Array
    y: Array
    C: float
    kernel: Kernel
    machine: Machine

    def decision_function(self, X: ArrayLike) -> Array:
        """`f(x) = sum(alpha_j y_j k(x_j, x)) + b`."""
        X = checks.points(X, features=self.X.shape[1])
        if self.machine.w is not None:
            return features(self.kernel, X) @ self.machine.w + self.b
        beta = self.machine.beta[self.support]
        return expansion(self.kernel, X, self.support_vectors, beta) + self.b

    __call__ = decision_function

    def predict(self, X: ArrayLike) -> Array:
        """+1 where `f(x) > 0`, and -1 elsewhere."""
        return np.where(self(X) > 0, 1, -1)

    @property
    def alpha(self) -> Array:
        """The multiplier of every training point."""
        return abs(self.machine.beta)

    @property
    def support(self) -> Array:
        """The row numbers of the points with `alpha > 0`."""
        return np.flatnonzero(self.machine.beta)

    @property
    def support_vectors(self) -> Array:
        """The points with `alpha > 0`."""
        return self.X[self.support]

    @property
    def w(self) -> Array:
        """`sum(alpha y x)`, for the linear kernel."""
        if not isinstance(self.kernel, Linear) or self.machine.w is None:
            raise AttributeError(f"With {self.kernel}, w lives in feature space. Use alpha.")
        return self.machine.w

    @property
    def b(self) -> float:
        """The intercept: the middle of its interval, if it is not unique."""
        return self.machine.b

    @property
    def margin(self) -> float:
        """`2 / ||w||`, measured in feature space."""
        w, beta = self.machine.w, self.machine.beta[self.support]
        norm_squared = beta @ (self(self.support_vectors) - self.b) if w is None else w @ w
        return float(2 / np.sqrt(norm_squared)) if norm_squared > 0 else np.inf

    @property
    def dual_value(self) -> float:
        """`sum(alpha) - ||w||^2 / 2`, a lower bound on the optimum."""
        return self.machine.dual_value

    @property
    def gap(self) -> float:
        """The primal value minus the dual value. The optimum lies between the two."""
        return self.machine.gap

    @property
    def violation(self) -> float:
        """How far the KKT conditions are from holding, in the units of f."""
        return self.machine.violation

    def __repr__(self) -> str:
        rows = {"support vectors": f"{len(self.support)} of {len(self.y)} points"}
        if isinstance(self.kernel, Linear):
            shown = np.where(abs(self.w) * np.ptp(self.X, axis=0) < 1e-12, 0, self.w)
            rows["w"] = np.array2string(shown, threshold=6, formatter={"all": "{:.4g}".format})
        rows["b"] = f"{round(self.b, 12):z.4g}"
        rows["margin"] = f"{self.margin:.4g}"
        rows["duality gap"] = f"{self.gap:z.1e}"
        rows["KKT violation"] = f"{self.violation:.1e}"
        kind = "Hard-margin SVM" if self.C == np.inf else f"Soft-margin SVM, C = {self.C:g}"
        return "\n".join([f"{kind}, {self.kernel}", *(f"  {k:17}{v}" for k, v in rows.items())])


def fit(
    X: ArrayLike,
    y: ArrayLike,
    C: float = np.inf,
    kernel: Kernel = LINEAR,
    weights: ArrayLike | None = None,
    tol: float = 1e-9,
) -> Model:
    """Minimise `||w||^2 / 2 + C sum(xi)` subject to `y f(x) >= 1 - xi` and `xi >= 0`.

    Args:
        X: One point in each row.
        y: Their labels, +1 or -1.
        C: The price of slack. The default, infinity, asks for the hard margin.
        kernel: The linear kernel by default.
        weights: A point of weight k counts as k copies of itself.
        tol: The largest KKT violation, and the largest gap as a fraction of the dual value.

    Raises:
        ValueError: If the input is malformed, the kernel is not positive semidefinite, a hard
            margin does not exist, or float64 cannot certify the answer.
    """
    X, y = checks.two_classes(X, y)
    C, tol = checks.positive("C", C, infinite=True), checks.positive("tol", tol)
    if not isinstance(kernel, Kernel):
        raise ValueError(f"kernel must be a Kernel, such as RBF(gamma=1), not {kernel!r}.")
    caps = checks.caps(C, checks.weights(weights, len(y)))
    if len(np.unique(y[caps > 0])) < 2:
        raise ValueError("There is only one class to separate: the other has no weight.")
    explicit = uses_features(kernel, X, caps)
    machine = train(problems.classification, kernel, X, y, caps, tol, Effort(), explicit)
    return Model(X.copy(), y.astype(int), C, kernel, machine)
