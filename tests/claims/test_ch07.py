"""Chapter 7: the kernel trick."""

from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog, minimize

from svmbook import (
    RBF,
    Custom,
    Polynomial,
    b_interval,
    datasets,
    dual_value,
    duality_gap,
    fit,
    is_separable,
    kkt_report,
)
from tests.claims.oracles import solve_dual, solve_primal


def test_lift_separates_xor():
    X, y = datasets.xor()
    lifted = np.column_stack([X, (X[:, 0] - X[:, 1]) ** 2])
    assert not is_separable(X, y)
    assert is_separable(lifted, y)

    model = fit(lifted, y)
    w, b, _ = solve_primal(lifted, y)
    assert_allclose([*model.w, model.b, model.margin], [0, 0, 2, -1, 1], atol=1e-6)
    assert_allclose([*w, b], [0, 0, 2, -1], atol=1e-6)


def test_more_dimensions_separate():
    X, y = datasets.xor()
    assert not is_separable(np.column_stack([X, X[:, 0] - X[:, 1]]), y)

    rng = np.random.default_rng(0)
    for extra in (1, 5, 50):  # any number of linear features fails too
        assert not is_separable(np.column_stack([X, X @ rng.normal(size=(2, extra))]), y)

    assert not is_separable(np.column_stack([X, X**2]), y)
    assert is_separable(np.column_stack([X, X[:, 0] * X[:, 1]]), y)


def test_quadratic_kernel_map():
    k = Polynomial(degree=2, coef0=0)
    for x, z in np.random.default_rng(0).normal(size=(50, 2, 2)):
        phi = np.array([[v[0] ** 2, np.sqrt(2) * v[0] * v[1], v[1] ** 2] for v in (x, z)])
        assert_allclose(k(x, z), phi[0] @ phi[1], atol=1e-12)
        assert_allclose(k.features([x, z]), phi)

        phi[:, 1] /= np.sqrt(2)  # without its weight, the middle term is half what it should be
        assert k(x, z) != pytest.approx(phi[0] @ phi[1])


def test_kernel_equals_explicit():
    k = Polynomial(degree=2, gamma=0.7, coef0=1.5)
    Z = np.random.default_rng(0).normal(size=(10, 2))
    for seed, C in product(range(4), (0.6, np.inf)):
        X, y = datasets.rings(n=16, noise=0.1, seed=seed)
        w, b, optimum = solve_primal(k.features(X), y, C)  # features, and no kernel
        model = fit(X, y, C, kernel=1 * k)  # a product has no features for fit to use

        assert_allclose(k(Z, X) @ (model.alpha * y), k.features(Z) @ w, atol=1e-4)
        assert_allclose(model(Z), k.features(Z) @ w + b, atol=1e-4)
        assert_allclose(b_interval(X, y, model.alpha, C, k), b, atol=1e-4)
        assert_allclose([model.dual_value, dual_value(X, y, model.alpha, k)], optimum, rtol=1e-6)
        assert abs(duality_gap(X, y, model.alpha, C, k)) < 1e-6
        assert kkt_report(X, y, model.alpha, model.b, C, k).holds()

    # The example worked by hand: alpha = 1/8 and f(x) = -x1 x2.
    X, y = datasets.xor()
    model = fit(2 * X - 1, y, kernel=Polynomial(degree=2))
    assert_allclose(model.alpha, 1 / 8, atol=1e-7)
    assert_allclose(model(Z), -Z[:, 0] * Z[:, 1], atol=1e-6)


def test_norm_from_gram():
    k = Polynomial(degree=3, gamma=0.6, coef0=1.3)
    for seed in range(6):
        X, y = datasets.moons(n=14, seed=seed)
        c = np.random.default_rng(seed).normal(size=14)
        w = c @ k.features(X)
        assert_allclose(w @ w, c @ k(X) @ c)

        w, _, _ = solve_primal(k.features(X), y, C=2.5)
        assert_allclose(fit(X, y, C=2.5, kernel=k).margin, 2 / np.linalg.norm(w), rtol=1e-4)

    # A fitted model's margin is 2 / ||w|| in feature space, whatever its intercept.
    X, y = np.array([[0.0], [1], [2], [3]]), np.array([-1, 1, -1, -1])
    model = fit(X, y, kernel=RBF(gamma=0.5))
    beta = y * model.alpha
    assert model.margin == pytest.approx(2 / np.sqrt(beta @ np.exp(-((X - X.T) ** 2) / 2) @ beta))


