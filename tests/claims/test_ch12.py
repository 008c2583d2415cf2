"""Chapter 12: fast and exact."""

from dataclasses import replace
from itertools import islice, pairwise
from unittest.mock import patch

import numpy as np
import pytest
from pytest import approx
from scipy import sparse
from scipy.spatial.distance import cdist

from svmbook import (
    RBF,
    Polynomial,
    Precomputed,
    datasets,
    expansions,
    fit,
    gram,
    interior,
    newton,
    path,
    primal_value,
    problems,
    routes,
    rows,
    smo,
    solver,
    working_sets,
)
from svmbook.certificate import NO_W, certify
from svmbook.effort import Effort
from svmbook.estimators import SVC
from svmbook.kernels import dots
from tests.claims import machinery
from tests.claims.oracles import solve_dual, solve_primal


def after_smo(dual, steps):
    """beta and g after at most that many plain SMO steps."""
    beta, g = dual.start.copy(), dual.gradient(dual.start)
    list(islice(smo.steps(dual, beta, g, tol=1e-12), steps))
    return beta, g


def bordered_solve(M, h, total=0.0):
    """The d and b with M d + b = h and sum(d) = total."""
    ones = np.ones((len(M), 1))
    z = np.linalg.solve(np.block([[M, ones], [ones.T, 0]]), np.append(h, total))
    return z[:-1], z[-1]


def test_fixing_variables():
    for seed in range(5):
        X, y = datasets.moons(30, noise=0.4, seed=seed)
        K, rng = RBF(gamma=0.7)(X), np.random.default_rng(seed)
        dual = problems.classification(K, y, 3)
        beta, g = after_smo(dual, 8)
        W, N = np.split(rng.permutation(30), [12])
        small = dual.restricted(W, gram.block(K, W), beta, g)
        assert small.target == approx(y[W] - K[np.ix_(W, N)] @ beta[N])
        assert small.gradient(beta[W]) == approx(g[W])

        new = beta.copy()
        new[W] = working_sets.improve(small, g[W], 1e-9, Effort(), stiff=True)
        gain = y @ (new - beta) - (new @ K @ new - beta @ K @ beta) / 2
        before, after = (small.value(v[W], small.gradient(v[W])) for v in (beta, new))
        assert after - before == approx(gain) and gain > 0 and dual.feasible(new)
        assert small.violation(new[W], (y - K @ new)[W]) < 1e-8

    machinery.working_sets_are_chosen_as_described(rng)


def test_shrinking_is_safe(monkeypatch):
    for seed in range(3):
        X, y = datasets.moons(20, noise=0.3, seed=seed)
        K = RBF(gamma=0.7)(X)
        dual, (alpha, best) = problems.classification(K, y, 3), solve_dual(K, y, 3)
        for wrong in [False, True]:
            beta = solver.solve(dual).beta
            W = np.flatnonzero((alpha > 1e-5) & (alpha < 3 - 1e-5))
            if wrong:  # set aside a positive and a negative support vector, at zero
                beta[[np.argmax(alpha * y), np.argmin(alpha * y)]] = 0
                W = np.flatnonzero(beta)
                beta = np.zeros(20)
            small = dual.restricted(W, K[np.ix_(W, W)], beta, y - K @ beta)
            beta[W] = solver.solve(small).beta
            g = y - K @ beta
            free, (urge, _, violation) = dual.free(beta), working_sets.urges(dual, beta, g)
            assert violation == approx(dual.violation(beta, g))
            pull = y * (g - g[free].mean())  # on alpha
            assert free.any() and urge == approx(np.where(abs(beta) == 3, -pull, pull), abs=1e-7)
            assert (urge.max() < 1e-7) == (dual.value(beta, g) > best - 1e-7) == (not wrong)

    machinery.a_shrunken_fit_is_checked_on_every_point(monkeypatch)


