"""DSTC's figures for how well a tracker's confidence tells its right answers from its wrong."""

import numpy as np
from numpy.typing import NDArray

Roc = dict[str, float | None]


def roc_figures(is_right: NDArray[np.float64], confidence: NDArray[np.float64]) -> Roc:
    """The equal error rate, and correct accepts at 5, 10 and 20% false accepts.

    Version 1 takes both rates over all turns; version 2 over the right and the wrong ones.
    """
    order = np.argsort(-confidence, kind="stable")
    ranked, total = confidence[order], len(order)
    # The official scorer puts a threshold after the first of each run of equal scores, not the
    # last. Doing the same keeps the figures comparable.
    is_cut = np.append(True, ranked[1:] != ranked[:-1])
    is_cut[-1] = True
    cuts = np.flatnonzero(is_cut)[::-1]  # the lowest threshold first
    true_accepts = is_right[order].cumsum()[cuts]
    false_accepts = cuts + 1 - true_accepts
    right = true_accepts[0]
    false_rejects, wrong = right - true_accepts, total - right

    def first(figures: NDArray[np.float64], where: NDArray[np.bool_]) -> float | None:
        return float(figures[where][0]) if where.any() else None

    figures = {
        "eer": first((false_accepts + false_rejects) / total, false_rejects >= false_accepts)
    }
    for version, (of_right, of_wrong) in {"v1": (total, total), "v2": (right, wrong)}.items():
        for percent in (5, 10, 20):
            figures[f"{version}_ca{percent:02}"] = (
                first(true_accepts / of_right, false_accepts / of_wrong <= percent / 100)
                if of_right and of_wrong
                else None
            )
    return figures
