"""The one dual problem that every machine in the book comes down to."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from scipy.linalg.blas import get_blas_funcs

from svmbook.checks import Array


@dataclass(frozen=True, eq=False)
class Dual:
    """Maximise `target.beta - beta'K beta / 2` over `lower <= beta <= upper`, with a fixed sum.

    Attributes:
        K: The Gram matrix, as an array or as a `Gram` that computes entries when asked.
        start: A feasible beta. Its sum is the one to keep.
        group: Zero for every variable. Only the nu machine has a group 1, with a sum of its own.
    """

    K: Any
    target: Array
    lower: Array
    upper: Array
    start: Array
    group: Array

    def times(self, beta: Array) -> Array:
        """`K beta`, in K's own precision."""
        return self.K @ beta.astype(self.K.dtype)

    def gradient(self, beta: Array) -> Array:
        """`g = target - K beta`."""
        return self.target - self.times(beta)

    def value(self, beta: Array, g: Array) -> float:
        """`target.beta - beta'K beta / 2`, which the gradient gives without touching K."""
        return float(beta @ (self.target + g) / 2)

    def movable(self, beta: Array, group: int = 0) -> tuple[Array, Array]:
        """Which variables can rise, and which can fall."""
        member = self.group == group
        return member & (beta < self.upper), member & (beta > self.lower)

    def free(self, beta: Array) -> Array:
        """Which variables are at neither bound."""
        return (self.lower < beta) & (beta < self.upper)

    def room(self, beta: Array) -> Array:
        """The distance from each variable to its nearer bound."""
        return np.minimum(beta - self.lower, self.upper - beta)

    def b_interval(self, beta: Array, g: Array, group: int = 0) -> tuple[float, float]:
        """The highest floor and the lowest ceiling for b.

        A variable that can rise needs `b >= g_i`, and one that can fall needs `b <= g_i`.
        """
        can_rise, can_fall = self.movable(beta, group)
        return float(g[can_rise].max(initial=-np.inf)), float(g[can_fall].min(initial=np.inf))

    def violation(self, beta: Array, g: Array) -> float:
        """How far the highest floor is above the lowest ceiling. It is zero only at an optimum."""
        intervals = [self.b_interval(beta, g, group) for group in self.groups]
        return max(0.0, *(floor - ceiling for floor, ceiling in intervals))

    def intercepts(self, beta: Array, g: Array) -> Array:
        """For each group, the b midway between floor and ceiling, or at the one that exists."""
        intervals = [self.b_interval(beta, g, group) for group in self.groups]
        ends = [[end for end in interval if abs(end) < np.inf] or [0.0] for interval in intervals]
        return np.array([sum(pair) / len(pair) for pair in ends])

    def gap(self, beta: Array, g: Array, b: Array) -> float:
        """Primal minus dual value: each variable's pull `g_i - b` times its room to follow it."""
        pull = g - b[self.group]
        furthest = np.where(pull > 0, self.upper, np.where(pull < 0, self.lower, beta))
        return float(pull @ (furthest - beta))

    def restricted(self, chosen: Array, K: Array, beta: Array, g: Array) -> "Dual":
        """The dual that is left when all but the chosen variables are fixed. K is their block."""
        target = g[chosen] + K @ beta[chosen].astype(K.dtype)
        return replace(self.part(chosen, K, beta), target=target)

    def part(self, chosen: Array, K: Any, beta: Array) -> "Dual":
        """The chosen variables with their old targets: enough for a caller that keeps g itself."""
        fields = self.target, self.lower, self.upper, beta, self.group
        return Dual(K, *(field[chosen] for field in fields))

    def snapped(self, beta: Array) -> Array:
        """beta, with each variable that is past a bound, or a crumb from it, set to the bound."""
        below, above = beta - self.lower, self.upper - beta
        nearer = np.where(below < above, self.lower, self.upper)
        # Beside huge multipliers, a crumb that would show in g may be a true multiplier.
        largest, unseen = abs(beta).max(), 1e-7 / (self.lengths.max() ** 2 or 1)
        crumb = min(3e-14 * largest, max(1e-15 * largest, unseen))
        return np.where(np.minimum(below, above) <= crumb, nearer, beta)

    def balanced(self, beta: Array) -> Array:
        """beta, with what each sum lacks shared among the free variables, by their room."""
        room = self.room(beta)
        total = np.bincount(self.group, room)
        share = self.shortfall(beta) / np.where(total > 0, total, 1)
        return self.snapped(beta + room * share[self.group])

    def feasible(self, beta: Array) -> bool:
        """Whether beta is in the box, and has the right sums up to rounding."""
        in_box = (self.lower <= beta).all() and (beta <= self.upper).all()
        return bool(in_box and abs(self.shortfall(beta)).max() <= 1e-12 * abs(beta).sum())

    def shortfall(self, beta: Array) -> Array:
        """What each group's sum lacks."""
        return np.bincount(self.group, self.start - beta)

    @cached_property
    def groups(self) -> range:
        """The numbers of the groups."""
        return range(self.group.max() + 1)

    @cached_property
    def lengths(self) -> Array:
        """`sqrt(K_ii)`: the length of each point's feature vector."""
        return np.sqrt(abs(self.K.diagonal()))

    @cached_property
    def distances(self) -> Callable[[int], Array]:
        """Given i, `sqrt(K_ii + K_jj - 2 K_ij)` for every j, but never below its rounding error."""
        K, diagonal, eps = self.K, self.K.diagonal().copy(), np.finfo(self.K.dtype).eps
        least = eps * np.maximum(diagonal, eps * diagonal.max() or 1)
        axpy = get_blas_funcs("axpy", [diagonal])

        @lru_cache(maxsize=2**23 // len(K))  # at most 64 MB of rows
        def row(i: int) -> Array:
            squares = axpy(K[i], diagonal[i, ...] + diagonal, len(K), -2)
            return np.sqrt(np.maximum(squares, least, out=squares), out=squares)

        return row
