"""Every route of the solver, judged by a gap that the test computes for itself."""

import threading
import tracemalloc

import numpy as np
import pytest
from threadpoolctl import threadpool_limits

from svmbook import RBF, Linear, Polynomial, datasets, fit, hinge_loss, problems, tiles
from svmbook.effort import Effort
from svmbook.estimators import SVC, SVR, NuSVC, OneClassSVM
from svmbook.gram import gram
from svmbook.path import along_c
from svmbook.solver import solve


def relative_gap(model):
    beta, K = model.alpha * model.y, model.kernel(model.X)
    assert abs(beta.sum()) <= 1e-10 * model.alpha.sum() and model.alpha.max() <= model.C
    norm_squared = beta @ K @ beta
    primal = norm_squared / 2 + model.C * hinge_loss(model.y, model(model.X)).sum()
    return primal / (model.alpha.sum() - norm_squared / 2) - 1


@pytest.mark.parametrize("n", [60, 400, 1500])
@pytest.mark.parametrize("C", [1e-6, 1, 1e3, 1e7])
@pytest.mark.parametrize("kernel", [Linear(), Polynomial(3), RBF(0.5)], ids=str)
def test_the_gap_closes(kernel, C, n):
    model = fit(*datasets.moons(n, noise=0.35), C, kernel, tol=1e-6)
    assert abs(relative_gap(model)) < 2e-6


@pytest.mark.parametrize("n", [40, 3000])
def test_features_twelve_orders_of_magnitude_apart(n):
    X, y = datasets.blobs(n, d=3, distance=1.5)
    X = X * [1e-4, 1, 1e8] + [0, 0, 1.7e9]
    model = fit(X, y, C=1)
    primal = model.w @ model.w / 2 + hinge_loss(y, X @ model.w + model.b).sum()
    w = (X - X.mean(axis=0)).T @ (model.alpha * y)
    assert primal == pytest.approx(model.alpha.sum() - w @ w / 2, rel=1e-7)


def test_clusters_far_apart_keep_their_digits():
    X, y = datasets.moons(800)
    X = np.round(X * 1024) / 1024
    both = fit(np.vstack([X, X + 2.0**30]), np.tile(y, 2), 10, RBF(1))
    np.testing.assert_allclose(both(X + 2.0**30), fit(X, y, 10, RBF(1))(X), atol=1e-6)


@pytest.mark.parametrize("n", [50, 1500])
@pytest.mark.parametrize("kernel", [Linear(), RBF(1)], ids=str)
def test_a_hard_margin_leaves_no_slack(kernel, n):
    X, y = datasets.separable(n, gap=0.05)
    model = fit(X, y, kernel=kernel)
    assert (y * model(X)).min() == pytest.approx(1, abs=1e-7)
    assert model.alpha.sum() == pytest.approx(4 / model.margin**2, rel=1e-6)


@pytest.mark.parametrize("n", [50, 1500])
@pytest.mark.parametrize("kernel", [Linear(), Polynomial(2), Linear() * Linear()], ids=str)
def test_a_hard_margin_on_overlapping_classes_is_refused(kernel, n):
    with pytest.raises(ValueError, match="not separable"):
        fit(*datasets.blobs(n, distance=1), kernel=kernel)


@pytest.mark.parametrize("n", [200, 1000])
def test_what_float64_cannot_certify_is_refused(n):
    with pytest.raises(ValueError, match="float64 cannot certify.*lower C"):
        fit(*datasets.blobs(n, d=1, distance=1), C=1e18, kernel=RBF(0.1))


@pytest.mark.parametrize("cache_size", [0.1, 200])
def test_every_c_along_a_path_is_certified(cache_size):
    """The points repeat, and become separable part of the way along."""
    X, y = datasets.blobs(400, d=6, distance=1)
    X, y, Cs = np.tile(X, (2, 1)), np.tile(y, 2), 4.0 ** np.arange(-1, 6)
    path = along_c(gram(RBF(1.5), X, X, Cs[-1]), y, np.ones(800), Cs, 1e-3, cache_size)
    for C, solution in zip(Cs, path, strict=True):
        assert solution.value == pytest.approx(fit(X, y, C, RBF(1.5)).dual_value, rel=1e-5)
        assert solution.violation <= 1e-3


