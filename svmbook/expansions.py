"""Evaluate `sum_j beta_j k(x, z_j)` at new points, in a workspace that does not grow with them."""

from collections.abc import Callable

import numpy as np

from svmbook.checks import Array, Points
from svmbook.gram import Exponential, gram
from svmbook.kernels import Kernel

BATCH = 8192  # rows that a prediction handles at once


def expansion(kernel: Kernel, X: Points, Z: Points, beta: Array) -> Array:
    """The sum at each row x of X."""
    if not len(beta):
        return np.zeros((X.shape[0], *beta.shape[1:]))
    return in_batches(lambda rows: gram(kernel, rows, Z, abs(beta).max()) @ beta, X)


def in_batches(function: Callable[[Points], Array], X: Points) -> Array:
    """`function(X)`, a batch of rows at a time."""
    if X.shape[0] <= BATCH:
        return function(X)
    return np.concatenate([function(X[k : k + BATCH]) for k in range(0, X.shape[0], BATCH)])


def doubt(K: Exponential, beta: Array) -> Array:
    """For each row, a generous limit on the error of `K.rough() @ beta`.

    An entry errs by a few times 1e-7 for each unit of `1 + gamma ||x||^2`, and the entries' errors
    add like independent ones.
    """
    return 3e-5 * (1 - K.left[:, -2]) * np.linalg.norm(beta)
