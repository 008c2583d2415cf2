"""Chapter 11: sequential minimal optimisation."""

from itertools import islice, pairwise

import numpy as np
import pytest
from scipy.optimize import minimize_scalar

from svmbook import RBF, datasets, dual_value, duality_gap, primal_value, problems, smo
from tests.claims.oracles import solve_dual, solve_primal


def moves(X, y, C, **options):
    """Each of the first 25 steps of SMO, with the alpha that it started from."""
    steps = list(islice(smo.trace(X, y, C, **options), 25))
    return zip([np.zeros(len(y)), *(step.alpha for step in steps)], steps, strict=False)


def test_signed_dual():
    rng, C, kernel = np.random.default_rng(0), 1.7, RBF(gamma=0.6)
    for seed in range(20):
        X, y = datasets.blobs(7, seed=seed)
        dual = problems.classification(kernel(X), y, C)
        alpha = rng.uniform(-1, C + 1, 7)
        beta = y * alpha
        in_box = (dual.lower <= beta) & (beta <= dual.upper)
        assert (in_box == ((alpha >= 0) & (alpha <= C))).all()

        g = dual.gradient(beta)
        assert dual.value(beta, g) == pytest.approx(dual_value(X, y, alpha, kernel))
        # g is the gradient: central differences are exact for a quadratic.
        d = rng.normal(size=7)
        up, down = (dual_value(X, y, y * (beta + h), kernel) for h in (d, -d))
        assert (up - down) / 2 == pytest.approx(g @ d)
        assert not dual.start.any()


def test_smo_step():
    C, kernel, clipped = 1.7, RBF(gamma=0.6), set()
    for seed in range(3):
        X, y = datasets.blobs(12, distance=1.5, seed=seed)
        K = kernel(X)
        dual = problems.classification(K, y, C)

        def D(beta, K=K, y=y):
            return y @ beta - beta @ K @ beta / 2

        for alpha, step in moves(X, y, C, kernel=kernel):
            i, j, t, beta = step.i, step.j, step.t, y * alpha
            d, g = np.eye(12)[i] - np.eye(12)[j], y - K @ beta
            new = y * step.alpha
            assert new == pytest.approx(beta + t * d)
            assert step.alpha.max() <= C and abs(new.sum()) < 1e-12
            assert step.g == pytest.approx(y - K @ new)
            assert step.dual_value == pytest.approx(D(new))
            assert t > 0 and g[i] > g[j]
            assert D(new) - D(beta) >= (g[i] - g[j]) * t / 2 - 1e-12

            # A line search over all feasible transfers, of either sign, finds the same t.
            least = max(dual.lower[i] - beta[i], beta[j] - dual.upper[j])
            most = min(dual.upper[i] - beta[i], beta[j] - dual.lower[j])
            line = minimize_scalar(lambda t, b=beta, d=d: -D(b + t * d), bounds=(least, most))
            assert t == pytest.approx(line.x, abs=1e-4)
            clipped.add(t == most)

            # Fixing the other variables leaves a dual in two, which this one step has solved.
            pair = [i, j]
            two = dual.restricted(pair, K[np.ix_(pair, pair)], beta, g)
            assert two.violation(new[pair], two.gradient(new[pair])) < 1e-12
            assert two.gradient(new[pair]) == pytest.approx(step.g[pair])
    assert clipped == {True, False}

    X, y = datasets.labelled([[1, 2]], [[1, 2]])  # zero curvature: the step runs to the wall
    assert [step.t for step in smo.trace(X, y, C)] == [C]
    with pytest.raises(ValueError, match="not separable"):  # and here there is no wall
        next(smo.trace(X, y))


def test_platt_formulas():
    C, b, cases = 2.6, 0.37, set()
    for seed in range(8):
        X, y = datasets.blobs(14, distance=1.5, seed=seed)
        for alpha, step in moves(X, y, C):
            i, j = step.i, step.j
            E = X @ ((alpha * y) @ X) + b - y
            eta = np.sum((X[i] - X[j]) ** 2)
            if y[i] == y[j]:
                L, H = max(0, alpha[i] + alpha[j] - C), min(C, alpha[i] + alpha[j])
            else:
                L, H = max(0, alpha[j] - alpha[i]), min(C, C + alpha[j] - alpha[i])
            peak = alpha[j] + y[j] * (E[i] - E[j]) / eta
            new_j = np.clip(peak, L, H)
            new_i = alpha[i] + y[i] * y[j] * (alpha[j] - new_j)
            assert step.alpha[[i, j]] == pytest.approx([new_i, new_j])
            cases.add((y[i] == y[j], L < peak < H))
    assert len(cases) == 4  # equal or opposite labels, clipped or not


def test_no_violating_pair():
    C, kernel = 1.7, RBF(gamma=0.6)
    for seed in range(5):
        X, y = datasets.blobs(10, distance=1.5, seed=seed)
        best_alpha, best = solve_dual(kernel(X), y, C)
        for step in smo.trace(X, y, C, kernel, tol=1e-7):
            floors = step.g[np.where(y > 0, step.alpha < C, step.alpha > 0)]
            ceilings = step.g[np.where(y > 0, step.alpha > 0, step.alpha < C)]
            V = max(0, np.subtract.outer(floors, ceilings).max())  # over every pair
            assert step.violation == V
            assert np.isclose(step.b, (floors.max() + ceilings.min()) / 2)
            shortfall = best - step.dual_value
            assert shortfall <= V / 2 * abs(best_alpha - step.alpha).sum() + 1e-9
            assert V < 0.01 or shortfall > 1e-6
        assert step.dual_value == pytest.approx(best)

    # If K is not positive semidefinite, a point with V = 0 can be beaten.
    K, y = np.array([[0.0, 2, 2], [2, 0, 0], [2, 0, 0]]), np.array([1, 1, -1])
    dual = problems.classification(K, y, C=2)
    stuck, better = np.array([0.0, 2, -2]), np.array([2.0, 0, -2])
    assert dual.violation(stuck, dual.gradient(stuck)) == 0
    assert dual.value(better, dual.gradient(better)) > dual.value(stuck, dual.gradient(stuck))