def test_warm_start_is_free(monkeypatch):
    X, y = datasets.moons(120, noise=0.4)
    K, Cs, starts = RBF(gamma=0.7)(X), np.array([0.01, 0.03, 1, 30, 500, 6000, 7000]), []

    def watched(dual, beta, g, *arguments, **options):
        assert dual.feasible(beta) and g == approx(y - K @ beta, abs=1e-5)
        starts.append(beta.copy())
        routes.climb(dual, beta, g, *arguments, **options)

    monkeypatch.setattr(path, "climb", watched)
    monkeypatch.setattr(path, "solve", None)  # one climb from each start must be enough
    lazy = gram.gram(RBF(gamma=0.7), X, X, 30)
    found = list(path.along_c(lazy, y, np.full(120, 2.0), Cs, 1e-3, cache_size=0.3))
    for C, solution, _ in zip(Cs, found, starts, strict=True):
        assert solution.value == approx(fit(X, y, 2 * C, RBF(gamma=0.7)).dual_value, rel=1e-5)
        assert solution.violation < 1e-3
    for c, old, start in zip(Cs[1:] / Cs[:-1], found, starts[1:], strict=False):
        mostly_bound = np.median(abs(old.beta[old.beta != 0])) == abs(old.beta).max()
        assert start == approx(c * old.beta if mostly_bound else old.beta)
    assert starts[1] == approx(3 * found[0].beta) and starts[-1] == approx(found[-2].beta)

    starts.clear()  # the tables are kept only if they fit, and the answers are the same without
    monkeypatch.setattr(path, "solve", solver.solve)
    again = list(path.along_c(lazy, y, np.full(120, 2.0), Cs, 1e-3, cache_size=0.2))
    assert not starts and [s.value for s in again] == approx([s.value for s in found], rel=1e-5)


def test_units_of_k():
    """c is a power of two, so rounding is the same too, and the solver must repeat every step."""
    X, y = datasets.moons(760, noise=0.3)
    F, few, K = X - X.mean(axis=0), slice(None, None, 12), RBF(gamma=0.7)(X)
    ones, names = np.ones(64), np.arange(760)[:, None]
    for make in [
        lambda c: problems.classification(c * K[few, few], y[few], 3 / c),
        lambda c: problems.classification(c * F[few] @ F[few].T, y[few], 1e9 / c),
        lambda c: problems.classification(gram.Thin(c**0.5 * F, c**0.5 * F, dots), y, 3 / c),
        lambda c: problems.classification(gram.gram(Precomputed(c * K), names, names, 0), y, 3 / c),
        lambda c: problems.classification(c * K, y, 1e5 / c),
        lambda c: problems.classification(c * np.eye(64) + c * K[few, few], y[few], np.inf),
        lambda c: problems.regression(c * K[few, few], X[few, 0], 3 / c, epsilon=0.1),
    ]:
        runs = [(c, Effort(max_steps=4000)) for c in (1.0, 2.0**60, 2.0**-60)]
        first, *others = (solver.solve(make(c), 1e-4, effort) for c, effort in runs)
        assert first.error <= 1e-4
        for (c, effort), scaled in zip(runs[1:], others, strict=True):
            assert effort.steps == runs[0][1].steps
            assert c * scaled.beta == approx(first.beta) and scaled.g == approx(first.g, abs=1e-5)
            assert c * scaled.value == approx(first.value)
            assert scaled.rounding == approx(first.rounding, abs=0)
    for c in (2.0**60, 2.0**-60):
        assert c * problems.fill(ones / c, 2.5 / c)[:4] == approx([1, 1, 0.5, 0])
        with pytest.raises(ValueError, match="symmetric"):
            Precomputed(c * np.triu(K))
        Precomputed(c * (K + 1e-9 * np.triu(K)))


