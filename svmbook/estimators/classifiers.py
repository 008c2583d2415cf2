"""Classifiers for any labels and any number of classes."""

from functools import partial
from itertools import pairwise
from typing import Any, Self

import numpy as np
from sklearn.base import ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted

from svmbook import checks, multiclass, problems
from svmbook.checks import Array, Points
from svmbook.estimators.base import BaseSVM
from svmbook.expansions import doubt
from svmbook.gram import Exponential
from svmbook.kernels import RBF
from svmbook.machine import Problem


class OneVsOne(ClassifierMixin, BaseSVM):
    """A machine for each pair of classes. Ties in the vote go to the larger summed margin.

    A class with no weight is left out of `classes_`, as it would be if its rows were.
    """

    decision_function_shape: str

    def _problem(self, y: Array, weights: Array, labels: Array) -> tuple[Problem, Array]:
        """The problem that each pair solves, and each point's C."""
        raise NotImplementedError

    def _classes(self, y: Array, weights: Array) -> tuple[Array, Array, Array, Problem]:
        """The classes with weight, each point's place among them (or -1), its C, the problem."""
        if y.dtype.kind not in "iubUf" or (y.dtype.kind == "f" and (y % 1).any()):
            check_classification_targets(y)  # it is slow, so only where the labels are in doubt
        labels, y = np.unique(y, return_inverse=True)
        problem, C = self._problem(y, weights, labels)
        weighted = np.bincount(y, C) > 0
        if weighted.sum() < 2:
            raise ValueError("Two classes are needed, but at most one class has any weight.")
        return labels[weighted], np.where(weighted[y], np.cumsum(weighted)[y] - 1, -1), C, problem

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Fit and certify every machine. A row of weight k counts as k copies of itself."""
        if self.decision_function_shape not in ("ovr", "ovo"):
            raise ValueError("decision_function_shape must be 'ovr' or 'ovo'.")
        X, y, weights = self._read(X, y, sample_weight)
        classes, y, C, problem = self._classes(y, weights)
        k = len(classes)
        contests = list(multiclass.contests(y, k))
        machines = self._train(problem, X, weights, C, contests)

        # scikit-learn's layout: a point has a multiplier against each of the k - 1 other classes,
        # and with two classes f is positive for the second.
        beta, sign = np.zeros((k - 1, len(y))), -1 if k == 2 else 1
        for (i, j), (rows, side), machine in zip(
            multiclass.pairs(k), contests, machines, strict=True
        ):
            beta[np.where(side > 0, j - 1, i), rows] = sign * machine.beta
        support = np.flatnonzero(beta.any(axis=0))
        support = support[np.argsort(y[support], kind="stable")]
        self.classes_, self.dual_coef_ = classes, beta[:, support]
        self.n_support_ = np.bincount(y[support], minlength=k).astype(np.int32)
        self._keep(X, machines, support, sign)
        return self

    def decision_function(self, X: Any) -> Array:
        """f for two classes. For more, a score for each class ("ovr") or f for each pair."""
        check_is_fitted(self)
        if self.decision_function_shape == "ovo" and len(self.classes_) > 2:
            return self._evaluate(X, self._f)
        return self._evaluate(X, lambda batch: self._scores(self._f(batch)))

    def predict(self, X: Any) -> Array:
        """The class with the highest score; of two classes, the second where `f(x) > 0`."""

        def winners(batch: Points) -> Array:
            scores = self._scores(self._decisive_f(batch))
            return self.classes_[scores.argmax(axis=1) if scores.ndim == 2 else 1 * (scores > 0)]

        return self._evaluate(X, winners)

    def _decisive_f(self, X: Points) -> Array:
        """f from float32 kernel values where the vote is clear, and from float64 elsewhere."""
        if not isinstance(self._kernel, RBF):
            return self._f(X)
        K, k = self._kernel_values(X), len(self.classes_)
        if not (isinstance(K, Exponential) and K.single):
            return self._sums(K)
        f = self._sums(K.rough())
        close = abs(f).min(axis=1) <= doubt(K, self.dual_coef_)
        if k > 2:  # unless one class wins all its contests, the sizes of f may break a tie
            close |= self._scores(f).max(axis=1) < k - 1
        f[close] = self._sums(K[close])
        return f

    def _scores(self, f: Array) -> Array:
        return f[:, 0] if len(self.classes_) == 2 else multiclass.scores(f, len(self.classes_))

    def _sums(self, K: Any) -> Array:
        if len(self.classes_) == 2:
            return super()._sums(K)
        ends = pairwise([0, *np.cumsum(self.n_support_)])
        parts = [K[:, a:b] @ self.dual_coef_[:, a:b].T for a, b in ends]
        f = np.tile(self.intercept_, (len(parts[0]), 1))
        for part, machines in zip(parts, multiclass.machines_of(len(parts)), strict=True):
            f[:, machines] += part
        return f


class SVC(OneVsOne):
    """Minimise `||w||^2 / 2 + C sum(xi)`. See `BaseSVM` for the other parameters.

    Args:
        C: The price of slack. Infinity asks for the hard margin.
        class_weight: A factor on C for each label, as a dictionary, or "balanced" to give every
            class the same total weight.
        decision_function_shape: "ovr" for a score for each class, "ovo" for f for each pair.
    """

    def __init__(
        self,
        *,
        C: float = 1.0,
        kernel: Any = "rbf",
        degree: int = 3,
        gamma: float | str = "scale",
        coef0: float = 0.0,
        tol: float = 1e-3,
        cache_size: float = 200,
        class_weight: dict | str | None = None,
        verbose: bool = False,
        max_iter: int = -1,
        decision_function_shape: str = "ovr",
    ) -> None:
        self.C, self.class_weight = C, class_weight
        self.kernel, self.degree, self.gamma, self.coef0 = kernel, degree, gamma, coef0
        self.tol, self.cache_size, self.verbose, self.max_iter = (
            tol,
            cache_size,
            verbose,
            max_iter,
        )
        self.decision_function_shape = decision_function_shape

    def _problem(self, y: Array, weights: Array, labels: Array) -> tuple[Problem, Array]:
        C = checks.positive("C", self.C, infinite=True)
        self.class_weight_ = class_factors(self.class_weight, labels, np.bincount(y, weights))
        return problems.classification, checks.caps(C, weights * self.class_weight_[y])


class NuSVC(OneVsOne):
    """The classifier with nu in place of C. See `BaseSVM` for the other parameters.

    There is no `class_weight`, which scikit-learn accepts here and ignores: use `sample_weight`.

    Args:
        nu: At most this fraction of the points are margin errors, and at least this fraction
            are support vectors. "auto" is scikit-learn's 0.5 if that is feasible, and half the
            largest feasible nu if not. The value used is kept in `nu_`.
        decision_function_shape: "ovr" for a score for each class, "ovo" for f for each pair.
    """

    def __init__(
        self,
        *,
        nu: float | str = "auto",
        kernel: Any = "rbf",
        degree: int = 3,
        gamma: float | str = "scale",
        coef0: float = 0.0,
        tol: float = 1e-3,
        cache_size: float = 200,
        verbose: bool = False,
        max_iter: int = -1,
        decision_function_shape: str = "ovr",
    ) -> None:
        self.nu, self.decision_function_shape = nu, decision_function_shape
        self.kernel, self.degree, self.gamma, self.coef0 = kernel, degree, gamma, coef0
        self.tol, self.cache_size, self.verbose, self.max_iter = (
            tol,
            cache_size,
            verbose,
            max_iter,
        )

    def _problem(self, y: Array, weights: Array, labels: Array) -> tuple[Problem, Array]:
        totals = np.bincount(y, weights)
        largest = problems.largest_nu(totals[totals > 0])
        automatic = 0.5 if largest >= 0.5 else largest / 2
        nu = self.nu_ = automatic if self.nu == "auto" else checks.positive("nu", self.nu)
        if nu > largest * (1 + 1e-13):
            raise ValueError(
                f"nu={nu} is infeasible: with classes of these sizes the largest feasible nu is "
                f"{largest}."
            )
        return partial(problems.nu_classification, nu=nu), weights


def class_factors(class_weight: Any, labels: Array, totals: Array) -> Array:
    """The factor on C for each label, given the total weight of each."""
    if class_weight is None:
        return np.ones(len(labels))
    if class_weight == "balanced":
        return totals[totals > 0].mean() / np.where(totals > 0, totals, np.inf)
    if not isinstance(class_weight, dict):
        raise ValueError(f"class_weight must be a dictionary or 'balanced', not {class_weight!r}.")
    names, given = set(labels.tolist()), set(class_weight)
    if given - names and names - given:  # a fold may lack a class, but this is a misspelling
        raise ValueError(f"class_weight names {given - names}, but the classes are {names}.")
    return checks.weights([class_weight.get(label, 1) for label in labels.tolist()], len(labels))