def test_second_order_rule():
    C, differs = 1.7, False
    for seed in range(5):
        X, y = datasets.blobs(14, distance=1.5, seed=seed)
        eta = np.sum((X[:, None] - X) ** 2, axis=2)
        apart = ~np.eye(14, dtype=bool)
        rows = map(problems.classification(X @ X.T, y, C).distances, range(len(y)))
        assert np.array(list(rows))[apart] == pytest.approx(eta[apart] ** 0.5)
        for second_order in (True, False):
            for alpha, step in moves(X, y, C, second_order=second_order):
                i, j, g = step.i, step.j, y - X @ ((alpha * y) @ X)
                rise = np.where(y > 0, alpha < C, alpha > 0)
                fall = np.where(y > 0, alpha > 0, alpha < C)
                V, s = g[rise].max() - g[fall].min(), g[i] - g[j]
                assert rise[i] and fall[j] and np.isclose(g[i], g[rise].max())
                if second_order:
                    rivals = fall & (g < g[i])
                    peaks = (g[i] - g[rivals]) ** 2 / (2 * eta[i, rivals])
                    assert s**2 / (2 * eta[i, j]) == pytest.approx(peaks.max())
                    assert s >= V * np.sqrt(eta[apart].min() / eta.max())
                    differs |= s < 0.9 * V
                else:
                    assert s == pytest.approx(V)
    assert differs


def test_smo_terminates():
    tol = 1e-3
    for seed in range(4):
        overlapping, y = datasets.blobs(12, distance=1, seed=seed)
        separable, y = datasets.separable(12, seed=seed)
        # Rounding makes duplicates, and so zero curvatures.
        for X, C in [(overlapping.round(), 1.7), (separable, np.inf)]:
            _, best = solve_dual(X @ X.T, y, C)
            for second_order in (True, False):
                steps = list(smo.trace(X, y, C, tol=tol, second_order=second_order))
                assert [step.violation <= tol for step in steps].index(True) == len(steps) - 1
                assert all(a.dual_value < b.dual_value for a, b in pairwise(steps))
                assert steps[-1].dual_value == pytest.approx(best, rel=1e-3)

    # The running example stops after the five steps that we took by hand.
    steps = list(smo.trace(*datasets.running_example()))
    by_hand = [(4, 1, 1 / 4), (5, 1, 3 / 2), (6, 4, 1 / 4), (6, 1, 1 / 4), (5, 1, 1 / 2)]
    assert [(step.i + 1, step.j + 1, step.t) for step in steps] == by_hand

    # With a hard margin and inseparable points, V never drops below 2.
    assert min(step.violation for step in islice(smo.trace(*datasets.xor()), 50)) >= 2
    with pytest.raises(ValueError, match="not finished"):
        list(smo.trace(*datasets.xor(), max_steps=50))


def test_smo_gap():
    rng, C = np.random.default_rng(0), 1.7
    for seed in range(5):
        X, y = datasets.blobs(12, distance=1.5, seed=seed)
        dual = problems.classification(X @ X.T, y, C)
        for _, step in moves(X, y, C):
            beta, b = y * step.alpha, rng.normal()
            w, D = beta @ X, dual_value(X, y, step.alpha)
            assert step.gap == pytest.approx(primal_value(X, y, w, step.b, C) - D, abs=1e-10)
            gap = dual.gap(beta, step.g, np.array([b]))
            assert gap == pytest.approx(primal_value(X, y, w, b, C) - D)

        beta[0] += 0.5  # if the sum is not zero, the formula fails
        P, D = primal_value(X, y, beta @ X, 0.9, C), dual_value(X, y, y * beta)
        assert dual.gap(beta, dual.gradient(beta), np.array([0.9])) != pytest.approx(P - D)


def test_smo_solves_primal():
    n, C = 12, 0.7
    for seed in range(5):
        X, y = datasets.blobs(n, distance=1.5, seed=seed)
        X += [0.8, -0.3]
        best_w, _, best = solve_primal(X, y, C)
        for tol in (0.5, 1e-2, 1e-6):
            *_, last = smo.trace(X, y, C, tol=tol)
            w = (last.alpha * y) @ X
            excess = primal_value(X, y, w, last.b, C) - best
            assert -1e-7 <= excess <= last.gap + 1e-7
            assert last.gap <= n * C * tol / 2
        assert w == pytest.approx(best_w, abs=1e-4)


def test_smo_gap_falls():
    X, y = datasets.running_example()
    first, second, *_ = smo.trace(X, y)
    assert (first.dual_value, second.dual_value) == (1 / 4, 11 / 8)
    assert duality_gap(X, y, first.alpha) == pytest.approx(15 / 4)
    assert duality_gap(X, y, second.alpha) == pytest.approx(57 / 8)
    assert (first.violation, second.violation) == (3 / 2, 4)
