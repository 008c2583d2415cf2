"""The estimators that fit a single machine: regression and novelty detection."""

from functools import partial
from typing import Any, Self

import numpy as np
from sklearn.base import OutlierMixin, RegressorMixin

from svmbook import checks, problems
from svmbook.checks import Array, Points
from svmbook.estimators.base import BaseSVM
from svmbook.machine import Problem


class SingleMachine(BaseSVM):
    """One machine, fitted to every row."""

    def _fit(self, problem: Problem, X: Points, y: Array, weights: Array, C: Array) -> None:
        [machine] = self._train(problem, X, weights, C, [(slice(None), y)])
        self._keep(X, [machine], np.flatnonzero(machine.beta))
        self.dual_coef_, self.n_iter_ = machine.beta[None, self.support_], machine.steps
        self.n_support_ = np.array([len(self.support_)], np.int32)


class SVR(RegressorMixin, SingleMachine):
    """Minimise `||w||^2 / 2 + C sum(max(0, |y - f(x)| - epsilon))`. See also `BaseSVM`.

    Args:
        C: The price of each unit of error beyond the tube.
        epsilon: The half-width of the tube, inside which errors are free.
    """

    def __init__(
        self,
        *,
        C: float = 1.0,
        epsilon: float = 0.1,
        kernel: Any = "rbf",
        degree: int = 3,
        gamma: float | str = "scale",
        coef0: float = 0.0,
        tol: float = 1e-3,
        cache_size: float = 200,
        verbose: bool = False,
        max_iter: int = -1,
    ) -> None:
        self.C, self.epsilon = C, epsilon
        self.kernel, self.degree, self.gamma, self.coef0 = kernel, degree, gamma, coef0
        self.tol, self.cache_size, self.verbose, self.max_iter = (
            tol,
            cache_size,
            verbose,
            max_iter,
        )

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Fit and certify. A row of weight k counts as k copies of itself."""
        X, y, weights = self._read(X, y, sample_weight, y_numeric=True)
        if checks.finite("epsilon", self.epsilon) < 0:
            raise ValueError(f"epsilon must not be negative, but it is {self.epsilon}.")
        y = checks.finite("y", y)
        level = np.median(np.unique(y[weights > 0]))  # an offset in y belongs to b alone
        problem = partial(problems.regression, epsilon=self.epsilon)
        self._fit(problem, X, y - level, weights, checks.positive("C", self.C) * weights)
        self.intercept_ += level
        return self

    def predict(self, X: Any) -> Array:
        """`f(x)`."""
        return self._evaluate(X, self._f)[:, 0]


class OneClassSVM(OutlierMixin, SingleMachine):
    """A region `f(x) >= 0` that holds most of the points. See also `BaseSVM`.

    Args:
        nu: At most this fraction of the points lie outside, and at least this fraction are
            support vectors.

    Attributes:
        offset_ (Array): rho, the level of `score_samples` at the region's edge.
    """

    def __init__(
        self,
        *,
        nu: float = 0.5,
        kernel: Any = "rbf",
        degree: int = 3,
        gamma: float | str = "scale",
        coef0: float = 0.0,
        tol: float = 1e-3,
        cache_size: float = 200,
        verbose: bool = False,
        max_iter: int = -1,
    ) -> None:
        self.nu = nu
        self.kernel, self.degree, self.gamma, self.coef0 = kernel, degree, gamma, coef0
        self.tol, self.cache_size, self.verbose, self.max_iter = (
            tol,
            cache_size,
            verbose,
            max_iter,
        )

    def fit(self, X: Any, y: Any = None, sample_weight: Any = None) -> Self:
        """Fit and certify; y is ignored. A row of weight k counts as k copies of itself."""
        X, _, weights = self._read(X, None, sample_weight)
        nu = checks.positive("nu", self.nu)
        if nu > 1:
            raise ValueError(f"nu={nu} is infeasible: the largest feasible nu is 1.")
        y = np.ones(len(weights))
        self._fit(lambda K, _, C: problems.one_class(K, C, nu), X, y, weights, weights)
        # Free support vectors lie on the edge. Count them as inside, whatever the rounding.
        nudge = self.kkt_violation_ / 2 + 1e-11 * abs(self.intercept_[0])
        self.intercept_ += nudge
        self.duality_gap_ += nudge * self.dual_coef_.sum()
        self.offset_ = -self.intercept_
        return self

    def decision_function(self, X: Any) -> Array:
        """`f(x) = sum(alpha_j k(x_j, x)) - rho`: negative for a novelty."""
        return self._evaluate(X, self._f)[:, 0]

    def score_samples(self, X: Any) -> Array:
        """`sum(alpha_j k(x_j, x))`."""
        return self.decision_function(X) + self.offset_

    def predict(self, X: Any) -> Array:
        """+1 inside the region and -1 outside."""
        return np.where(self.decision_function(X) >= 0, 1, -1)
