"""Time whole processes side by side (Linux and macOS)."""

import multiprocessing
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

SCABSCOPE = Path(sys.executable).with_name("scabscope")


def apart(function: Callable, *arguments: object) -> None:
    """Run set-up in a process of its own, since a child's peak memory starts from that of its parent."""
    process = multiprocessing.Process(target=function, args=arguments)
    process.start()
    process.join()
    if process.exitcode:
        raise SystemExit(f"{function.__name__} failed")


def timed(words: list[object]) -> tuple[float, float]:
    """Seconds and peak memory in MB of one process."""
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, words)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Failed: {words}")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def compare(jobs: dict[str, tuple[int, list[object]]], rounds: int = 1) -> None:
    """Each job is its number of inputs and its command. With more rounds, the median is printed."""
    times = [{name: timed(words) for name, (_, words) in jobs.items()} for _ in range(rounds)]
    print("| Command | Seconds | Inputs a second | Peak MB |\n|---|---|---|---|")
    for name, (count, _) in jobs.items():
        seconds, peak_mb = map(statistics.median, zip(*(turn[name] for turn in times), strict=True))
        print(f"| {name} | {seconds:.2f} | {f'{count / seconds:.3g}' if count > 1 else ''} | {peak_mb:.0f} |")
