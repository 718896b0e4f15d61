"""How many processor cores this process may use."""

import os
import sys


def usable_cores() -> int:
    """On Linux this honours the share that a scheduler such as SLURM has granted."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