def test_rbf_is_one_product():
    rng = np.random.default_rng(0)
    X, Z = rng.normal(2, 1, (400, 3)), rng.normal(2, 1, (350, 3))
    beta = rng.normal(size=350) * (rng.random(350) < 0.95)
    for gamma in [0.3, 40]:
        exact = np.exp(-gamma * cdist(X, Z, "sqeuclidean"))
        K = gram.gram(RBF(gamma), X, Z, largest=3)
        assert np.allclose(np.exp(K.left @ K.right.T), exact, rtol=0, atol=1e-11)
        assert np.allclose(K.dense(), exact, rtol=0, atol=1e-11)
        assert np.allclose(K.rough().dense(), exact, rtol=0, atol=1e-3)
        assert K[5:9, 2:7].dense() == approx(exact[5:9, 2:7])
        for form in [np.asarray, sparse.csr_array]:
            assert expansions.expansion(RBF(gamma), form(X), form(Z), beta) == approx(exact @ beta)

    machinery.every_form_gives_the_same_entries(X, Z, beta, exact, rng)


def test_leap_is_exact():
    for seed in range(5):
        X, y = datasets.moons(24, noise=0.4, seed=seed)
        K, rng = RBF(gamma=1.7)(X), np.random.default_rng(seed)
        dual = problems.classification(K, y, 3)
        best, _ = after_smo(dual, 20_000)
        W = np.flatnonzero((best != 0) & (abs(best) != 3))
        nudge, beta = rng.uniform(-1, 1, len(W)), best.copy()
        beta[W] += (nudge - nudge.mean()) * np.minimum(abs(best), 3 - abs(best))[W].min() / 3
        d, b = bordered_solve(K[np.ix_(W, W)], (y - K @ beta)[W])
        assert beta[W] + d == approx(best[W], abs=1e-8)
        assert newton.settle(dual, beta, NO_W, np.array([0.3]))[0] == approx(best, abs=1e-8)

        # Damping adds to the diagonal, most where there is least room.
        room = np.minimum(abs(beta), 3 - abs(beta))[W]
        short, _ = bordered_solve(K[np.ix_(W, W)] + np.diag(0.2 / room), (y - K @ beta)[W])
        damped, _ = newton.settle(dual, beta, NO_W, np.array([b]), damping=0.2)
        assert (damped - beta)[W] == approx(short, abs=1e-10)

        g = y - K @ beta
        for damping in [True, False]:
            distance = np.linalg.norm(beta - best)
            routes.leap(dual, beta, g, damped=damping)
            assert g == approx(y - K @ beta) and np.linalg.norm(beta - best) < distance / 2
        assert beta == approx(best, abs=1e-8) and g[W] == approx(b)
        assert next(routes.by_smo(dual, Effort())).beta == approx(best, abs=1e-8)

    # A wrong guess: with only points 1 and 5 free, point 6 is misclassified.
    X, y = datasets.running_example()
    d, b = bordered_solve(X[[0, 4]] @ X[[0, 4]].T, y[[0, 4]])
    assert X[5] @ (d @ X[[0, 4]]) + b == approx(-1)

    machinery.a_leap_is_damped_and_judged(X)


