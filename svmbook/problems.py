"""Each machine of the book as a `Dual`."""

from dataclasses import replace
from typing import Any

import numpy as np

from svmbook.checks import Array
from svmbook.dual import Dual
from svmbook.gram import twice


def classification(K: Any, y: Array, C: float | Array) -> Dual:
    """With `beta = y alpha`, the box `0 <= alpha <= C` is `[0, C]` or `[-C, 0]`."""
    lower, upper = np.where(y > 0, 0.0, -C), np.where(y > 0, C, 0.0)
    target, start = y.astype(float), np.zeros(len(y))
    return Dual(K, target, lower, upper, start, group=np.zeros(len(y), int))


def regression(K: Any, y: Array, C: float | Array, epsilon: float) -> Dual:
    """Two variables for each point: one pulls f up towards the tube, the other pushes it down."""
    sign = np.repeat([1, -1], len(y))
    boxes = classification(twice(K), sign, np.tile(np.broadcast_to(C, y.shape), 2))
    return replace(boxes, target=np.tile(y, 2) - sign * epsilon)


def one_class(K: Any, weights: Array, nu: float) -> Dual:
    """Minimise `alpha'K alpha / 2` over `0 <= alpha <= weights`, keeping nu of the total weight."""
    boxes = classification(K, np.ones(len(weights)), weights)
    return replace(boxes, target=np.zeros(len(weights)), start=fill(weights, nu * weights.sum()))


def nu_classification(K: Any, y: Array, weights: Array, nu: float) -> Dual:
    """Minimise `beta'K beta / 2`, where the alphas of each class sum to nu / 2 of the total weight.

    The two intercepts are `b - rho` for group 0, the positive class, and `b + rho` for group 1.
    """
    share = nu * weights.sum() / 2
    start = fill(weights * (y > 0), share) - fill(weights * (y < 0), share)
    boxes = classification(K, y, weights)
    return replace(boxes, target=np.zeros(len(y)), start=start, group=np.where(y > 0, 0, 1))


def largest_nu(class_weights: Array) -> float:
    """The largest nu that every pair of classes allows, from each class's total weight."""
    return float(2 * class_weights.min() / (class_weights.min() + class_weights.max()))


def fill(boxes: Array, total: float) -> Array:
    """Fill the boxes one after another, until they hold the total."""
    left = total - (boxes.cumsum() - boxes)
    rounding = 1e-13 * total
    return np.where(left > boxes - rounding, boxes, np.where(left > rounding, left, 0.0))
