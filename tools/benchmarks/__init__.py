"""Each module measures the kit beside a baseline in one run. See docs/benchmarks.md."""

import time
from collections.abc import Callable
from statistics import median


def seconds(work: Callable[[], object], times: int = 1) -> float:
    """The median time that some work takes."""
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        taken.append(time.perf_counter() - start)
    return median(taken)


def report(what: str, ours: float, baseline: float, unit: str) -> None:
    ratio = ours / baseline
    versus = f"{ratio:.2f} times" if ratio > 0.2 else f"1/{1 / ratio:,.0f} of"
    print(f"{what}: {ours:,.2f} {unit}, {versus} the baseline's {baseline:,.2f} {unit}", flush=True)
