"""Kernels as values: call them, add them, multiply them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations_with_replacement
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.linalg import issymmetric
from scipy.spatial.distance import cdist

from svmbook import checks
from svmbook.checks import Array, Points


class Kernel(ABC):
    """A function `k(x, z)` of two points. `k1 + k2`, `k1 * k2` and `3 * k` are kernels too."""

    @property
    def proven(self) -> bool:
        """Whether a theorem says that every Gram matrix is positive semidefinite."""
        return False

    @abstractmethod
    def matrix(self, X: Points, Z: Points) -> Array:
        """`k(x, z)` for every row x of X and every row z of Z."""

    def __call__(self, X: ArrayLike, Z: ArrayLike | None = None) -> Any:
        """`k(x, z)` for two points, the matrix `k(X, Z)` for two tables, or `k(X) = k(X, X)`."""
        if Z is not None and np.ndim(X) < 2 and np.ndim(Z) < 2:
            return float(self(np.atleast_2d(X), np.atleast_2d(Z))[0, 0])
        X = checks.points(X)
        return self.finite_matrix(X, X if Z is None else checks.points(Z, X.shape[1]))

    def finite_matrix(self, X: Points, Z: Points) -> Array:
        """The same as `matrix`, but an overflow is an error."""
        with np.errstate(over="ignore", invalid="ignore"):
            return self.finite(self.matrix(X, Z))

    def finite(self, values: Array) -> Array:
        """Some values of this kernel, unless one has overflowed."""
        if not np.isfinite(values).all():
            raise ValueError(f"The values of {self} are not finite here. Scale the features.")
        return values

    def __add__(self, other: "Kernel | float") -> "Kernel":
        return Sum(self, other if isinstance(other, Kernel) else Constant(other))

    def __mul__(self, other: "Kernel | float") -> "Kernel":
        return Product(self, other if isinstance(other, Kernel) else Constant(other))

    __radd__, __rmul__ = __add__, __mul__


def dots(X: Points, Z: Points) -> Array:
    """`x.z` for every row x of X and every row z of Z."""
    if sparse.issparse(X) and X.shape[0] < Z.shape[0]:  # to transpose a sparse table is to copy it
        return dots(Z, X).T
    products = X @ Z.T
    return products.toarray() if sparse.issparse(products) else products


def squared_distances(X: Points, Z: Points) -> Array:
    """`||x - z||^2` for every row x of X and every row z of Z."""
    if not sparse.issparse(X):
        return cdist(X, Z, "sqeuclidean")
    # Expanding the square would lose the digits of a feature with a large offset. Such a feature
    # is seldom zero, so take differences in the well-filled columns and expand only the others.
    filled = np.bincount(Z.indices, minlength=Z.shape[1]) > Z.shape[0] / 2
    exact = 0.0
    if filled.any():
        exact = cdist(X[:, filled].toarray(), Z[:, filled].toarray(), "sqeuclidean")
        X, Z = X[:, ~filled], Z[:, ~filled]
    x_x, z_z = (A.power(2) @ np.ones(A.shape[1]) for A in (X, Z))
    return exact + np.maximum(0, x_x[:, None] + z_z - 2 * dots(X, Z))


@dataclass(frozen=True)
class Linear(Kernel):
    """`k(x, z) = x.z`."""

    proven = True

    def matrix(self, X: Points, Z: Points) -> Array:
        return dots(X, Z)


@dataclass(frozen=True)
class Polynomial(Kernel):
    """`k(x, z) = (gamma x.z + coef0)^degree`."""

    degree: int = 2
    gamma: float = 1.0
    coef0: float = 1.0

    def __post_init__(self) -> None:
        if not (isinstance(self.degree, Real) and self.degree >= 0 and self.degree % 1 == 0):
            raise ValueError(f"degree must be a whole number, 0 or more, not {self.degree!r}.")
        object.__setattr__(self, "degree", int(self.degree))
        checks.positive("gamma", self.gamma)
        checks.finite("coef0", self.coef0)

    @property
    def proven(self) -> bool:
        return self.coef0 >= 0

    def matrix(self, X: Points, Z: Points) -> Array:
        base = dots(self.gamma * X, Z)
        base += self.coef0
        K = base * base if self.degree > 1 else base**self.degree
        for _ in range(self.degree - 2):  # many times faster than ** on negative numbers
            K *= base
        return K

    def dimension(self, d: int) -> int:
        """How many monomials `features` gives for a point with d features."""
        return math.comb(d + (self.coef0 > 0) + self.degree - 1, self.degree)

    def features(self, X: ArrayLike) -> Array:
        """The weighted monomials `phi(x)` with `phi(x).phi(z) = k(x, z)`."""
        if not self.proven:
            raise ValueError("With coef0 < 0 there is no such feature map.")
        X = math.sqrt(self.gamma) * checks.points(X)
        if self.coef0 > 0:  # the constant is one more coordinate
            X = np.column_stack([np.full(len(X), math.sqrt(self.coef0)), X])
        columns = []
        for factors in combinations_with_replacement(range(X.shape[1]), self.degree):
            repeats = math.prod(math.factorial(factors.count(k)) for k in set(factors))
            orderings = math.factorial(self.degree) // repeats
            columns.append(math.sqrt(orderings) * X[:, factors].prod(axis=1))
        return np.array(columns).T


@dataclass(frozen=True, init=False)
class RBF(Kernel):
    """`k(x, z) = exp(-gamma ||x - z||^2)`. Give gamma, or sigma: `gamma = 1 / (2 sigma^2)`."""

    gamma: float
    proven = True

    def __init__(self, gamma: float | None = None, *, sigma: float | None = None) -> None:
        if (gamma is None) == (sigma is None):
            raise ValueError("Give the RBF kernel either gamma or sigma.")
        if sigma is not None:
            gamma = 1 / (2 * checks.positive("sigma", sigma) ** 2)
        object.__setattr__(self, "gamma", checks.positive("gamma", gamma))

    @property
    def sigma(self) -> float:
        """The width of the bump."""
        return math.sqrt(1 / (2 * self.gamma))

    def matrix(self, X: Points, Z: Points) -> Array:
        return np.exp(-self.gamma * squared_distances(X, Z))


@dataclass(frozen=True)
class Sigmoid(Kernel):
    """`k(x, z) = tanh(gamma x.z + coef0)`: the counterexample, for it is not a true kernel."""

    gamma: float = 1.0
    coef0: float = 1.0

    def matrix(self, X: Points, Z: Points) -> Array:
        return np.tanh(self.gamma * dots(X, Z) + self.coef0)


@dataclass(frozen=True)
class Custom(Kernel):
    """Your own `function(x, z)` of two points, or with `vectorised=True` of two tables."""

    function: Callable[[Any, Any], Any]
    vectorised: bool = False

    def __repr__(self) -> str:
        return f"Custom({getattr(self.function, '__name__', self.function)})"

    def matrix(self, X: Points, Z: Points) -> Array:
        k = self.function
        K: Any = k(X, Z) if self.vectorised else [[k(x, z) for z in Z] for x in X]
        K = np.asarray(K.toarray() if sparse.issparse(K) else K, dtype=float)
        if K.shape != (X.shape[0], Z.shape[0]):
            raise ValueError(
                f"A kernel gives one number for each pair of points, but {self} gave shape "
                f"{K.shape} for {X.shape[0]} by {Z.shape[0]} points."
            )
        return K


class Precomputed(Kernel):
    """`k([i], [j]) = K[i, j]`: each point is named by its row number in a table of values."""

    def __init__(self, K: ArrayLike) -> None:
        self.K = np.ascontiguousarray(checks.finite("A Gram matrix", K))
        if self.K.ndim != 2 or self.K.shape[0] != self.K.shape[1]:
            raise ValueError(f"A Gram matrix must be square, but this has shape {self.K.shape}.")
        if not issymmetric(self.K, atol=1e-5 * max(self.K.max(), -self.K.min())):
            raise ValueError("A Gram matrix must be symmetric, and this one is not.")

    def __repr__(self) -> str:
        return f"Precomputed({len(self.K)} points)"

    def named(self, X: Points) -> Array:
        """The row numbers that the points of X stand for."""
        if X.shape[1] != 1 or (X % 1).any() or X.min() < 0 or X.max() >= len(self.K):
            raise ValueError(f"The points of {self} are its row numbers: [[0], [1], ...].")
        return X[:, 0].astype(int)

    def matrix(self, X: Points, Z: Points) -> Array:
        return self.K[np.ix_(self.named(X), self.named(Z))]


@dataclass(frozen=True)
class Constant(Kernel):
    """`k(x, z) = value`."""

    value: float
    proven = True

    def __post_init__(self) -> None:
        checks.positive("A number added to or multiplied with a kernel", self.value)

    def matrix(self, X: Points, Z: Points) -> Array:
        return np.full((X.shape[0], Z.shape[0]), float(self.value))


@dataclass(frozen=True)
class Sum(Kernel):
    """`k(x, z) = first(x, z) + second(x, z)`."""

    first: Kernel
    second: Kernel

    @property
    def proven(self) -> bool:
        return self.first.proven and self.second.proven

    def matrix(self, X: Points, Z: Points) -> Array:
        return self.first.matrix(X, Z) + self.second.matrix(X, Z)


@dataclass(frozen=True)
class Product(Kernel):
    """`k(x, z) = first(x, z) second(x, z)`."""

    first: Kernel
    second: Kernel

    @property
    def proven(self) -> bool:
        return self.first.proven and self.second.proven

    def matrix(self, X: Points, Z: Points) -> Array:
        return self.first.matrix(X, Z) * self.second.matrix(X, Z)


LINEAR = Linear()
