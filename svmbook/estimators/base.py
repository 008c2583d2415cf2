"""What the estimators share: reading scikit-learn's parameters, and keeping fitted machines."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from numbers import Integral
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted, validate_data
from threadpoolctl import ThreadpoolController
from tqdm.auto import tqdm

from svmbook import checks, rows, tiles
from svmbook.checks import Array, Points
from svmbook.effort import Effort
from svmbook.expansions import in_batches
from svmbook.gram import FEW, gram
from svmbook.kernels import RBF, Custom, Kernel, Linear, Polynomial, Precomputed, Sigmoid, dots
from svmbook.machine import Machine, Problem, features, train, uses_features


class BaseSVM(BaseEstimator):
    """The parameters and attributes of every estimator, with scikit-learn's names and meanings.

    Args:
        kernel: "linear", "poly", "rbf", "sigmoid", "precomputed", a function of two tables, or a
            `Kernel`. One that is found not to be positive semidefinite is refused.
        degree: Of the polynomial kernel.
        gamma: A number, "scale" for `1 / (d X.var())`, or "auto" for `1 / d`.
        coef0: The constant in the polynomial and sigmoid kernels.
        tol: The largest KKT violation, and the largest gap as a fraction of the dual value.
            Where rounding rules it out the fit gets as near as it can, and fails beyond 0.001.
            If f can pass 1e9, as with unscaled data in `OneClassSVM`, it is relative to that.
        cache_size: Megabytes for the working set's kernel values.
        verbose: Whether to show a progress bar.
        max_iter: Steps after which a machine is returned unfinished, or -1 for no limit.

    Attributes:
        support_ (Array): The row numbers of the support vectors.
        support_vectors_ (Array): The support vectors.
        dual_coef_ (Array): Their signed multipliers.
        intercept_ (Array): b, for each machine.
        n_iter_ (Array): The steps that each machine took.
        duality_gap_ (float): Primal minus dual value, summed over the machines.
        dual_value_ (float): The dual value, summed over the machines.
        kkt_violation_ (float): The largest KKT violation of any machine.
    """

    kernel: Any
    degree: int
    gamma: float | str
    coef0: float
    tol: float
    cache_size: float
    verbose: bool
    max_iter: int
    _kernel: Any  # a Kernel, or None if X holds kernel values

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = self.kernel == "precomputed"
        tags.input_tags.sparse = self.kernel != "precomputed"
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "support_")

    @property
    def coef_(self) -> Points:
        """w, a row for each machine; for the linear kernel only."""
        if not isinstance(self._kernel, Linear):
            raise AttributeError("coef_ exists only for the linear kernel.")
        return self._w

    def _read(self, X: Any, y: Any, sample_weight: Any, **options: Any) -> tuple[Any, Any, Array]:
        """Checked training data."""
        form = {"accept_sparse": self.kernel != "precomputed" and "csr", "dtype": np.float64}
        data = validate_data(self, X, y, order="C", **form, **options)
        X, y = data if isinstance(data, tuple) else (data, None)
        return X, y, checks.weights(sample_weight, X.shape[0])

    def _train(
        self, problem: Problem, X: Points, weights: Array, C: Array, tasks: Iterable[Any]
    ) -> list[Machine]:
        """A machine for each task, which is some rows of X and their targets."""
        tol, cache_size = (checks.positive(k, getattr(self, k)) for k in ("tol", "cache_size"))
        if not isinstance(self.max_iter, Integral) or self.max_iter < -1:
            raise ValueError(f"max_iter must be a number of steps or -1, not {self.max_iter!r}.")
        limit = np.inf if self.max_iter == -1 else self.max_iter
        points = rows.quickest_form(X)
        kernel = self._make_kernel(points, weights)
        if self.kernel == "precomputed":
            points = np.arange(len(X), dtype=float)[:, None]
        explicit, machines = uses_features(kernel, points, C), []
        bar = tqdm(desc=type(self).__name__, unit=" steps", disable=not self.verbose)
        with bar, own_threads(kernel):
            for chosen, y in tasks:
                effort = Effort(limit, cache_size, bar.update)
                part = points if len(y) == len(C) else points[chosen]
                machines.append(train(problem, kernel, part, y, C[chosen], tol, effort, explicit))
        if not all(machine.finished for machine in machines):
            message = f"max_iter={self.max_iter} ended the fit before it was certified."
            warnings.warn(message, ConvergenceWarning, stacklevel=3)
        self._kernel = None if self.kernel == "precomputed" else kernel
        return machines

    def _make_kernel(self, X: Points, weights: Array) -> Kernel:
        if isinstance(self.kernel, Kernel):
            return self.kernel
        if callable(self.kernel):
            return Custom(self.kernel, vectorised=True)
        match self.kernel:
            case "linear":
                return Linear()
            case "rbf":
                return RBF(self._gamma(X, weights))
            case "poly":
                return Polynomial(self.degree, self._gamma(X, weights), self.coef0)
            case "sigmoid":
                return Sigmoid(self._gamma(X, weights), self.coef0)
            case "precomputed":
                return Precomputed(X)
        raise ValueError(
            "kernel must be 'linear', 'poly', 'rbf', 'sigmoid', 'precomputed', a function or a "
            f"Kernel, not {self.kernel!r}."
        )

    def _gamma(self, X: Points, weights: Array) -> float:
        if self.gamma == "scale":
            variance = rows.variance(X, weights)
            return 1 / (X.shape[1] * variance) if variance else 1.0
        if self.gamma == "auto":
            return 1 / X.shape[1]
        return checks.positive("gamma, unless it is 'scale' or 'auto',", self.gamma)

    def _keep(self, X: Points, machines: list[Machine], support: Array, sign: int = 1) -> None:
        """Set the attributes that every estimator has."""
        self.support_ = support.astype(np.int32)
        self.support_vectors_ = np.empty((0, 0)) if self._kernel is None else X[support]
        self._centres = rows.quickest_form(self.support_vectors_)
        self.intercept_ = sign * np.array([machine.b for machine in machines])
        self.n_iter_: Any = np.array([machine.steps for machine in machines])
        self.dual_value_ = sum(machine.dual_value for machine in machines)
        self.duality_gap_ = sum(machine.gap for machine in machines)
        self.kkt_violation_ = max(machine.violation for machine in machines)
        w = [sign * machine.w for machine in machines if machine.w is not None]
        stack: Any = sparse.vstack if w and sparse.issparse(w[0]) else np.array
        self._w: Points = stack(w) if w else None

    def _evaluate(self, X: Any, function: Callable[[Points], Array]) -> Array:
        """`function(X)`, on checked points and a batch at a time."""
        check_is_fitted(self)
        sparse_form = self._kernel is not None and "csr"
        X = validate_data(self, X, accept_sparse=sparse_form, reset=False)
        with own_threads(self._kernel) if X.shape[0] > FEW else nullcontext():
            return in_batches(lambda batch: function(rows.like(batch, self._centres)), X)

    def _f(self, X: Points) -> Array:
        """f, with a row for each point and a column for each machine."""
        if self._w is not None:
            return dots(features(self._kernel, X), self._w) + self.intercept_
        return self._sums(self._kernel_values(X))

    def _kernel_values(self, X: Points) -> Any:
        """`k(x, z)` for each row x and support vector z: an array if that is small, or a `Gram`."""
        if self._kernel is None:
            return X[:, self.support_]
        if not self.support_.size:
            return np.zeros((X.shape[0], 0))
        K = gram(self._kernel, X, self._centres, abs(self.dual_coef_).max())
        return K if X.shape[0] > FEW else K.entries(K.left, K.right)

    def _sums(self, K: Any) -> Array:
        """f, from the kernel values."""
        return K @ self.dual_coef_.T + self.intercept_


@contextmanager
def own_threads(kernel: Kernel | None) -> Iterator[None]:
    """Take BLAS's threads, and give them whole tiles: our products are too small to split.

    A kernel that holds a user's function is called from one thread only.
    """
    counts = [library.num_threads for library in _blas().lib_controllers]
    count = min([8, *counts]) if counts and kernel and kernel.proven else 1
    with _blas().limit(limits=1), tiles.threads(count):
        yield


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")