def test_central_path_gap():
    for seed in range(3):
        X, y = datasets.blobs(15, distance=1.5, seed=seed)
        K, C, best = X @ X.T, 3, solve_primal(X, y, 3)[2]
        dual = problems.classification(K, y, C)
        beta = np.where(y > 0, 1 / 8, -1 / 7)  # eight positive points and seven negative
        for mu in [1, 0.1, 0.01]:
            for _ in range(60):  # climb the barrier function by short Newton steps
                below, above = beta - dual.lower, dual.upper - beta
                p, q = mu / below, mu / above
                d, b = bordered_solve(K + np.diag(p / below + q / above), y - K @ beta + p - q)
                beta = beta + d / max(1, 2 * abs(d / np.minimum(below, above)).max())
            assert y - K @ beta - b == approx(q - p)
            D = y @ beta - beta @ K @ beta / 2
            P = primal_value(X, y, beta @ X, b, C)
            assert D < best < P < D + 15 * mu

        # The package's steps stay inside, keep the sum, and drive 2 n mu to zero.
        for form in [K, gram.Thin(X, X, dots)]:
            dual = problems.classification(form, y, C)
            path = list(islice(interior.iterates(dual), 12))
            last = next(point for point in path if point.gap < 1e-6)
            for old, new in pairwise(point for point in path if point.gap > 1e-9):
                assert new.gap < old.gap and abs(new.beta.sum()) < 1e-9
                assert (0 < y * new.beta).all() and (y * new.beta < C).all()
            D = y @ last.beta - last.beta @ K @ last.beta / 2
            P = primal_value(X, y, last.beta @ X, last.b[0], C)
            assert last.gap / 100 < P - D < 2 * last.gap
            exact = next(routes.by_interior(dual, Effort()))
            assert exact.value == approx(best) and exact.error < 1e-11
            assert last.guess == approx(exact.beta, abs=1e-3)
            assert ((last.guess == 0) == (exact.beta == 0)).all()

    machinery.the_path_starts_inside_and_ends_if_stuck(K, y, C, last, exact)


def test_low_rank_step():
    for seed in range(10):
        rng = np.random.default_rng(seed)
        F, h, ones = rng.normal(size=(20, 3)), rng.normal(size=20), np.ones((20, 1))
        Delta, total, drift = 10 ** rng.uniform(-2, 2, 20), rng.normal(size=1), rng.normal(size=3)
        M = F @ F.T + np.diag(Delta)
        d, d_b = bordered_solve(M, h, total)
        dense = newton.dense_system(F @ F.T, ones, Delta)(h, total, NO_W)
        with patch.object(np.linalg, "qr", None):  # which is only for an ill-conditioned system
            thin = newton.thin_system(F, ones, Delta)(h, total, np.zeros(3))
        assert dense[0] == approx(d) and dense[2] == approx([d_b])
        assert thin[0] == approx(d) and thin[1] == approx(F.T @ d) and thin[2] == approx([d_b])

        # If w has drifted from F'beta, the same step closes the difference.
        d, d_w, d_b = newton.thin_system(F, ones, Delta)(h, total, drift)
        assert d_w == approx(F.T @ d + drift) and Delta * d + F @ d_w + d_b == approx(h)

        y, w = np.sign(h), rng.normal(size=3)
        dual = problems.classification(gram.Thin(F, F, dots), y, 3)
        pull, shortfall, drift = newton.residuals(dual, h, w, np.array([0.4]))
        assert pull == approx(y - F @ w - 0.4) and shortfall == approx([-h.sum()])
        assert drift == approx(F.T @ h - w)

    # An RBF Gram matrix on a line has a thin factor too, to rounding.
    X = np.linspace(-2, 2, 200)[:, None]
    K = gram.gram(RBF(gamma=0.7), X, X, 1)
    assert gram.thin_factor(K, 40).dense() == approx(np.exp(-0.7 * (X - X.T) ** 2), abs=1e-11)
    assert gram.thin_factor(K, 5) is None

    machinery.thin_factors_are_used_where_they_pay(X, K)


def test_centring_changes_b():
    for seed in range(5):
        X, y = datasets.blobs(20, distance=1.5, seed=seed)
        X, weights = X + [3, -5], np.arange(20) % 3 + 1
        for form in [np.asarray, sparse.csr_array]:
            Z, c = rows.centred(form(X))
            Z = rows.like(Z, X)
            assert Z == approx(X - c) and (abs(Z.mean(axis=0)) < Z.std(axis=0)).all()
            holes = np.where(X > -5, X, 0)
            assert rows.variance(form(holes), weights) == approx(holes.repeat(weights, 0).var())
        w, b, _ = solve_primal(X, y, 3)
        centred, plain = fit(Z, y, C=3), fit(X, y, C=3)
        assert centred.w == approx(w, abs=1e-4) and centred.alpha == approx(plain.alpha)
        assert centred.b == approx(b + w @ c, abs=1e-4) and plain.b == approx(b, abs=1e-4)
        assert fit(X + 1e8, y, C=3).w == approx(w, abs=1e-4)

    # With a polynomial kernel, shifting the points changes the problem.
    values = [fit(V, y, C=3, kernel=Polynomial(degree=2)).dual_value for V in (X, Z)]
    assert values[0] != approx(values[1], rel=1e-3)


