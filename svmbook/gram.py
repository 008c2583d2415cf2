"""Gram matrices too large to store, computed a tile at a time as matrix products."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import Any, Self

import numpy as np
from scipy import sparse

from svmbook.checks import Array, Points
from svmbook.kernels import RBF, Kernel, Linear, Polynomial, Precomputed, dots
from svmbook.tiles import TILE, strips

ALL = slice(None)
COLUMNS = 1024  # of a tile
FEW = 8  # rows for which tiles and threads cost more than they save


@dataclass(frozen=True, eq=False)
class Gram:
    """The matrix `entries(left, right)`, of which any block can be had on request.

    Attributes:
        single: Whether float32 entries are good enough for a start.
        symmetric: Whether half of the entries are known to mirror the others.
        copies: How many times the rows are listed, one list after another.
    """

    left: Points
    right: Points
    entries: Callable[[Points, Points], Array]
    _: KW_ONLY
    single: bool = False
    symmetric: bool = False
    copies: int = 1

    def __getitem__(self, block: Any) -> Self:
        """`K[rows]` or `K[rows, columns]`: a block, still not computed."""
        rows, columns = block if isinstance(block, tuple) else (block, ALL)
        left = self.left if _whole(rows) else self.left[rows]  # slicing copies a sparse matrix
        right = self.right if _whole(columns) else self.right[columns]
        symmetric = self.symmetric and rows is columns
        return replace(self, left=left, right=right, symmetric=symmetric, copies=1)

    def rough(self) -> Self:
        """The same matrix in float32, if that is good enough for a start."""
        if not self.single:
            return self
        return replace(self, left=self.left.astype("f4"), right=self.right.astype("f4"))

    def dense(self) -> Array:
        """Every entry."""
        K = np.empty((self.left.shape[0], self.right.shape[0]), self.dtype)
        right = _for_blas(self.right)

        def fill(rows: slice) -> None:
            if self.symmetric:
                tile = self.entries(self.left[rows], right[rows.start :])
                K[rows, rows.start :], K[rows.start :, rows] = tile, tile.T
            else:
                K[rows] = self.entries(self.left[rows], right)

        strips(fill, len(K), K.shape[1], height=64 if len(K) < 1000 else 128)
        return K

    def diagonal(self) -> Array:
        """`K_ii` for every i."""
        blocks = (slice(k, k + 32) for k in range(0, self.left.shape[0], 32))
        return np.concatenate(
            [self.entries(self.left[b], self.right[b]).diagonal() for b in blocks]
        )

    def __matmul__(self, beta: Array) -> Array:
        left = self.left if self.copies == 1 else self.left[: self.left.shape[0] // self.copies]
        used, product = _nonzero_rows(beta), np.zeros((left.shape[0], *beta.shape[1:]))

        def add(right: Points, weights: Array, rows: slice) -> None:
            product[rows] += self.entries(left[rows], right) @ weights

        for k in range(0, len(used), COLUMNS):
            columns = used[k : k + COLUMNS]
            right, weights = _for_blas(self.right[columns]), beta[columns]
            height = max(TILE // len(columns), 64 if left.shape[1] < 50 else 256)  # for long rows
            strips(partial(add, right, weights), len(product), len(columns), height)
        return np.concatenate([product] * self.copies)

    @property
    def dtype(self) -> np.dtype:
        """The type of the entries."""
        return self.left.dtype


class Factored(Gram):
    """`K = F F'`, for feature vectors that we hold in the rows of F."""

    def __matmul__(self, beta: Array) -> Array:
        return self.left @ (self.right.T @ beta)

    def diagonal(self) -> Array:
        return (self.left * self.right).sum(axis=1)


class Thin(Factored):
    """A factored matrix with so few features that Newton steps on w are cheap."""


@dataclass(frozen=True, eq=False)
class Stored(Gram):
    """Part of a symmetric matrix that is already computed. Its points are row numbers."""

    table: Array

    def __matmul__(self, beta: Array) -> Array:
        if beta.ndim == 2:
            return np.column_stack([self @ column for column in beta.T])
        # Whole rows are far quicker to fetch than entries, and a sparse product copies none.
        used = np.flatnonzero(beta)
        weights = beta[used], self.right[used, 0], [0, len(used)]
        return (sparse.csr_array(weights, (1, len(self.table))) @ self.table)[0, self.left[:, 0]]

    def diagonal(self) -> Array:
        return self.table.diagonal()[self.left[:, 0]]

    @property
    def dtype(self) -> np.dtype:
        return self.table.dtype


class Exponential(Gram):
    """The RBF kernel as the exponential of one matrix product."""

    def diagonal(self) -> Array:
        return np.ones(len(self.left))


def gram(kernel: Kernel, X: Points, Z: Points, largest: float) -> Gram:
    """The matrix `k(X, Z)` in its quickest form that is safe for multipliers up to `largest`."""
    if isinstance(kernel, Linear):
        return Factored(X, Z, dots)
    if isinstance(kernel, Precomputed):
        return stored(kernel.K)[kernel.named(X), kernel.named(Z)]
    symmetric, dense = Z is X and kernel.proven, not sparse.issparse(X)
    if isinstance(kernel, RBF) and dense and len(X) > FEW and len(Z) > FEW:
        centre = Z.mean(axis=0)
        left = _extended(X - centre, kernel.gamma)
        right = left.copy() if Z is X else _extended(Z - centre, kernel.gamma)
        right[:, [-2, -1]] = right[:, [-1, -2]]
        # The product's rounding error grows with this. If it could show in f, subtract instead.
        reach = -left[:, -2].min() - right[:, -1].min()
        if reach < 30 or reach * max(100, largest) < 1e8:
            entries = partial(_exp_of_product, deepest=-2 * reach)
            return Exponential(left, right, entries, single=reach < 1e4, symmetric=symmetric)
    single = isinstance(kernel, Polynomial) and symmetric and dense and _moderate(kernel, X)
    return Gram(X, Z, kernel.finite_matrix, single=single, symmetric=symmetric)


def stored(table: Array) -> Stored:
    """A symmetric array as a `Gram`."""
    names = np.arange(len(table))[:, None]
    return Stored(names, names, lambda i, j: table.take(i * len(table) + j.T), table)


def twice(K: Any) -> Any:
    """The array or `Gram` of the same points, all listed twice."""
    if not isinstance(K, Gram):
        return np.tile(K, (2, 2))
    both = np.tile(np.arange(K.left.shape[0]), 2)
    return replace(K[both, both], copies=2)


def block(K: Any, chosen: Array) -> Array:
    """The chosen rows and columns of an array or a `Gram`, as an array."""
    if isinstance(K, Gram):
        return K[chosen, chosen].dense()
    return K.take(chosen, axis=0).take(chosen, axis=1)


def thin_factor(K: Gram, rank: int) -> Thin | None:
    """`K = F F'` to rounding, by Cholesky's method; None if F needs more columns than `rank`."""
    rest = K.diagonal().copy()  # what F F' still lacks on the diagonal
    columns, rounding = np.zeros((rank, len(rest))), 1e-14 * rest.max()
    for r in range(rank):
        i = rest.argmax()
        if rest[i] <= rounding:
            F = np.ascontiguousarray(columns[: max(r, 1)].T)
            return Thin(F, F, dots)
        columns[r] = (K[[i]].dense()[0] - columns[:r, i] @ columns[:r]) / np.sqrt(rest[i])
        rest -= columns[r] ** 2
    return None


