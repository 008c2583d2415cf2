"""Mehrotra's interior-point method: a few dozen Newton steps, however ill-conditioned the dual."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from svmbook import newton
from svmbook.checks import Array
from svmbook.dual import Dual
from svmbook.gram import Thin

SIGN = np.array([[1.0], [-1.0]])  # how the room to the lower and upper bound changes with beta


class Iterate(NamedTuple):
    """A point inside the box, its gap, and its guess at which variables will end at a bound."""

    beta: Array
    w: Array
    b: Array
    gap: float
    guess: Array


def iterates(dual: Dual) -> Iterator[Iterate]:
    """Follow the central path, on which `room * price = mu` at every bound, as mu falls to zero.

    Each bound has a price, its Lagrange multiplier. Row 0 is for lower bounds, row 1 for upper.
    """
    room, price, w = _start(dual)
    beta, b = dual.lower + room[0], np.zeros(len(dual.groups))
    while True:
        solve = newton.system(dual, (price / room).sum(axis=0))
        pull, shortfall, drift = newton.residuals(dual, beta, w, b)
        gap, aim = np.vdot(room, price), np.zeros_like(room)
        for predicting in (True, False):
            wanted = aim / room
            d_beta, d_w, d_b = solve(pull + wanted[0] - wanted[1], shortfall, drift)
            d_room = SIGN * d_beta
            d_price = wanted - price - price * d_room / room
            t = 0.995 / max(0.995, -(d_room / room).min(), -(d_price / price).min())
            new_room, new_price = room + t * d_room, price + t * d_price
            if predicting:  # the further a step towards mu = 0 gets, the lower we aim
                mu = (np.vdot(new_room, new_price) / gap) ** 3 * gap / room.size
                aim = mu - t * d_room * d_price

        # Near the end, either the room or the price of each bound falls to zero.
        closing = new_room / room < new_price / price
        room, price, w, b = new_room, new_price, w + t * d_w, b + t * d_b
        low = room[0] < room[1]
        beta = np.where(low, dual.lower + room[0], dual.upper - room[1])
        guess = np.where(
            closing[0] & low, dual.lower, np.where(closing[1] & ~low, dual.upper, beta)
        )
        yield Iterate(beta, w, b, float(np.vdot(room, price)), guess)


def _start(dual: Dual) -> tuple[Array, Array, Array]:
    """Room, prices and w at a feasible point, with each variable as far across its range."""
    width = dual.upper - dual.lower
    across = np.bincount(dual.group, dual.start - dual.lower) / np.bincount(dual.group, width)
    across = across.clip(1e-12, 1 - 1e-12)[dual.group]
    room = np.array([across, 1 - across]) * width
    w = np.zeros(dual.K.left.shape[1] if isinstance(dual.K, Thin) else 0)
    beta = dual.lower + room[0]
    pull = newton.residuals(dual, beta, w, np.zeros(len(dual.groups)))[0]
    typical = abs(pull).mean() or abs(dual.gradient(beta)).mean() or 1.0
    return room, np.maximum(0, -SIGN * pull) + typical, w