def test_gap_with_own_w():
    for seed in range(5):
        X, y = datasets.blobs(20, distance=1.5, seed=seed)
        X, C, rng = X + [1, -2], 3, np.random.default_rng(seed)
        dense = problems.classification(X @ X.T, y, C)
        thin, (beta, _) = replace(dense, K=gram.Thin(X, X, dots)), after_smo(dense, 6)
        v, apart = beta @ X, beta @ X + rng.normal(0, 0.3, 2)
        D = y @ beta - v @ v / 2
        for w, solution in [
            (v, certify(dense, beta)),
            (v, certify(thin, beta)),
            (apart, certify(thin, beta, apart)),
        ]:
            g, b = y - X @ w, solution.b[0]
            e = np.where(g > b, dense.upper, dense.lower)
            gap = primal_value(X, y, w, b, C) - D
            assert gap == approx((g - b) @ (e - beta) + (w - v) @ (w - v) / 2)
            V = g[beta < dense.upper].max() - g[beta > dense.lower].min()
            assert [solution.value, solution.gap, solution.violation] == approx([D, gap, V])
            assert solution.g == approx(g) and min(1, np.ptp(X @ w) / 2) <= solution.unit <= 1
            assert solution.error == approx(max(V / solution.unit, gap / D))
            assert 1e-17 < solution.rounding < 1e-12
        assert certify(dense, beta + 0.01).error == np.inf  # no proof without feasibility

    # With a huge C, a solution that falls a little short is stretched until it has no slack.
    X, y = datasets.running_example()
    best = np.array([-2.5, 0, 0, 0, 2, 0.5])
    for K in [X @ X.T, gram.Thin(X, X, dots)]:
        solution = certify(problems.classification(K, y, 1e10), 0.9 * best)
        assert solution.beta == approx(best) and solution.b == approx([-4])
        assert solution.g == approx(y - X @ [1, 2]) and 0 <= solution.gap < 1e-9

    machinery.errors_are_judged_in_the_units_of_f()


def test_aim_beyond():
    for seed in range(5):
        X, y = datasets.moons(30, noise=0.3, seed=seed)
        K, rng, delta = RBF(gamma=5)(X), np.random.default_rng(seed), 1e-4
        for C in [1, 1e8]:
            dual, gaps = problems.classification(K, y, C), []
            for target in [(1 + delta) * y, y]:  # each is solved with errors of up to delta
                found = solver.solve(replace(dual, target=target + rng.uniform(-delta, delta, 30)))
                beta, f = found.beta, K @ found.beta + found.b
                gap = beta @ K @ beta + C * np.maximum(0, 1 - y * f).sum() - y @ beta
                gaps.append(gap / abs(beta).sum())
            assert 0 < gaps[0] <= 2 * delta
        assert gaps[1] > 1  # without aiming beyond, the same errors are multiplied by C

    # The package mends a regression fit in this way, where there is no margin to stretch.
    X = datasets.moons(30, noise=0.3)[0]
    dual = problems.regression(RBF(gamma=5)(X), X[:, 0] * X[:, 1] / 4, 1e10, epsilon=0.01)
    best = solver.solve(dual)
    short = certify(dual, (1 - 1e-8) * best.beta)
    mended = solver.without_slack(dual, short, Effort(cache_size=0.05))
    assert short.error > 1 and mended.error < 1e-3 and mended.beta == approx(best.beta, abs=1e-3)
    pulls = (mended.g - mended.b)[dual.free(mended.beta)]
    assert abs(pulls) == approx(100 * short.violation, rel=0.01)
    assert solver.without_slack(dual, short, Effort(cache_size=0.001)) is short  # no room to leap


