"""An experiment's JSON, Markdown and plots."""

import io
import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from belieftrack.errors import BeliefTrackError
from belieftrack.formats.files import write_whole


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A Markdown table whose columns after the first are right-aligned."""
    lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def beside(ours: str, paper: float | None) -> str:
    """Our figure with the paper's in brackets."""
    return ours if paper is None else f"{ours} ({paper:.1f})"


def verdict(claim: str, wins: int, total: int, needed: int) -> str:
    """One line on a claim that predicts `needed` wins out of `total` comparisons."""
    outcome = "holds" if wins >= needed else "fails"
    return f"- {claim}: **{outcome}**, in {wins} of {total} comparisons ({needed} needed)."


def save(folder: Path, results: Mapping[str, Any], page: str, plots: Mapping[str, Figure]) -> None:
    """Write results.json, results.md and the plots."""
    write_whole(folder / "results.json", json.dumps(results, indent=2) + "\n", BeliefTrackError)
    write_whole(folder / "results.md", page, BeliefTrackError)
    for name, figure in plots.items():
        image = io.BytesIO()
        figure.savefig(image, format="png", dpi=110)
        write_whole(folder / name, image.getvalue(), BeliefTrackError)
