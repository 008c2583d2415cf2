"""Time svmbook beside scikit-learn, and beside scikit-learn-intelex if that is installed.

    python -m tools.benchmark [FOLDER] [--only rbf linear ...]

FOLDER holds .npz files with arrays X and y, which replace the generated large data sets.
The output is Markdown. A ratio above 1 means that svmbook is faster.
"""

import argparse
import importlib
import importlib.util
import time
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from scipy.stats import gmean
from sklearn import datasets as bundled
from sklearn import svm
from sklearn.exceptions import ConvergenceWarning
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, normalize, scale

from svmbook import RBF, datasets, estimators
from svmbook.checks import Array
from svmbook.expansions import expansion

Data = dict[str, tuple[Any, Array]]
Row = dict[str, Any]


def seconds(action: Callable[[], object]) -> float:
    """The least time of up to five runs, with no new run after two seconds."""
    times: list[float] = []
    while len(times) < 5 and sum(times) < 2:
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


def race(ours: Callable[[], object], theirs: Callable[[], object]) -> Row:
    """Both times, and their ratio."""
    mine, other = seconds(ours), seconds(theirs)
    return {"svmbook, s": mine, "scikit-learn, s": other, "ratio": other / mine}


def race_fits(name: str, X: Any, y: Array, **options: Any) -> tuple[Row, Any, Any]:
    """Race the two estimators of that name, and return them too."""
    ours, theirs = getattr(estimators, name)(**options), getattr(svm, name)(**options)
    return race(partial(ours.fit, X, y), partial(theirs.fit, X, y)), ours, theirs


def rbf(large: Data) -> Iterator[Row]:
    """RBF fit and prediction, gamma = 1/d"""
    for name, (X, y) in large.items():
        for C in (1, 30):
            options = {"C": C, "gamma": 1 / X.shape[1]}
            row, ours, theirs = race_fits("SVC", X, y, **options)
            if importlib.util.find_spec("sklearnex"):
                intel = importlib.import_module("sklearnex.svm").SVC(**options)
                row["ratio to intelex"] = seconds(partial(intel.fit, X, y)) / row["svmbook, s"]
            predictions = (partial(model.predict, X[:4000]) for model in (ours, theirs))
            row["ratio to predict"] = race(*predictions)["ratio"]
            values = (partial(model.decision_function, X[:4000]) for model in (ours, theirs))
            row["ratio to decision_function"] = race(*values)["ratio"]
            beta, Z = theirs.dual_coef_[0], theirs.support_vectors_
            value = abs(beta).sum() - beta @ expansion(RBF(options["gamma"]), Z, Z, beta) / 2
            row["dual value, relative"] = f"{ours.dual_value_ / value - 1:+.0e}"
            yield {"data": f"{name} {X.shape}, C = {C}", **row}


def linear(large: Data) -> Iterator[Row]:
    """Linear fit against LinearSVC(loss="hinge"), which is stopped if it takes too long"""
    for name, (X, y) in large.items():
        for C in (1, 30):
            passes = int(min(100_000, 4e10 / X.size))
            ours = estimators.SVC(kernel="linear", C=C)
            theirs = svm.LinearSVC(C=C, loss="hinge", tol=1e-3, max_iter=passes, random_state=0)
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
                row = race(partial(ours.fit, X, y), partial(theirs.fit, X, y))
            yield {"data": f"{name}, C = {C}", **row, "it converged": str(theirs.n_iter_ < passes)}


def machines(large: Data) -> Iterator[Row]:
    """The other machines, and the cubic kernel, on up to 6,000 rows"""
    for name, (X, y) in large.items():
        if len(y) >= 5000:
            chosen = np.random.default_rng(0).permutation(len(y))[:6000]
            X, y = X[chosen], y[chosen]
            nu = np.unique(y, return_counts=True)[1].min() / len(y) * 1.2
            contests: list[tuple[str, Any, Array, Row]] = [
                ("SVR", X[:, 1:], X[:, 0], {}),
                ("OneClassSVM", X, y, {}),
                ("NuSVC", X, y, {"nu": round(float(nu), 2)}),
                ("SVC", X, y, {"kernel": "poly"}),
            ]
            for machine, features, target, options in contests:
                row = race_fits(machine, features, target, **options)[0]
                yield {"data": f"{name}, {machine} {options or ''}", **row}