def test_rough_sign():
    rng = np.random.default_rng(0)
    for d, gamma, copies in [(1, 0.01, 1), (2, 30, 1), (40, 0.03, 1), (3, 1, 300)]:
        X, Z = rng.normal(size=(400, d)), rng.normal(size=(600 // copies, d)).repeat(copies, axis=0)
        beta = np.repeat([30.0, -30.0], 300)
        exact = np.exp(-gamma * cdist(X, Z, "sqeuclidean")) @ beta
        K = gram.gram(RBF(gamma), X, Z, largest=30)
        rough, delta = K.rough() @ beta, expansions.doubt(K, beta)
        reach = 1 + gamma * ((X - Z.mean(axis=0)) ** 2).sum(axis=1)
        assert delta == approx(3e-5 * reach * np.linalg.norm(beta))
        assert (abs(rough - exact) < delta / 5).all()
        b = -(rough + exact) / 2  # so near the boundary, the rough sign is wrong
        assert (np.sign(rough + b) != np.sign(exact + b)).any() and (abs(rough + b) < delta).all()

    # Points that close in on a boundary, from both sides, are all predicted as f says.
    for classes in [2, 3]:
        X = rng.normal(size=(150, 2))
        y = np.digitize(X[:, 0] + rng.normal(0, 0.4, 150), [-0.4, 0.4][: classes - 1])
        model, (a, z) = SVC(C=30).fit(X, y), np.split(X, 2)
        for _ in range(35):
            middle = (a + z) / 2
            f = model.decision_function(np.vstack([a, middle]))
            first, winners = np.split(f.argmax(axis=1) if classes > 2 else 1 * (f > 0), 2)
            assert (model.predict(middle) == winners).all()
            same = (winners == first)[:, None]
            a, z = np.where(same, middle, a), np.where(same, z, middle)


def test_copies_merge():
    for seed in range(5):
        X, y = datasets.blobs(10, distance=1, seed=seed)
        X[0] = X[-1]  # the same point with the other label is no copy
        copies = np.random.default_rng(seed).integers(1, 4, 10)
        long_X, long_y = X.repeat(copies, axis=0), y.repeat(copies)
        for form in [np.asarray, sparse.csr_array]:
            first, position = rows.distinct(form(long_X), long_y)
            assert len(first) == 10
            assert (long_X[first][position] == long_X).all()
            assert (long_y[first][position] == long_y).all()
        K = RBF(gamma=0.7)(long_X)
        _, best = solve_dual(K, long_y, 3)
        merged = problems.classification(RBF(gamma=0.7)(X), y, 3.0 * copies)
        assert solver.solve(merged).value == approx(best)
        beta = long_y * fit(long_X, long_y, C=3, kernel=RBF(gamma=0.7)).alpha
        assert long_y @ beta - beta @ K @ beta / 2 == approx(best) and abs(beta).max() < 3 + 1e-12


def test_large_dual_thin_margin():
    for seed in range(3):
        X, y = datasets.separable(20, gap=0.3, seed=seed)
        margin = 2 / np.linalg.norm(solve_primal(X, y)[0])
        for C in [0.3, 3, 1e10]:
            assert margin <= np.sqrt(2 / fit(X, y, C).dual_value) + 1e-5
        assert margin == approx(np.sqrt(2 / fit(X, y).dual_value), rel=1e-5)

        X, y = datasets.blobs(20, distance=0.5, seed=seed)  # these overlap
        for C in [0.3, 3, 1e10]:
            assert fit(X, y, C).dual_value >= C
        with pytest.raises(ValueError, match="no hard margin"):
            fit(X, y)
