import numpy as np

from svmbook import RBF, datasets, fit

X, y = datasets.moons(600, noise=0.3)
model = fit(X, y, C=10, kernel=RBF(gamma=1))
new = datasets.moons(20_000, noise=0.3, seed=1)[0]
beta, Z = (y * model.alpha)[model.support], model.support_vectors

differences = new.astype("f4")[:, None] - Z.astype("f4")
rough = np.exp(-(differences**2).sum(axis=2)) @ beta + model.b
exact, delta = model(new), 0.01
close = abs(rough) <= delta
print("every error is below delta:", abs(rough - exact).max() < delta)
print(f"points to compute again: {close.mean():.1%}")
print("wrong signs among the rest:", np.sum((rough * exact <= 0)[~close]))
