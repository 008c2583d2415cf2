"""Chapter 16: regression, novelty and nu."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.linalg import norm
from pytest import approx, raises, warns
from scipy.optimize import LinearConstraint, linprog
from sklearn import svm
from sklearn.exceptions import ConvergenceWarning

from svmbook import RBF, Linear, datasets, fit, primal_value, problems
from svmbook.certificate import certify
from svmbook.dual import Dual
from svmbook.estimators import SVR, NuSVC, OneClassSVM
from svmbook.solver import _rho_vanishes, solve
from tests.claims.oracles import quadratic_programme, solve_primal


def noisy_plane(n, seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, 2)) + 0.7
    return X, X @ [1.3, -0.6] + 2.4 + 0.5 * rng.normal(size=n)


def least(d, costs, A, levels):
    """Minimise ||w||^2 / 2 + costs.v with A (w, v) >= levels. v ends in a slack for each row."""
    size, slacks = d + len(costs), len(A)
    H, c = np.diag(np.arange(size) < d) * 1.0, np.append(np.zeros(d), costs)
    bounds = [(None, None)] * (size - slacks) + [(0, None)] * slacks
    z = quadratic_programme(H, c, LinearConstraint(A, lb=levels), bounds)
    return z, z @ H @ z / 2 + c @ z


def test_regression_dual():
    for seed, (C, epsilon) in enumerate([(0.3, 0.2), (0.7, 0.4), (2.5, 0.1), (4, 0.6)]):
        X, y = noisy_plane(9, seed)
        # The primal, in (w, b, xi+, xi-): f + xi+ >= y - epsilon and -f + xi- >= -y - epsilon.
        f = np.column_stack([X, np.ones(9)])
        A = np.hstack([np.vstack([f, -f]), np.eye(18)])
        z, P = least(2, [0] + [C] * 18, A, np.append(y, -y) - epsilon)

        solution = solve(problems.regression(Linear()(X), y, C, epsilon))
        c = solution.beta[:9] + solution.beta[9:]
        assert solution.value == approx(P, rel=1e-5)
        assert c @ X == approx(z[:2], abs=1e-4)

        model = SVR(kernel="linear", C=C, epsilon=epsilon, tol=1e-9).fit(X, y)
        w, loss = model.coef_[0], np.maximum(0, abs(y - model.predict(X)) - epsilon)
        assert w @ w / 2 + C * loss.sum() == approx(P, rel=1e-5)
        assert model.dual_value_ == approx(P, rel=1e-5)


def test_box_prices_residuals():
    rng = np.random.default_rng(0)
    for groups in (1, 2, 1, 2, 1, 2):
        X, target, group = rng.normal(size=(10, 3)), rng.normal(size=10), np.arange(10) % groups
        lower, upper = -rng.uniform(0.1, 2, 10), rng.uniform(0.1, 2, 10)
        start = rng.uniform(lower, upper)
        dual = Dual(X @ X.T, target, lower, upper, start, group)
        sums, solution = np.bincount(group, start), solve(dual)

        # Any w and b lie above any feasible beta, by the package's gap if w belongs to beta.
        w, b, g = start @ X, rng.normal(size=groups), dual.gradient(start)
        r = target - X @ w - b[group]
        P = w @ w / 2 + sums @ b + np.maximum(lower * r, upper * r).sum()
        assert P - dual.value(start, g) == approx(dual.gap(start, g, b))
        assert P > solution.value > dual.value(start, g)

        w, b = solution.beta @ X, solution.b
        r = target - X @ w - b[group]
        P = w @ w / 2 + sums @ b + np.maximum(lower * r, upper * r).sum()
        assert P == approx(solution.value)
        assert solution.beta[r > 1e-6] == approx(upper[r > 1e-6])
        assert solution.beta[r < -1e-6] == approx(lower[r < -1e-6])


def test_inside_tube_no_weight():
    for seed in range(5):
        X, y = noisy_plane(30, seed)
        options = {"C": 1.7, "epsilon": 0.4, "gamma": 0.3, "tol": 1e-9}
        model, c = SVR(**options).fit(X, y), np.zeros(30)
        c[model.support_] = model.dual_coef_[0]
        residual = y - RBF(0.3)(X) @ c - model.intercept_
        inside, outside = abs(residual) < 0.4 - 1e-6, abs(residual) > 0.4 + 1e-6
        assert inside.any() and outside.any()
        assert not c[inside].any()
        assert c[outside] == approx(1.7 * np.sign(residual[outside]))
        assert (c * residual >= 0).all() and abs(c).max() <= 1.7
        assert model.predict(X) == approx(svm.SVR(**options).fit(X, y).predict(X), abs=1e-4)

    options["epsilon"] = 0  # with no tube, nobody is inside it
    assert len(SVR(**options).fit(X, y).support_) == 30


def test_wide_tube_flattens():
    for seed in range(4):
        X, y = noisy_plane(12, seed)
        widths = np.ptp(y) / 2 * np.array([0, 0.3, 0.6, 0.95, 1.001, 2])
        models = [SVR(kernel="linear", C=1.7, epsilon=e, tol=1e-9).fit(X, y) for e in widths]
        assert all(a.dual_value_ >= b.dual_value_ - 1e-9 for a, b in pairwise(models))
        assert [norm(model.coef_) < 1e-9 for model in models] == [False] * 4 + [True] * 2


def test_one_class_dual():
    for seed, nu in enumerate([0.15, 0.33, 0.58, 0.85]):
        X = np.random.default_rng(seed).normal(size=(11, 3)) + 2
        # The primal, in (w, rho, xi): w.x - rho + xi >= 0.
        A = np.column_stack([X, -np.ones(11), np.eye(11)])
        z, P = least(3, [-nu * 11] + [1] * 11, A, 0)

        solution = solve(problems.one_class(Linear()(X), np.ones(11), nu))
        assert solution.value == approx(P, rel=1e-5)
        assert solution.beta @ X == approx(z[:3], abs=1e-3)
        assert -solution.b[0] == approx(z[3], rel=1e-4)

        model = OneClassSVM(kernel="linear", nu=nu, tol=1e-9).fit(X)
        assert model.dual_value_ == approx(P, rel=1e-5)
        assert model.offset_ == approx([z[3]], rel=1e-4)
        assert model.score_samples(X) == approx(X @ z[:3], abs=1e-2)

    # With no targets the solution scales with the boxes, so the units of x cannot matter.
    X = np.random.default_rng(0).normal(10, 1, (300, 3))
    plain, huge = (OneClassSVM(kernel="linear", nu=0.1).fit(Z) for Z in (X, 1e8 * X))
    assert huge.dual_coef_.sum() == approx(30) and huge.coef_ == approx(1e8 * plain.coef_)
    assert huge.offset_ == approx(1e16 * plain.offset_)
    assert huge.dual_value_ == approx(1e16 * plain.dual_value_)


def test_one_class_fractions():
    for seed, nu in enumerate([0.07, 0.21, 0.44, 0.63, 0.91]):
        X, _ = datasets.moons(n=40, seed=seed)
        model = OneClassSVM(nu=nu, gamma=1.5, tol=1e-9).fit(X)
        assert np.mean(model.predict(X) < 0) <= nu <= len(model.support_) / 40
        assert model.dual_coef_.sum() == approx(nu * 40) and model.dual_coef_.max() <= 1
        theirs = svm.OneClassSVM(nu=nu, gamma=1.5, tol=1e-9).fit(X)
        assert model.decision_function(X) == approx(theirs.decision_function(X), abs=1e-4)

    # The claim is about the training points. Narrow bumps leave most fresh points outside.
    fresh, _ = datasets.moons(n=200, seed=9)
    assert np.mean(OneClassSVM(nu=0.1, gamma=100).fit(X).predict(fresh) < 0) > 0.5


def test_nu_dual():
    for seed, nu in enumerate([0.37, 0.52, 0.66, 0.79]):
        X, y = datasets.blobs(n=13, d=3, distance=3, seed=seed)
        X = X + 0.8
        # The primal, in (w, b, rho, xi): y f - rho + xi >= 0.
        A = np.column_stack([y[:, None] * X, y, -np.ones(13), np.eye(13)])
        z, P = least(3, [0, -nu * 13] + [1] * 13, A, 0)
        w, b, rho, xi = z[:3], z[3], z[4], z[5:]

        solution = solve(problems.nu_classification(Linear()(X), y, np.ones(13), nu))
        assert solution.value == approx(P, rel=1e-5)
        assert solution.beta @ X == approx(w, abs=1e-3)
        assert solution.b == approx([b - rho, b + rho], rel=1e-3)
        assert nu * 13 * rho == approx(w @ w + xi.sum(), rel=1e-4)


def test_nu_bounds_fractions():
    for seed, nu in enumerate([0.23, 0.31, 0.47, 0.62, 0.74]):
        X, y = datasets.moons(n=50, noise=0.25, seed=seed)
        X, y = X[:42], y[:42]  # 25 negative points and 17 positive ones
        model = NuSVC(nu=nu, gamma=1.5, tol=1e-9).fit(X, y)
        short = y * model.decision_function(X) < 1 - 1e-6  # f comes divided by rho
        for label in (-1, 1):
            support = np.sum(y[model.support_] == label)
            assert short[y == label].sum() <= nu * 42 / 2 <= support
        assert short.mean() <= nu <= len(model.support_) / 42


def test_nu_is_c():
    for seed, nu in enumerate([0.37, 0.52, 0.66, 0.79]):
        X, y = datasets.blobs(n=13, d=3, distance=3, seed=seed)
        X = X + 0.8
        for name, kernel in [("linear", Linear()), ("rbf", RBF(0.3))]:
            raw = solve(problems.nu_classification(kernel(X), y, np.ones(13), nu))
            rho = (raw.b[1] - raw.b[0]) / 2
            options = {"nu": nu, "kernel": name, "gamma": 0.3, "tol": 1e-9}
            model, soft = NuSVC(**options).fit(X, y), fit(X, y, 1 / rho, kernel)
            assert model.dual_coef_[0] == approx(raw.beta[model.support_] / rho, abs=1e-6)
            assert model.decision_function(X) == approx(soft(X), abs=1e-6)
            assert model.dual_value_ == approx(soft.dual_value)
            theirs = svm.NuSVC(**options).fit(X, y)
            assert model.decision_function(X) == approx(theirs.decision_function(X), abs=1e-3)

        model = NuSVC(nu=nu, kernel="linear", tol=1e-9).fit(X, y)
        C = abs(model.dual_coef_).sum() / (nu * 13)
        P = primal_value(X, y, model.coef_[0], model.intercept_[0], C)
        assert P == approx(solve_primal(X, y, C)[2], rel=1e-5)

    # The certificate is rescaled too, as a fit that is cut short shows.
    with warns(ConvergenceWarning):
        model = NuSVC(nu=0.79, kernel="linear", max_iter=1).fit(X, y)
    beta, w = np.zeros(13), model.coef_[0]
    beta[model.support_] = model.dual_coef_[0]
    C = abs(beta).sum() / (0.79 * 13)
    P = primal_value(X, y, w, model.intercept_[0], C)
    assert 0 < model.duality_gap_ == approx(P - (abs(beta).sum() - w @ w / 2))
    scaled = problems.nu_classification(Linear()(X), y, np.full(13, abs(beta).max()), 0.79)
    assert 0 < model.kkt_violation_ == approx(scaled.violation(beta, -X @ w))

    # XOR has w = 0 and rho = 0, so there is nothing to divide by.
    with raises(ValueError, match="too small"):
        NuSVC(nu=0.5, kernel="linear").fit(*datasets.xor())

    # So rho is the unit in which a nu machine's errors are judged, unless it is next to nothing.
    X, y = datasets.blobs(40, distance=3)
    K = 1e-3 * (X + 1) @ (X + 1).T
    dual = problems.nu_classification(K, y, np.ones(40), 0.4)
    best = solve(dual)
    rho = (best.b[1] - best.b[0]) / 2
    assert best.unit == approx(rho) and rho < 0.1
    near = certify(dual, 0.999 * best.beta + 0.001 * dual.start)
    assert near.error == approx(max(near.violation / near.unit, near.gap / -near.value))

    twins = problems.nu_classification(np.full((2, 2), 9.0), np.array([1, -1]), np.ones(2), 0.5)
    assert certify(twins, twins.start).unit == approx(1e-6 * 9 / 2)
    # Then there is no such C. The solver says so once its doubts are too small to hide a rho.
    flat = replace(best, b=np.zeros(2), unit=1.0, beta=np.full(4, 25.0))
    for violation, gap, sure in [(4e-3, 0.4, True), (4e-3, 0.8, False), (0.02, 0, False)]:
        assert _rho_vanishes(replace(flat, violation=violation, gap=gap)) == sure


def test_largest_nu():
    for negatives, positives in [(3, 11), (9, 4), (6, 6), (19, 1)]:
        X, y = datasets.blobs(n=40, distance=4, seed=negatives)
        kept, n = slice(20 - negatives, 20 + positives), negatives + positives
        X, y = X[kept], y[kept]
        # The most that the multipliers can add up to, with 0 <= alpha <= 1 and alpha.y = 0.
        most = -linprog(-np.ones(n), A_eq=[y], b_eq=[0], bounds=(0, 1)).fun
        nu = problems.largest_nu(np.array([negatives, positives]))
        assert nu == approx(most / n) and most == approx(2 * min(negatives, positives))

        dual = problems.nu_classification(Linear()(X), y, np.ones(n), nu)
        assert dual.feasible(dual.start) and abs(dual.start).sum() == approx(most)
        with raises(ValueError, match=f"largest feasible nu is {nu}"):
            NuSVC(nu=nu + 0.01).fit(X, y)
