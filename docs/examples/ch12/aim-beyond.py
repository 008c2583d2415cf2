from dataclasses import replace

import numpy as np

from svmbook import datasets, problems, smo

X, y = datasets.separable(40, gap=0.3)
dual, delta = problems.classification(X @ X.T, y, 1e10), 1e-4
for aim in [1.0, 1 + delta]:
    target = aim * y
    beta, g = np.zeros(40), target.copy()
    list(smo.steps(replace(dual, target=target), beta, g, tol=delta))
    g = dual.gradient(beta)  # judge both by the true targets
    gap = dual.gap(beta, g, dual.intercepts(beta, g))
    print(f"aim {aim:.4f}: D = {dual.value(beta, g):.3f}, gap {gap:.1g}")
