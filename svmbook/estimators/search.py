"""A cross-validated search over C and gamma for the RBF classifier."""

from typing import Any, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.metrics import check_scoring
from sklearn.model_selection import check_cv
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils import _safe_indexing, check_array, column_or_1d, indexable
from sklearn.utils.parallel import Parallel, delayed
from sklearn.utils.validation import check_is_fitted
from tqdm.auto import tqdm

from svmbook import checks, multiclass, rows
from svmbook.checks import Array, Points
from svmbook.estimators.base import own_threads
from svmbook.estimators.classifiers import SVC, OneVsOne
from svmbook.expansions import expansion
from svmbook.gram import gram
from svmbook.kernels import RBF
from svmbook.path import along_c


class SVCSearch(ClassifierMixin, BaseEstimator):
    """Score every (C, gamma) by cross-validation, then fit the best on all the data.

    The scores are those of `GridSearchCV` on a pipeline of `preprocess` and `SVC`. They come
    sooner because each fold's kernel values serve every C, and each fit starts from the last.

    Args:
        Cs: The values of C; by default seven, from 0.25 to 1024 in steps of 4.
        gammas: The values of gamma; by default seven, from 1/256 to 16 divided by the features'
            total variance, which is d once they are standardised.
        preprocess: A transformer, fitted inside each fold. "standardise" is `StandardScaler`,
            and "passthrough" is none.
        cv: The number of stratified folds, or any splitter that `GridSearchCV` takes.
        scoring: One scorer or its name; accuracy by default.
        class_weight: As in `SVC`.
        tol: As in `SVC`.
        cache_size: Megabytes for each job. A Gram matrix that needs more is not kept.
        n_jobs: How many processes share the folds and gammas.
        verbose: Whether to show a progress bar.

    Attributes:
        Cs_ (Array): The values of C that were tried, in rising order.
        gammas_ (Array): The values of gamma that were tried, in rising order.
        scores_ (Array): The score of each C, gamma and fold.
        best_params_ (dict): The C and gamma with the highest mean score; the least, in a tie.
        best_score_ (float): That mean score. It flatters, so keep a test set too.
        best_estimator_ (Pipeline): The steps "preprocess" and "svc", fitted to all the data.
    """

    def __init__(
        self,
        Cs: Any = None,
        gammas: Any = None,
        *,
        preprocess: Any = "standardise",
        cv: Any = 5,
        scoring: Any = None,
        class_weight: dict | str | None = None,
        tol: float = 1e-3,
        cache_size: float = 200,
        n_jobs: int | None = None,
        verbose: bool = True,
    ) -> None:
        self.Cs, self.gammas, self.preprocess = Cs, gammas, preprocess
        self.cv, self.scoring, self.class_weight = cv, scoring, class_weight
        self.tol, self.cache_size, self.n_jobs, self.verbose = tol, cache_size, n_jobs, verbose

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        """Search, and refit. `groups` goes to the splitter."""
        X, y, groups = indexable(X, column_or_1d(y), groups)
        checks.positive("tol", self.tol)
        preprocess = self.preprocess
        if preprocess == "standardise":  # centring would fill a sparse X, and RBF ignores it
            preprocess = StandardScaler(with_mean=not sparse.issparse(X))
        svc = SVC(class_weight=self.class_weight, tol=self.tol, cache_size=self.cache_size)
        pipeline = Pipeline([("preprocess", preprocess), ("svc", svc)])
        gammas = self.gammas
        if gammas is None:
            whole = _points(clone(pipeline)[:1].fit_transform(X, y))
            spread = StandardScaler(with_mean=False).fit(whole).var_.sum()
            gammas = 4.0 ** np.arange(-4, 3) / (spread or 1)
        self.Cs_ = _grid("Cs", 4.0 ** np.arange(-1, 6) if self.Cs is None else self.Cs)
        self.gammas_ = _grid("gammas", gammas)

        folds = list(check_cv(self.cv, y, classifier=True).split(X, y, groups))
        scorer = check_scoring(svc, self.scoring)
        jobs = (
            delayed(_scores)(clone(svc), gamma, self.Cs_, *fold, scorer)
            for fold in (_fold(clone(pipeline)[:1], X, y, *split) for split in folds)
            for gamma in self.gammas_[::-1]  # the slowest first, so that the jobs end together
        )
        paths = Parallel(self.n_jobs, return_as="generator")(jobs)
        total = len(folds) * len(self.gammas_)
        scores = list(tqdm(paths, desc="SVCSearch", total=total, disable=not self.verbose))
        self.scores_ = np.reshape(scores, (len(folds), len(self.gammas_), -1))[:, ::-1].T

        means = checks.finite("Every score", self.scores_.mean(axis=2))
        i, j = np.unravel_index(means.argmax(), means.shape)
        self.best_params_ = {"C": float(self.Cs_[i]), "gamma": float(self.gammas_[j])}
        self.best_score_ = float(means[i, j])
        svc.set_params(**self.best_params_)
        self.best_estimator_ = clone(pipeline).fit(X, y)
        self.classes_ = self.best_estimator_.classes_
        return self

    def predict(self, X: Any) -> Array:
        """The best estimator's prediction."""
        check_is_fitted(self)
        return self.best_estimator_.predict(X)

    def decision_function(self, X: Any) -> Array:
        """The best estimator's decision function."""
        check_is_fitted(self)
        return self.best_estimator_.decision_function(X)

    def score(self, X: Any, y: Any) -> float:
        """The best estimator's score, by the measure that the search used."""
        check_is_fitted(self)
        return check_scoring(self.best_estimator_, self.scoring)(self.best_estimator_, X, y)

    def heat_map(self, ax: Any = None) -> Any:
        """Draw the mean score of each C and gamma, and return the axes."""
        from svmbook import plots  # matplotlib is slow to load

        check_is_fitted(self)
        return plots.heat_map(self.scores_.mean(axis=2), self.Cs_, self.gammas_, ax)