@pytest.mark.parametrize("n", [300, 650])
def test_near_copies_with_opposite_labels_at_a_large_c(n):
    rng = np.random.default_rng(n)
    X = rng.normal(size=(n // 3, 1)).repeat(3, axis=0)
    X += 1e-7 * rng.normal(size=X.shape)
    y = np.sign(X[:, 0] + rng.normal(size=len(X)))
    assert abs(relative_gap(fit(X, y, 1e7, RBF(1)))) < 1e-5


def test_small_multipliers_survive_beside_huge_ones():
    """One pair of twins disagrees, so its multipliers are C. Every other one is near 1 or below."""
    X, y = datasets.blobs(900, d=20, distance=1)
    X[0], y[0] = X[-1], -y[-1]
    model = fit(X, y, 1e10, RBF(0.1), tol=1e-3)
    assert model.alpha.max() == 1e10 and (y * model(X))[1:-1].min() > 1 - 1e-3
    beta = np.array([1e10, -1e10, 1e-4, -1e-4])
    assert (problems.classification(np.eye(4), np.sign(beta), 1e10).snapped(beta) == beta).all()


def test_regression_that_interpolates_at_a_huge_c():
    X = np.random.default_rng(0).normal(size=(1200, 20))
    y = X[:, 0] + np.random.default_rng(1).normal(size=1200)
    model = SVR(C=1e12).fit(X, y)
    assert abs(model.predict(X) - y).max() <= 0.1
    assert model.duality_gap_ < 1e-3 * model.dual_value_


@pytest.mark.parametrize("n", [200, 2000])
@pytest.mark.parametrize("size", [1e-6, 1e7])
@pytest.mark.parametrize("kernel, d", [("linear", 5), ("poly", 12)])
@pytest.mark.parametrize("machine", [OneClassSVM, NuSVC])
def test_the_units_of_x_do_not_matter_to_a_machine_with_nu(machine, kernel, d, size, n):
    X, y = datasets.blobs(n, d=d, distance=4)
    model = machine(kernel=kernel, degree=2, gamma=1, nu=0.2, tol=1e-6)
    plain, scaled = (model.fit(Z, y).decision_function(Z) for Z in (X + 3, size * (X + 3)))
    np.testing.assert_allclose(scaled / scaled.std(), plain / plain.std(), atol=1e-4)


@pytest.mark.parametrize("kernel", [RBF(0.5), Polynomial(3), RBF(1) + Linear()], ids=str)
def test_threads_change_no_digit(kernel):
    X, y = datasets.moons(1500)
    K = gram(kernel, X, X, 1)
    with tiles.threads(3):
        whole, product = K.dense(), K @ y
    assert (whole == K.dense()).all() and (product == K @ y).all()
    np.testing.assert_allclose(whole, kernel(X), atol=1e-12)


def test_an_error_in_any_thread_is_raised():
    def fail_elsewhere(rows):
        if threading.current_thread() is not threading.main_thread():
            failed.set()
            raise ZeroDivisionError
        failed.wait(10)

    failed = threading.Event()
    with tiles.threads(2), pytest.raises(ZeroDivisionError):
        tiles.strips(fail_elsewhere, rows=1000, width=1000, height=10)


def test_a_users_kernel_is_called_from_one_thread():
    def kernel(X, Z):
        callers.add(threading.current_thread())
        return RBF(1)(X, Z)

    callers, (X, y) = set(), datasets.moons(1500)
    with threadpool_limits(2):
        SVC(kernel=kernel).fit(X, y).predict(X)
    assert callers == {threading.current_thread()}


def test_a_warm_start_at_the_optimum_takes_no_step():
    X, y = datasets.moons(1000)
    dual, effort = problems.classification(RBF(1)(X), y, 5.0), Effort()
    dual.start[:] = solve(dual).beta
    assert solve(dual, 1e-3, effort).violation < 1e-8 and effort.steps == 0


def test_memory_grows_with_the_data_and_not_with_its_square():
    def peak(action):
        tracemalloc.start()
        action()
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    X, y = datasets.blobs(100_000, d=20, distance=5)
    X, model = X.astype("f4"), SVC()
    assert peak(lambda: model.fit(X[::10], y[::10])) < 40e6  # the Gram matrix would take 800e6
    assert peak(lambda: model.predict(X)) < peak(lambda: model.predict(X[:10_000])) + 2 * y.nbytes
