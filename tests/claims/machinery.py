"""How the solver uses each claim of chapter 12. The claim's test calls these, and stays short."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice, pairwise
from threading import Barrier
from unittest.mock import patch

import numpy as np
from pytest import approx
from scipy import sparse
from scipy.spatial.distance import cdist

from svmbook import (
    RBF,
    Linear,
    Polynomial,
    Precomputed,
    datasets,
    expansions,
    fit,
    gram,
    interior,
    machine,
    newton,
    problems,
    routes,
    rows,
    solver,
    tiles,
    working_sets,
)
from svmbook.certificate import NO_W, certify
from svmbook.dual import Dual
from svmbook.effort import Effort
from svmbook.kernels import dots


def working_sets_are_chosen_as_described(rng):
    # A working set has the free variables, the worst violator, and other violators of every rank.
    urge, free = rng.normal(size=20_000), np.arange(20_000) < 50
    W = working_sets.working_set(free, urge, [urge.argmax()], 512, rng)
    assert {*range(50), urge.argmax()} <= set(W) and len(set(W)) == len(W) < 5000
    assert urge[W[W >= 50]].min() > 0
    assert np.median(urge[W]) == approx(np.median(urge[urge > 0]), abs=0.2)
    W = working_sets.working_set(urge > 0, urge, [urge.argmax()], 512, rng)  # too many are free
    assert urge[W].min() >= np.median(urge[urge > 0])

    # With no variable free, urges are measured from midway between floor and ceiling.
    dual = problems.classification(np.eye(4), np.array([1, 1, -1, -1]), 3)
    urge, worst, V = working_sets.urges(dual, np.zeros(4), np.array([5.0, 2, 1, 4]))
    assert urge == approx([2, -1, 2, -1]) and worst.tolist() == [0, 2] and V == 4

    # When most variables are free the sets grow, until five such blocks would fill the cache.
    X, y = datasets.blobs(1500, d=30, distance=1)
    dual = problems.classification(gram.gram(RBF(0.1), X, X, 10), y, 10)
    with patch.object(working_sets, "improve", wraps=working_sets.improve) as improve:
        effort = Effort(max_steps=2500, cache_size=5 * 8 * 800**2 / 2**20)
        working_sets.rounds(dual, dual.start, y * 1.0, 1e-3, effort, stiff=False)
    sizes = [len(call.args[1]) for call in improve.call_args_list]
    assert sizes[0] == working_sets.SIZE and max(sizes) == 800


def a_shrunken_fit_is_checked_on_every_point(monkeypatch):
    # A fit large enough to shrink, and to start in float32, reports on every point in float64.
    X, y = datasets.moons(800, noise=0.3)
    model = fit(X, y, C=3, kernel=RBF(gamma=0.7), tol=0.05)
    K, beta = np.exp(-0.7 * cdist(X, X, "sqeuclidean")), y * model.alpha
    g, norm_squared = y - K @ beta, beta @ K @ beta
    P = norm_squared / 2 + 3 * np.maximum(0, y * (g - model.b)).sum()
    D = y @ beta - norm_squared / 2
    V = g[beta < np.maximum(0, 3 * y)].max() - g[beta > np.minimum(0, 3 * y)].min()
    assert [model.dual_value, model.gap, model.violation] == approx([D, P - D, V], abs=1e-8)
    assert 0 < V <= 0.05 and 0 < P - D <= 0.05 * D

    # One call of the inner loop is enough to come near, with no later check to mend its work.
    dual = problems.classification(gram.gram(RBF(gamma=0.7), X, X, 3), y, 3)
    effort = Effort(max_steps=5000)
    beta = working_sets.rounds(dual, dual.start, y * 1.0, 1e-3, effort, stiff=False)
    assert 0.97 * D <= y @ beta - beta @ K @ beta / 2 <= P and not effort.spent
    for solution in islice(working_sets.by_working_sets(dual, 1e-8, Effort()), 8):
        assert solution.g == approx(y - K @ solution.beta, abs=1e-10)
        if solution.error < 1e-8:
            break
    assert solution.error < 1e-8

    # A small repair is certified from the columns of the few variables that it moved.
    with patch.object(Dual, "gradient", autospec=True, side_effect=Dual.gradient) as gradient:
        list(islice(working_sets.by_working_sets(dual, 1e-8, Effort()), 2))
    assert sum(call.args[0] is dual for call in gradient.call_args_list) == 1

    # When a check fails, the next goal is tighter, in proportion, but stays above the noise.
    failed = replace(solution, violation=1e-3, unit=0.5, error=0.1, rounding=1e-7)
    assert failed.goal(1e-3, tol=1e-3) == approx(0.7e-5)
    assert failed.goal(1e-3, tol=0.09) == approx(0.5e-3)
    assert failed.goal(1e-3, tol=1e-9) == failed.goal(1e-9, tol=1e-9) == approx(0.5e-7)
    assert replace(failed, violation=5e-3).goal(1e-3, tol=1e-3) == approx(3.5e-5)
    assert replace(failed, violation=0.05).goal(1e-3, tol=1e-3) == 1e-3  # it was never reached
    assert replace(failed, violation=1e-6).goal(1e-3, tol=1e-3) == approx(0.7e-6)

    # Those pressed by more than the violation are set aside, until few are left.
    X, y = datasets.moons(4000, noise=0.3)
    dual, effort = problems.classification(gram.gram(RBF(0.7), X, X, 3), y, 3), Effort(6000)
    urges, rounds = working_sets.urges, []

    def watched(dual, beta, g):
        urge, worst, violation = urges(dual, beta, g)
        rounds.append((len(beta), np.sum(urge > -dual.violation(beta, g))))
        return urge, worst, violation

    monkeypatch.setattr(working_sets, "urges", watched)
    beta = working_sets.rounds(dual, dual.start, y * 1.0, 1e-3, effort, stiff=False)
    assert dual.violation(beta, dual.gradient(beta)) < 0.2 and not effort.spent
    for (before, kept), (after, _) in pairwise(rounds):
        assert after == (kept if kept < 0.8 * before else before)
    assert rounds[-1][0] < 2000 and len(rounds) < 30


def every_form_gives_the_same_entries(X, Z, beta, exact, rng):
    many = rng.normal(2, 1, (expansions.BATCH + 50, 3))  # more rows than are handled at once
    direct = np.exp(-0.3 * cdist(many, Z[:12], "sqeuclidean")) @ beta[:12]
    assert np.allclose(expansions.expansion(RBF(0.3), many, Z[:12], beta[:12]), direct)

    # Far from the origin the identity loses its digits, unless the points are centred first.
    far = gram.gram(RBF(40), X + 1e6, Z + 1e6, largest=3)
    assert np.allclose(far.dense(), exact, rtol=0, atol=1e-7)

    # The other kernels start from a matrix product too.
    names, linear = np.arange(350)[:, None], Z @ Z.T
    for kernel, points, exact in [
        (Linear(), Z, linear),
        (Polynomial(degree=2, gamma=0.3, coef0=2), Z, (0.3 * linear + 2) ** 2),
        (Precomputed(linear), names, linear),
    ]:
        K = gram.gram(kernel, points, points, largest=3)
        assert K @ beta == approx(exact @ beta) and K.diagonal() == approx(exact.diagonal())

    # Sparse rows expand the square too, except in a filled column, which may hold an offset.
    A, B = (np.column_stack([V[:, 0] + 1e9, V * (V > 3)]) for V in (X, Z))
    found = RBF(0.3).matrix(sparse.csr_array(A), sparse.csr_array(B))
    assert found == approx(np.exp(-0.3 * cdist(A, B, "sqeuclidean")))
    for d, density, dense in [(200, 0.001, True), (1000, 0.03, True), (1000, 0.01, False)]:
        table = sparse.random_array((100, d), density=density, rng=0)
        assert isinstance(rows.quickest_form(table), np.ndarray) == dense

    # Centring cannot bring two distant clumps to the origin. There the package subtracts instead.
    clumps = np.vstack([Z[:20], Z[:20] + 1e4])
    exact = np.exp(-0.3 * cdist(clumps, clumps, "sqeuclidean"))
    assert abs(gram.gram(RBF(0.3), clumps, clumps, largest=3).dense() - exact).max() < 1e-14
    wide = gram.gram(RBF(40), X, X, largest=3).rough().dense()
    assert wide.min() >= np.finfo("f4").tiny  # no entry is left to underflow, which is slow

    # Only a job of several tiles is shared, and then among exactly the threads on offer.
    meeting = Barrier(3, timeout=5)
    with tiles.threads(3):
        assert sorted(tiles.strips(lambda _: meeting.wait(), 3, 10**6, height=1)) == [0, 1, 2]
    with tiles.threads(2), patch.object(ThreadPoolExecutor, "submit") as submit:
        tiles.strips(lambda _: None, rows=300, width=300, height=10)
        tiles.strips(lambda _: None, rows=3000, width=300, height=10)
        assert submit.call_count == 1


def a_leap_is_damped_and_judged(X):
    # What clipping takes from the sum is given back in proportion to room.
    dual = problems.classification(np.eye(4), np.array([1, 1, -1, -1]), 3)
    assert dual.balanced(np.array([1, 2.5, -3, -0.8])) == approx(
        np.array([1, 2.5, -3, -0.8]) + 0.3 * np.array([1, 0.5, 0, 0.8]) / 2.3
    )
    thin, bound = replace(dual, K=gram.Thin(X[:4], X[:4], dots)), np.array([3.0, 0, -3, 0])
    assert newton.settle(thin, bound, np.ones(2), np.zeros(1))[1] == approx(bound @ X[:4])

    # A leap that would lose value is refused, and tried again with more damping.
    beta = np.array([0.5, 0.5, -0.5, -0.5])
    g = dual.gradient(beta)
    far, near = (np.array([a, a, -a, -a]) for a in (1.6, 1.4))  # the top is at 1
    with patch.object(newton, "settle", side_effect=[(far, NO_W)] * 2 + [(near, NO_W)]) as settle:
        routes.leap(dual, beta, g, damped=True)
    dampings = [call.args[-1] for call in settle.call_args_list]
    assert beta == approx(near) and dampings == sorted(dampings) and dampings[0] < 1 < dampings[2]

    # Rounding can leave a matrix just short of semidefinite, and the factoring must get past that.
    K, h = np.ones((3, 3)) - 1e-12 * np.eye(3), np.full(3, 2.0)
    assert newton.dense_system(K, np.ones((3, 1)), np.zeros(3))(h, np.zeros(1), NO_W)[2] == approx(
        2
    )

    # A leap on more variables costs more, so more steps come between leaps.
    lengths = []
    for n in [10, 400, 1200]:
        dual = problems.classification(np.eye(n), (-1.0) ** np.arange(n), 3)
        with patch.object(routes, "burst", return_value=True) as burst:
            routes.climb(dual, dual.target / 2, dual.target / 2, 1e-3, Effort(), bursts=1)
        lengths.append(burst.call_args.args[-1])
    assert 2 * lengths[0] < lengths[1] < lengths[2] / 9


def the_path_starts_inside_and_ends_if_stuck(K, y, C, last, exact):
    # The first point is feasible and inside, and its prices already account for every pull.
    dual = problems.classification(K, y, C)
    room, (p, q), _ = interior._start(dual)
    beta = dual.lower + room[0]
    assert dual.feasible(beta) and room.min() > 0 and room.sum(axis=0) == approx(C)
    assert min(p.min(), q.min()) > 0 and q - p == approx(y - K @ beta)

    # If rounding stops the gap from halving, the route gives up. If not, it goes on.
    for rate, patient in [(0.99, False), (0.8, True)]:
        gaps = (last._replace(gap=1e-8 * rate**k) for k in range(40))
        with patch.object(interior, "iterates", return_value=gaps):
            dense = (point for point in routes.by_interior(dual, Effort()))
            with patch.object(newton, "settle", return_value=(exact.beta, NO_W)):
                assert (len(list(dense)) == 40) == patient


def thin_factors_are_used_where_they_pay(X, K):
    # Such a factor gives a start that is nearly optimal, if three copies of it fit the cache.
    dual = problems.classification(
        K, np.sign(np.random.default_rng(0).normal(size=200) + X[:, 0]), 1e4
    )
    start = routes.low_rank_start(dual, 100, Effort(cache_size=3 * 8 * 200 * 40 / 2**20))
    assert certify(dual, start).error < 1e-4
    assert routes.low_rank_start(dual, 100, Effort(cache_size=3 * 8 * 200 * 5 / 2**20)) is None

    # A linear fit takes these steps at once if it has ten points for each feature, and not before.
    for n, by_newton in [(150, False), (250, True)]:
        with patch.object(solver, "by_smo", wraps=routes.by_smo) as by_smo:
            fit(*datasets.blobs(n, d=20), C=0.01)
        assert by_smo.called != by_newton

    # So does a polynomial kernel with a few hundred features, once its values are unwieldy.
    X, cubic = np.random.default_rng(0).normal(size=(100, 10)), Polynomial(3)
    assert not machine.uses_features(cubic, X, np.full(100, 10.0))
    assert machine.uses_features(cubic, 10 * X, np.full(100, 10.0))
    assert not machine.uses_features(cubic, 10 * X.repeat(800, axis=0), np.full(80_000, 10.0))


def errors_are_judged_in_the_units_of_f():
    # With a small C all of f is small, so errors are measured against its spread and not against 1.
    X, y = datasets.blobs(200, distance=4)
    dense, beta = problems.classification(X @ X.T, y, 1e-4), 5e-5 * y
    f = X @ (beta @ X)
    for dual in [dense, replace(dense, K=gram.Thin(X, X, dots))]:
        solution = certify(dual, beta)
        assert solution.unit == approx(np.ptp(f) / 2) and solution.unit < 0.2
        assert solution.error == approx(solution.violation / solution.unit)
        assert 1 <= solution.rounding * solution.unit / np.finfo(float).eps < 1.2

    # Where g is mostly rounding, even an exact optimum proves nothing.
    twins = problems.classification(np.ones((2, 2)), np.array([1, -1]), 1e18)
    solution = certify(twins, np.array([1e18, -1e18]))
    assert solution.gap == solution.violation == 0 and solution.error > 1