def others(_: Data) -> Iterator[Row]:
    """Small, many-class and sparse inputs"""
    cancer, digits = bundled.load_breast_cancer(), bundled.load_digits()
    hastie = bundled.make_hastie_10_2(400, random_state=0)
    words = normalize(sparse.random_array((4000, 20_000), density=0.003, format="csr", rng=0))
    topics = words @ np.random.default_rng(0).normal(size=20_000) > 0
    for name, X, y, kernel in [
        ("300 moons", *datasets.moons(300), "rbf"),
        ("400 hastie", hastie[0], hastie[1], "rbf"),
        ("breast cancer", scale(cancer.data), cancer.target, "rbf"),
        ("breast cancer", scale(cancer.data), cancer.target, "linear"),
        ("digits, 10 classes", digits.data / 16, digits.target, "rbf"),
        ("digits, 10 classes", digits.data / 16, digits.target, "linear"),
        ("sparse (4000, 20000)", words, topics, "rbf"),
        ("sparse (4000, 20000)", words, topics, "linear"),
    ]:
        row, *models = race_fits("SVC", X, y, kernel=kernel)
        one_row = race(*(partial(model.predict, X[:1]) for model in models))
        yield {"data": f"{name}, {kernel}", **row, "ratio to predict one row": one_row["ratio"]}


def search(large: Data) -> Iterator[Row]:
    """SVCSearch against GridSearchCV: a 7 by 7 grid, 3,000 rows, five folds, two processes"""
    for name, (X, y) in list(large.items())[:3]:
        chosen = np.random.default_rng(0).permutation(len(y))[:3000]
        Cs, gammas = 4.0 ** np.arange(-1, 6), 4.0 ** np.arange(-4, 3) / X.shape[1]
        ours = estimators.SVCSearch(Cs, gammas, n_jobs=2, verbose=False)
        grid = {"svc__C": Cs, "svc__gamma": gammas}
        theirs = GridSearchCV(make_pipeline(StandardScaler(), svm.SVC()), grid, n_jobs=2)
        for model in (ours, theirs):  # neither should pay for starting the processes
            model.fit(X[chosen[:100]], y[chosen[:100]])
        row = race(*(partial(model.fit, X[chosen], y[chosen]) for model in (ours, theirs)))
        difference = ours.scores_.mean(axis=2).ravel() - theirs.cv_results_["mean_test_score"]
        yield {"data": name, **row, "largest difference in score": f"{abs(difference).max():.4f}"}


def large_data(folder: Path | None) -> Data:
    """Standardised two-class data sets of 4,000 rows or more, the smallest first."""
    if folder is None:
        sets = {
            "moons": datasets.moons(6000, noise=0.35),
            "clusters": bundled.make_classification(8000, 30, n_informative=10, random_state=0),
            "hastie": bundled.make_hastie_10_2(12_000, random_state=0),
        }
    else:
        files = {path.stem: np.load(path) for path in folder.glob("*.npz")}
        sets = {name: (file["X"], file["y"]) for name, file in files.items()}
    ordered = sorted(sets.items(), key=lambda item: len(item[1][1]))
    if not (large := {name: (scale(X), y) for name, (X, y) in ordered if len(y) >= 4000}):
        raise SystemExit(f"{folder} holds no .npz file with 4,000 rows or more.")
    return large


def print_table(rows: Iterator[Row]) -> None:
    """Each row as it comes, and then the geometric mean of each ratio."""

    def line(cells: Any) -> None:
        print(
            "|", " | ".join(c if isinstance(c, str) else f"{c:.3g}" for c in cells), "|", flush=True
        )

    seen: list[Row] = []
    for row in rows:
        if not seen:
            line(row)
            line("---" for _ in row)
        line(row.values())
        seen.append(row)
    if seen:
        means = [gmean([row[k] for row in seen]) if "ratio" in k else "" for k in seen[0]]
        line(["geometric mean", *means[1:]])


def main() -> None:
    """Run the parts that the command line names."""
    parts = {part.__name__: part for part in (rbf, linear, machines, others, search)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    arguments = parser.parse_args()
    large = large_data(arguments.folder)
    for name in arguments.only:
        print(f"\n## {parts[name].__doc__}\n")
        print_table(parts[name](large))


if __name__ == "__main__":
    main()