def _moderate(kernel: Polynomial, X: Array) -> bool:
    """Whether the points and their kernel values are well within the range of float32."""
    longest = np.einsum("ij,ij->i", X, X).max(keepdims=True) ** 0.5
    return all(1e-12 < v < 1e12 for v in (longest, kernel(longest, longest)))


def _whole(index: Any) -> bool:
    return isinstance(index, slice) and index == ALL


def _for_blas(right: Points) -> Points:
    """BLAS likes `right.T` laid out row by row."""
    return right if sparse.issparse(right) else np.asfortranarray(right)


def _nonzero_rows(beta: Array) -> Array:
    return np.flatnonzero(beta if beta.ndim == 1 else beta.any(axis=1))


def _extended(X: Array, gamma: float) -> Array:
    """`-gamma ||x - z||^2 = (s x, -gamma x.x, 1).(s z, 1, -gamma z.z)`, where `s^2 = 2 gamma`."""
    rows = np.ones((len(X), X.shape[1] + 2))
    np.multiply(X, np.sqrt(2 * gamma), out=rows[:, :-2])
    rows[:, -2] = -gamma * np.einsum("ij,ij->i", X, X)
    return rows


def _exp_of_product(left: Array, right: Array, deepest: float) -> Array:
    tile = left @ right.T
    floor = -60 if tile.dtype == np.float32 else -600
    if deepest < floor:  # exp is ten times slower where it underflows
        tile.clip(floor, 0, out=tile)
    return np.exp(tile, out=tile)
