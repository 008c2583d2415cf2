"""Choose a route up the dual, and accept only an answer that its certificate supports."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from svmbook.certificate import Solution, certify
from svmbook.dual import Dual
from svmbook.effort import Effort
from svmbook.gram import Gram, Thin, stored
from svmbook.newton import settle
from svmbook.routes import by_interior, by_smo
from svmbook.working_sets import by_working_sets

TINY = 100  # up to this many variables, an exact answer costs no more than a rough one
SMALL = 700  # up to this many variables, the whole Gram matrix is computed at once
LOOSEST = 1e-3  # where rounding rules out tol, the error that is still accepted
NO_RHO = (
    "nu is too small for classes that overlap this much: it leaves no margin that float64 can "
    "certify. Raise nu, or standardise the features."
)


def solve(dual: Dual, tol: float = 1e-9, effort: Effort | None = None) -> Solution:
    """A solution whose `error` is at most tol, or as near to that as rounding allows.

    It is unfinished only if `effort.max_steps` ran out.

    Raises:
        ValueError: If the dual is unbounded, or rounding hides its optimum.
    """
    effort, hard = effort or Effort(), np.isinf(dual.upper).any()
    if hard:
        # Rounding would swamp multipliers beyond this cap, so a dual value near it means no margin.
        cap = (1e20 if isinstance(dual.K, Thin) else 1e13) / (dual.lengths.max() ** 2 or 1)
        dual = replace(dual, lower=dual.lower.clip(-cap), upper=dual.upper.clip(None, cap))
    best, aim = None, min(tol, 1e-9) if len(dual.start) <= TINY else tol
    for solution in candidates(dual, aim, effort):
        solution = without_slack(dual, solution, effort)
        if (hard and solution.value > cap / 4) or _rho_vanishes(solution):
            best = None
            break
        if solution.error <= max(aim, min(10 * solution.rounding, LOOSEST)):
            return solution
        best = solution if best is None or solution.error < best.error else best
        if effort.spent:
            return best
    if best is not None and best.error <= max(tol, LOOSEST):
        return best
    if hard:
        raise ValueError(
            "There is no hard margin: with this kernel the classes are not separable, or only by "
            "a margin too thin for float64. Give a finite C."
        )
    if len(dual.groups) == 2:
        raise ValueError(NO_RHO)
    raise ValueError(
        f"float64 cannot certify this fit: multipliers of up to {dual.upper.max():.1e} times "
        f"kernel values of up to {dual.lengths.max() ** 2:.1e} leave too few digits for f. "
        "Standardise the features, or lower C."
    )


def candidates(dual: Dual, tol: float, effort: Effort) -> Iterator[Solution]:
    """Certified candidates, from the quickest route first and the surest last."""
    n, K = len(dual.start), dual.K
    if not dual.start.any() and dual.violation(dual.start, dual.target) < tol:
        yield certify(dual, dual.start)  # zero may be the answer already
    if isinstance(K, Thin):
        if n <= min(SMALL, max(TINY, 10 * K.left.shape[1])):  # else Newton steps are the cheaper
            yield from by_smo(dual, effort)
        yield from by_interior(dual, effort)
        return
    if n <= SMALL:
        whole = replace(dual, K=K.dense()) if isinstance(K, Gram) else dual
        yield from by_smo(whole, effort)
        yield from by_interior(whole, effort)
    lazy = dual if isinstance(K, Gram) else replace(dual, K=stored(K))
    yield from by_working_sets(lazy, tol, effort)


def without_slack(dual: Dual, solution: Solution, effort: Effort) -> Solution:
    """The solution, mended if only its gap is poor: a huge C puts a high price on a tiny slack.

    A leap on slightly more demanding targets leaves the free variables' points with none.
    """
    lean = 100 * max(solution.violation, solution.rounding * solution.unit)
    fits = 24 * dual.free(solution.beta).sum() ** 2 < effort.cache_size * 2**20
    if not (fits and lean < LOOSEST * solution.unit and LOOSEST < solution.error < np.inf):
        return solution
    demanding = replace(dual, target=dual.target + lean * np.sign(dual.lower + dual.upper))
    mended = certify(dual, *settle(demanding, solution.beta, solution.w, solution.b))
    return min(solution, mended, key=lambda candidate: candidate.error)


def _rho_vanishes(solution: Solution) -> bool:
    """Whether this is a nu machine, very near its optimum, whose two intercepts coincide."""
    if len(solution.b) == 1 or solution.error == np.inf:
        return False
    doubt = solution.violation + solution.gap / abs(solution.beta).sum()
    return bool(np.ptp(solution.b) + doubt < solution.unit / 100)
