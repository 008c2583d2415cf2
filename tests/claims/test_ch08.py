"""Chapter 8: which functions are kernels?"""

from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose

from svmbook import Custom, Linear, Polynomial, Precomputed, Sigmoid, fit, mercer_check
from svmbook.mercer import require_semidefinite
from tests.claims.oracles import solve_primal


def test_kernels_give_psd():
    def phi(x):
        return np.array([np.sin(x[0]), x[0] * x[1], np.exp(x[1])])

    k = Custom(lambda x, z: phi(x) @ phi(z))
    for seed in range(20):
        rng = np.random.default_rng(seed)
        X, c = rng.normal(size=(6, 2)), rng.normal(size=6)
        w = c @ [phi(x) for x in X]
        assert_allclose(c @ k(X) @ c, w @ w)
        report = mercer_check(k(X))
        assert report.passed and report.symmetric and report.witness is None

    # Two functions that have no feature map.
    near = Custom(lambda x, z: abs(x - z).max() <= 1)([[0], [1], [2]])
    assert [1, -1, 1] @ near @ [1, -1, 1] == -1
    assert_allclose(mercer_check(near).eigenvalues, [1 - np.sqrt(2), 1, 1 + np.sqrt(2)])
    assert not mercer_check(near)
    lopsided = mercer_check(Custom(lambda x, z: x[0] <= z[0])([[0], [1]]))
    assert lopsided.witness is None and not lopsided.symmetric and not lopsided.passed

    # The package forgives a negative eigenvalue only if rounding could explain it, at any scale.
    ones, flip = np.ones(100), (-1.0) ** np.arange(100)
    for size in [1e-6, 1e6]:
        slight, clear = (
            size * (np.outer(ones, ones) - e * np.outer(flip, flip) / 100) for e in (5e-6, 2e-5)
        )
        require_semidefinite(slight, "K")
        with pytest.raises(ValueError, match="not positive semidefinite"):
            require_semidefinite(clear, "K")


def test_psd_gives_features():
    for seed, rank, scale in product(range(4), (1, 3, 6), (1e-20, 1, 1e20)):
        rng = np.random.default_rng(seed)
        U, _ = np.linalg.qr(rng.normal(size=(6, 6)))
        values = np.sort(rng.uniform(0.1, 5, 6)) * (np.arange(6) >= 6 - rank)
        K = scale * U @ np.diag(values) @ U.T

        report = mercer_check(K)
        assert_allclose(report.eigenvalues / scale, values, atol=1e-12)
        assert report.features.shape == (6, rank)
        assert_allclose(report.features @ report.features.T / scale, K / scale, atol=1e-12)

        # Push the least eigenvalue below zero: the features go, and a witness appears.
        K -= scale * (values[0] + 1e-9) * np.outer(U[:, 0], U[:, 0])
        report = mercer_check(K)
        assert report.features is None
        assert_allclose(report.witness @ K @ report.witness / scale, -1e-9, rtol=1e-3)


def test_psd_is_kernel():
    """The proof's inner product of functions, for a k whose feature vectors we know."""
    k = Polynomial(degree=2, gamma=0.7, coef0=1.5)
    for seed in range(10):
        rng = np.random.default_rng(seed)
        X, other_X, Z = rng.normal(size=(3, 9, 2))
        c, a = rng.normal(size=(2, 9))  # u = sum(c_i k(x_i, .)) and v = sum(a_j k(z_j, .))

        # Write the same function u as a sum over other points. Then u.v must not change.
        other_c = np.linalg.lstsq(k(X, other_X), k(X) @ c, rcond=1e-11)[0]
        assert_allclose(other_c @ k(other_X, Z) @ a, c @ k(X, Z) @ a, rtol=1e-6)
        assert_allclose(c @ k(X, Z) @ a, (c @ k.features(X)) @ (a @ k.features(Z)))

        # A sum of length zero is the zero function.
        null = np.linalg.eigh(k(X))[1][:, 0]
        assert_allclose([null @ k(X) @ null, *(null @ k(X, Z))], 0, atol=1e-8)

    # If k is not positive semidefinite, a function can have length zero and not be zero.
    k = Sigmoid(gamma=1, coef0=-1)
    assert k([1], [1]) == 0 and k([1], [2]) > 0


