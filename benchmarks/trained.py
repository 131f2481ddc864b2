"""Models trained with the defaults, kept for later runs."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from timing import COMMAND

FOLDER = Path("models/benchmarks")


def trained(folder, kind, corpus, seed):
    """Return the model, and the time and memory that the whole `train` command took."""
    model = folder / f"{kind}-{corpus}-{seed}"
    record = folder / f"{model.name}.json"
    if not model.exists():
        start = time.perf_counter()
        command = ["train", corpus, "--kind", kind, "--out", model, "--seed", str(seed)]
        process = subprocess.Popen([*COMMAND, *command], stdout=sys.stderr)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit("training failed")
        cost = {
            "training seconds": time.perf_counter() - start,
            "training CPU seconds": usage.ru_utime + usage.ru_stime,
            "training MB": usage.ru_maxrss / 1024,
        }
        record.write_text(json.dumps(cost))
    return model, json.loads(record.read_text())
