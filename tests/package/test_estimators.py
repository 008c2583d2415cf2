"""The estimators as scikit-learn's users meet them."""

import pickle

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn import svm
from sklearn.datasets import load_iris
from sklearn.exceptions import ConvergenceWarning
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

from svmbook import RBF, Linear, Precomputed, datasets, estimators, plots
from svmbook.estimators import SVC, SVR, NuSVC, OneClassSVM, SVCSearch

KERNELS = ["linear", "poly", "rbf"]


@parametrize_with_checks([SVC(), NuSVC(), SVR(), OneClassSVM()])
def test_scikit_learn_conventions(estimator, check):
    check(estimator)


@pytest.mark.parametrize("n", [120, 900])  # the whole Gram matrix, and working sets
@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("name", ["SVC", "NuSVC", "SVR", "OneClassSVM"])
def test_agrees_with_libsvm(name, kernel, n):
    X, y = datasets.blobs(n, d=8, distance=2.5)
    X, y = X + 0.5, np.sin(X[:, 0]) + X[:, 1] / 3 if name == "SVR" else y
    options = {"kernel": kernel, "coef0": 1.0, "tol": 1e-7}
    ours, theirs = (getattr(module, name)(**options).fit(X, y) for module in (estimators, svm))
    method = "predict" if name == "SVR" else "decision_function"
    expected = getattr(theirs, method)(X)
    np.testing.assert_allclose(getattr(ours, method)(X), expected, atol=1e-4 * abs(expected).max())
    assert ours.dual_coef_.sum() == pytest.approx(theirs.dual_coef_.sum(), abs=1e-6)
    assert abs(ours.dual_coef_).sum() == pytest.approx(abs(theirs.dual_coef_).sum(), rel=1e-4)


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("shape", ["ovo", "ovr"])
def test_many_classes_have_scikit_learns_layout(kernel, shape):
    X, y = np.random.default_rng(0).normal(size=(160, 3)), np.arange(160) % 4
    X[:, 0] += y
    options = {"kernel": kernel, "tol": 1e-8, "decision_function_shape": shape}
    ours, theirs = SVC(**options).fit(X, y), svm.SVC(**options).fit(X, y)
    assert ours.support_.tolist() == theirs.support_.tolist()
    assert ours.n_support_.tolist() == theirs.n_support_.tolist()
    np.testing.assert_allclose(ours.dual_coef_, theirs.dual_coef_, atol=1e-3)
    np.testing.assert_allclose(ours.decision_function(X), theirs.decision_function(X), atol=1e-3)
    if kernel == "linear":
        np.testing.assert_allclose(ours.coef_, theirs.coef_, atol=1e-4)
    if shape == "ovr":
        assert (ours.predict(X) == ours.decision_function(X).argmax(axis=1)).all()


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(
    "form", [list, pd.DataFrame, np.float32, sparse.csr_matrix, sparse.coo_array]
)
def test_the_form_of_the_data_changes_nothing(kernel, form):
    X, y = datasets.moons(60)
    X, labels = X.astype("f4").astype(float), np.where(y > 0, "yes", "no")
    expected = SVC(kernel=kernel).fit(X, y).decision_function(X)
    model = pickle.loads(pickle.dumps(SVC(kernel=kernel).fit(form(X), labels)))
    np.testing.assert_allclose(model.decision_function(form(X)), expected, atol=1e-9)
    assert (model.predict(form(X)) == np.where(expected > 0, "yes", "no")).all()


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
@pytest.mark.parametrize("n", [80, 800])
def test_wide_sparse_data_with_an_offset_column(kernel, n):
    X, y = datasets.blobs(n, d=12)
    X[:, 1:][abs(X[:, 1:]) < 1] = 0
    shifted = X + 1e9 * (np.arange(12) == 0)
    wide = sparse.hstack([sparse.csr_array(shifted), sparse.csr_array((n, 200_000))], format="csr")
    model = SVC(kernel=kernel, gamma=0.1, tol=1e-6)
    expected = model.fit(X, y).decision_function(X)
    np.testing.assert_allclose(model.fit(wide, y).decision_function(wide), expected, atol=1e-4)
    assert sparse.issparse(model.coef_ if kernel == "linear" else model.support_vectors_)


@pytest.mark.parametrize("n", [150, 2400])
def test_every_way_to_name_a_kernel(n):
    X, y = datasets.moons(n)
    y, kernel = y + 2 * (X[:, 0] > 1), RBF(0.7) + 2 * Linear()
    expected = SVC(kernel=kernel, tol=1e-6).fit(X, y).decision_function(X[:9])
    by_function = SVC(kernel=lambda A, B: kernel(A, B), tol=1e-6).fit(X, y)
    by_table = SVC(kernel="precomputed", tol=1e-6).fit(kernel(X), y)
    names = np.arange(n)[:, None]
    by_name = SVC(kernel=Precomputed(kernel(X)), tol=1e-6).fit(names, y)
    np.testing.assert_allclose(by_name.decision_function(names[:9]), expected, atol=1e-4)
    np.testing.assert_allclose(by_function.decision_function(X[:9]), expected, atol=1e-4)
    np.testing.assert_allclose(by_table.decision_function(kernel(X[:9], X)), expected, atol=1e-4)