def test_sigmoid_witness():
    c = np.array([1, -1])
    for gamma, c0 in product((0.1, 0.7, 2), (-2, 0, 1.5)):
        K = Sigmoid(gamma, c0)([[1], [200]])
        assert_allclose(c @ K @ c, np.tanh(gamma + c0) - 1)
        witness = mercer_check(K).witness
        assert witness @ K @ witness < 0

    # The package will not fit with it.
    with pytest.raises(ValueError, match="positive semidefinite"):
        fit([[1], [2]], [1, -1], C=3, kernel=Sigmoid(1, 1))


def test_psd_not_necessary():
    K = Sigmoid(gamma=1, coef0=1)([[1], [2]])
    assert_allclose(K, np.tanh([[2, 3], [3, 5]]))
    assert_allclose(mercer_check(K).eigenvalues[0], -0.0132, atol=5e-5)
    assert mercer_check(K).features is None

    # Any two feature vectors would be a negative squared distance apart.
    assert_allclose(K[0, 0] - 2 * K[0, 1] + K[1, 1], -0.0262, atol=5e-5)


def test_sample_cannot_prove():
    rng = np.random.default_rng(0)
    for n in range(2, 12):
        k = Custom(lambda x, z, n=n: 1 if x[0] == z[0] else -1 / (n - 1))
        X = rng.normal(size=(n + 1, 1))
        assert mercer_check(k(X[:n]))
        assert mercer_check(k(rng.choice(X, size=n)))  # with repeats
        assert not mercer_check(k(X))
        assert_allclose(k(X).sum(), -(n + 1) / (n - 1))


def test_kernel_closure():
    k1, k2 = Polynomial(degree=2, gamma=0.7, coef0=1.5), Linear()
    for seed in range(10):
        X = np.random.default_rng(seed).normal(size=(20, 2))
        F1, F2, h = k1.features(X), X, np.sin(X[:, 0])
        products = np.array([np.outer(u, v).ravel() for u, v in zip(F1, F2, strict=True)])
        for K, F in [  # each Gram matrix, with features that explain it
            ((2.5 * k1)(X), np.sqrt(2.5) * F1),
            ((k1 + k2)(X), np.column_stack([F1, F2])),
            ((k2 + 3)(X), np.column_stack([F2, np.full(20, np.sqrt(3))])),
            ((k1 * k2)(X), products),
            (np.outer(h, h) * k1(X), h[:, None] * F1),
        ]:
            assert_allclose(K, F @ F.T, atol=1e-10)
            assert mercer_check(K)
        assert mercer_check(np.exp(k2(X)))  # a limit of sums of products
        assert not mercer_check(k2(X) - k1(X))  # a difference need not be a kernel

    assert (2.5 * k1 + k1 * k2).proven
    assert not (k1 + Sigmoid()).proven and not (k1 * Sigmoid()).proven
    with pytest.raises(ValueError):
        -2 * k1


def test_normalised_is_cosine():
    k = Polynomial(degree=3, gamma=0.7, coef0=1.5)
    normalised = Custom(lambda x, z: k(x, z) / np.sqrt(k(x, x) * k(z, z)))
    for seed in range(5):
        X = np.random.default_rng(seed).normal(size=(4, 3))
        F = k.features(X)
        F /= np.linalg.norm(F, axis=1, keepdims=True)
        chords = np.linalg.norm(F[:, None] - F, axis=2)
        angles = 2 * np.arcsin(chords / 2)  # measured without an inner product
        K = normalised(X)
        assert_allclose(K, np.cos(angles), atol=1e-12)
        assert mercer_check(K)

    k = Sigmoid(gamma=1, coef0=1)  # not a kernel, and its "cosine" exceeds 1
    assert k([1], [2]) / np.sqrt(k([1], [1]) * k([2], [2])) > 1


def test_spectrum_kernel():
    rng = np.random.default_rng(0)
    rows, y = np.arange(12)[:, None], np.tile([-1, 1], 5)
    for m in (1, 2, 3):
        strings = ["".join(rng.choice(list("abc"), rng.integers(4, 12))) for _ in range(12)]
        pieces = [[s[i : i + m] for i in range(len(s) - m + 1)] for s in strings]
        K = np.array([[sum(u == v for u in s for v in t) for t in pieces] for s in pieces])
        F = np.array([[s.count("".join(u)) for u in product("abc", repeat=m)] for s in pieces])
        assert (K == F @ F.T).all()

        # Train on ten strings. The table and the counts score all twelve alike, up to b.
        model = fit(rows[:10], y, C=0.7, kernel=Precomputed(K))
        w, _, _ = solve_primal(F[:10], y, C=0.7)
        assert_allclose(model(rows) - model.b, F @ w, atol=1e-4)