class _Vote(OneVsOne):
    """A classifier for a scorer to question, whose "points" are the machines' values of f."""

    decision_function_shape, kernel, _kernel, support_ = "ovr", None, None, np.zeros(0, np.int32)

    def _evaluate(self, X: Any, function: Any) -> Array:
        return function(X)

    def _f(self, X: Points) -> Array:
        return X

    def score(self, X: Any, y: Any) -> float:
        return float(np.mean(self.predict(X) == y))  # scikit-learn's checks cost as much as a fit


def _scores(
    svc: SVC, gamma: float, Cs: Array, X: Points, y: Array, trained: int, scorer: Any
) -> list[float]:
    """The score of each C, fitted to the first rows of X and tested on the rest."""
    vote, kernel = _Vote(), RBF(gamma)
    vote.classes_, codes, weights = svc.set_params(C=1)._classes(y[:trained], np.ones(trained))[:3]
    f = []
    with own_threads(kernel):
        for chosen, side in multiclass.contests(codes, len(vote.classes_)):
            first, position = rows.distinct(X[chosen], side)
            Z, total = X[chosen[first]], np.bincount(position, weights[chosen])
            K = gram(kernel, Z, Z, Cs[-1])
            path = list(along_c(K, side[first], total, Cs, svc.tol, svc.cache_size))
            betas, b = np.array([s.beta for s in path]).T, np.concatenate([s.b for s in path])
            f.append(expansion(kernel, X[trained:], Z, betas) + b)
    sign = -1 if len(f) == 1 else 1
    return [scorer(vote, sign * each, y[trained:]) for each in np.transpose(f)]


def _fold(preprocess: Any, X: Any, y: Array, train: Array, test: Array) -> tuple[Any, Array, int]:
    """The training rows and then the test rows, transformed as the training rows alone decide."""
    both = np.concatenate([train, test])
    preprocess.fit(_safe_indexing(X, train), y[train])
    return _points(preprocess.transform(_safe_indexing(X, both))), y[both], len(train)


def _points(X: Any) -> Points:
    return rows.quickest_form(check_array(X, accept_sparse="csr", dtype=np.float64))


def _grid(name: str, values: Any) -> Array:
    grid = np.unique(checks.finite(name, values))
    if not grid.size or grid[0] <= 0:
        raise ValueError(f"{name} must be one or more positive numbers, not {values!r}.")
    return grid