def test_balanced_classes_count_the_sample_weights():
    X, y = datasets.blobs(40)
    weights = np.where(y > 0, 3, 1)
    model = SVC(class_weight="balanced").fit(X, y, weights)
    assert model.class_weight_.tolist() == [2, 2 / 3]
    assert abs(model.dual_coef_).max() == 2


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("n", [200, 1500])
def test_only_max_iter_leaves_a_fit_unfinished(kernel, n):
    X, y = datasets.blobs(n, distance=1)
    with pytest.warns(ConvergenceWarning, match="max_iter=3"):
        model = SVC(kernel=kernel, max_iter=3).fit(X, y)
    optimum = SVC(kernel=kernel, tol=1e-8).fit(X, y).dual_value_
    assert model.n_iter_.tolist() == [3]
    assert model.dual_value_ < optimum < model.dual_value_ + model.duality_gap_


def test_verbose_shows_progress(capsys):
    model = SVC(verbose=True).fit(*datasets.moons())
    assert f"SVC: {model.n_iter_[0]} steps" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (SVC(C=0), "C must be a positive"),
        (SVC(C=np.nan), "C must be a positive"),
        (SVC(gamma="big"), "gamma"),
        (SVC(kernel="gauss"), "kernel must be"),
        (SVC(kernel="poly", degree=2.5), "whole number"),
        (SVC(kernel="poly", coef0=-3), "positive semidefinite"),
        (SVC(kernel=lambda A, B: A @ B.T + A[:, :1]), "symmetric"),
        (SVC(kernel=lambda A, B: A), "one number for each pair"),
        (SVC(class_weight={"1": 2}), "class_weight names"),
        (SVC(max_iter=0.5), "max_iter"),
        (SVC(tol=0), "tol"),
        (SVR(epsilon=-1), "epsilon"),
        (SVR(kernel="sigmoid"), "positive semidefinite"),
        (NuSVC(nu=0.9), "largest feasible nu is 0.8"),
        (NuSVC(nu=0.01, kernel="linear"), "nu is too small"),
        (OneClassSVM(nu=1.5), "largest feasible nu is 1"),
        (SVCSearch(Cs=[0, 1]), "Cs must be"),
    ],
)
def test_bad_parameters_are_named(model, message):
    X, y = datasets.blobs(60, distance=0.5)
    with pytest.raises(ValueError, match=message):
        model.fit(X[10:], y[10:])


@pytest.mark.parametrize("n", [50, 1000])
@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_the_largest_nu_is_feasible(kernel, n):
    X, y = datasets.blobs(n * 6 // 5)
    X, y = X[n // 5 :], y[n // 5 :]
    assert NuSVC(nu=0.8, kernel=kernel).fit(X, y).n_support_[0] == 0.4 * n
    assert len(OneClassSVM(nu=1, kernel=kernel).fit(X).support_) == n


@pytest.mark.parametrize("seed", range(8))
def test_a_nu_that_leaves_no_margin_is_refused(seed):
    with pytest.raises(ValueError, match="nu is too small"):
        NuSVC(nu=0.1, kernel="linear").fit(*datasets.blobs(40, distance=1, seed=seed))


@pytest.mark.parametrize("n", [20, 200, 900])
@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf", lambda A, B: RBF(1)(A, B)])
@pytest.mark.parametrize("snug", [False, True])
def test_a_tube_that_holds_everything_needs_no_support_vector(snug, kernel, n):
    X = datasets.moons(n)[0]
    model = SVR(kernel=kernel, epsilon=np.ptp(X[:, 0]) / 2 if snug else 99).fit(X, X[:, 0])
    middle = (X[:, 0].min() + X[:, 0].max()) / 2
    assert model.support_.size == 0 and model.duality_gap_ < 1e-14
    np.testing.assert_allclose([*model.predict(X[:1]), *model.predict(X)], middle)


def test_regression_with_every_point_inside_the_tube():
    X = np.arange(10.0)[:, None]
    model = SVR(epsilon=5).fit(X, 1e9 + X[:, 0] / 3)
    assert model.support_.size == 0
    np.testing.assert_allclose(model.predict(X) - 1e9, 1.5, atol=1e-6)


@pytest.mark.parametrize(
    ("scoring", "cache_size", "n_jobs"), [(None, 200, 2), ("f1_macro", 0.01, None)]
)
def test_search_gives_the_scores_of_grid_search(scoring, cache_size, n_jobs):
    X, y = load_iris(return_X_y=True)
    X, Cs, gammas = X * [1, 100, 1, 1], [0.1, 1, 30], [0.02, 0.3]
    options = {"cv": 3, "scoring": scoring, "n_jobs": n_jobs}
    grid = {"svc__C": Cs, "svc__gamma": gammas}
    theirs = GridSearchCV(make_pipeline(StandardScaler(), SVC()), grid, **options).fit(X, y)
    ours = SVCSearch(Cs, gammas, cache_size=cache_size, verbose=False, **options).fit(X, y)
    for fold in range(3):
        assert ours.scores_[..., fold].ravel() == pytest.approx(
            theirs.cv_results_[f"split{fold}_test_score"]
        )
    assert list(ours.best_params_.values()) == list(theirs.best_params_.values())
    assert ours.score(X, y) == theirs.score(X, y)
    assert len(ours.heat_map(plots.axes()).texts) == 6


@pytest.mark.parametrize(("near", "far"), [(2, 30), (30, 2)])
def test_support_vectors_may_be_sparser_or_denser_than_the_data(near, far):
    X, y = np.zeros((40, 400)), np.tile([-1, 1], 20)
    X[:2, 1:near], X[2:, 1:far] = 1e-3, 1e-3
    X[:, 0] = y * np.arange(2, 42) ** 2
    model = SVC(kernel="linear").fit(sparse.csr_array(X), y)
    assert model.support_.tolist() == [0, 1]
    assert (model.predict(sparse.csr_array(X)) == y).all()
