"""Cut a large array operation into strips, and share the strips among threads."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

TILE = 2**16  # entries that stay in the processor's cache together
T = TypeVar("T")
_helpers: ContextVar[tuple[Executor, int] | None] = ContextVar("helpers", default=None)


@contextmanager
def threads(count: int) -> Iterator[None]:
    """Within this block, `strips` uses that many threads. NumPy lets them work at the same time."""
    with ThreadPoolExecutor(count) as pool:
        token = _helpers.set((pool, count))
        try:
            yield
        finally:
            _helpers.reset(token)


def strips(function: Callable[[slice], T], rows: int, width: int, height: int) -> list[T]:
    """`function(strip)` for each strip of that height, in a table of that many rows and columns."""
    cuts = [slice(k, k + height) for k in range(0, rows, height)]
    pool, count = _helpers.get() or (None, 1)
    if pool is None or rows * width < 4 * TILE:
        return [function(cut) for cut in cuts]
    results, waiting = {}, enumerate(cuts)

    def work() -> None:
        for k, cut in waiting:  # each thread takes the next strip when it is free
            results[k] = function(cut)

    others = [pool.submit(work) for _ in range(count - 1)]
    work()
    for other in others:
        other.result()
    return [results[k] for k in range(len(cuts))]