def test_polynomial_features():
    rng = np.random.default_rng(0)
    for d, m, c0 in product((1, 2, 4), (1, 2, 3, 4), (0, 1.7)):
        k = Polynomial(degree=m, gamma=0.6, coef0=c0)
        X, Z = rng.normal(size=(2, 5, d))
        expected = (0.6 * X @ Z.T + c0) ** m
        assert_allclose(k(X, Z), expected)
        assert_allclose(k.features(X) @ k.features(Z).T, expected, atol=1e-9)

        degrees = [sum(powers) for powers in product(range(m + 1), repeat=d)]
        monomials = sum(degree <= m if c0 > 0 else degree == m for degree in degrees)
        assert k.dimension(d) == k.features(X).shape[1] == monomials

    # With c0 < 0 and m odd, the origin's feature vector would have a negative squared length.
    k = Polynomial(degree=3, coef0=-1)
    assert k([0], [0]) < 0
    with pytest.raises(ValueError, match="no such feature map"):
        k.features([[0]])


def test_square_root_is_no_kernel():
    X, c = [[0], [1], [2]], np.array([1, -2, 1])
    value = c @ Custom(lambda x, z: np.sqrt(x @ z + 1))(X) @ c
    assert_allclose(value, 4 * np.sqrt(2) - 4 * np.sqrt(3) + np.sqrt(5) - 1)
    assert_allclose(value, -0.035, atol=5e-4)

    for m in range(1, 6):  # whole degrees give true squared lengths
        assert c @ Polynomial(degree=m)(X) @ c >= 0
    with pytest.raises(ValueError, match="whole number"):
        Polynomial(degree=0.5)


def test_representer():
    def distance_from_span(w, F):
        c = np.linalg.lstsq(F.T, w)[0]
        return np.linalg.norm(w - c @ F)

    def objective(z, loss, F, y):  # z holds w, then b
        return loss(y * (F @ z[:-1] + z[-1])).sum() + z[:-1] @ z[:-1] / 2

    for seed in range(3):
        rng = np.random.default_rng(seed)
        X, y = datasets.blobs(n=4, seed=seed)
        F = Polynomial(degree=3, gamma=0.4).features(X)  # 4 points in 10 dimensions
        start = rng.normal(size=11)
        assert distance_from_span(start[:-1], F) > 1

        for loss in (lambda t: np.logaddexp(0, -t), lambda t: (1 - t) ** 2):
            z = minimize(objective, start, args=(loss, F, y)).x
            assert distance_from_span(z[:-1], F) < 1e-3
        assert distance_from_span(solve_primal(F, y, C=0.7)[0], F) < 1e-6

    # Penalise |w1| + |w2| instead, for the points +-(1, 2). The best w leaves their span.
    w = linprog([1, 1], A_ub=[[-1, -2]], b_ub=[-1]).x  # negative weights cannot help
    assert distance_from_span(w, np.array([[1, 2], [-1, -2]])) > 0.2


def test_trick_dates_from_1995():
    """The mathematics of the 1964 method. No test can check a date."""
    k = Polynomial(degree=2, gamma=0.7, coef0=1.5)
    for seed in range(4):
        X, y = datasets.rings(n=20, noise=0.1, seed=seed)
        K, F = k(X), k.features(X)
        c, w, b = np.zeros(20), np.zeros(6), 0
        for _ in range(1000):
            assert_allclose(K @ c, F @ w, atol=1e-8)  # kernel values alone follow the perceptron
            margins = y * (K @ c + b)
            if margins.min() > 0:
                break
            i = np.argmax(margins <= 0)
            c[i], w, b = c[i] + y[i], w + y[i] * F[i], b + y[i]

        # It separates the rings, and makes no attempt at the widest margin.
        widest = 2 / np.sqrt(solve_dual(K, y)[0].sum())
        assert 0 < 2 * margins.min() / np.linalg.norm(w) < 0.9 * widest
