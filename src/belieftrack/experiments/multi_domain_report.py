"""The tables, the figure and the claims of Mrkšić et al. 2015, from finished runs."""

from collections.abc import Sequence
from math import ceil, prod

from matplotlib.figure import Figure

from belieftrack.experiments.output import beside, table, verdict
from belieftrack.experiments.runs import Result
from belieftrack.experiments.stand_ins import CURVES, STAND_INS

_RESTAURANTS = "cambridge", "sf", "michigan"
# What each shared model is trained on, in the order of Table 2.
GROUPS = {
    **{name: (name,) for name in _RESTAURANTS},
    "restaurants": _RESTAURANTS,
    "tourist": ("tourist",),
    "hotels": ("hotels",),
    "rth": (*_RESTAURANTS, "tourist", "hotels"),
    "laptops": ("laptops",),
    "rthl": tuple(STAND_INS),
}

_GENERAL = {"restaurants": "All restaurants", "rth": "R+T+H", "rthl": "R+T+H+L"}
_LABELS = {name: stand_in.label for name, stand_in in STAND_INS.items()} | _GENERAL
_PAPER_TABLE_2 = {
    "cambridge": (75.0, 26.2, 33.1, 48.7, 5.5, 54.1, 31.3),
    "sf": (66.8, 51.6, 31.5, 38.2, 17.5, 47.4, 38.8),
    "michigan": (57.9, 22.3, 64.2, 32.6, 10.2, 45.4, 32.8),
    "restaurants": (75.5, 49.6, 67.4, 48.2, 19.8, 53.7, 48.5),
    "tourist": (71.7, 27.1, 31.5, 62.9, 10.1, 55.7, 36.0),
    "hotels": (26.2, 28.7, 27.1, 27.9, 57.1, 25.3, 30.6),
    "rth": (76.8, 51.2, 68.7, 65.0, 58.8, 48.1, 60.7),
    "laptops": (66.9, 26.1, 32.0, 46.2, 4.6, 74.7, 31.0),
    "rthl": (76.8, 50.8, 64.4, 63.6, 57.8, 76.7, 64.3),
}
_PAPER_SPECIALISED = {
    "cambridge": {"cambridge": 75.4, "restaurants": 77.3, "rth": 77.4, "rthl": 77.0},
    "sf": {"sf": 56.5, "restaurants": 53.6, "rth": 54.6, "rthl": 54.1},
    "michigan": {"michigan": 65.6, "restaurants": 65.9, "rth": 65.8, "rthl": 66.9},
    "tourist": {"tourist": 65.1, "rth": 67.1, "rthl": 65.5},
    "hotels": {"hotels": 57.4, "rth": 60.7, "rthl": 61.6},
    "laptops": {"laptops": 78.4, "rthl": 78.9},
}


def summarised(runs: Sequence[Result]) -> Result:
    """The figures, by table. Accuracies are percentages."""
    groups = {run["group"]: run for run in runs if "group" in run}
    shared = {group: groups[group]["shared"] for group in GROUPS}
    return {
        "domains": {
            name: {"stand_in": _LABELS[name]}
            | dict(zip(("train", "test", "slots"), groups[name]["size"], strict=True))
            for name in STAND_INS
        },
        "shared": shared,
        "geometric_mean": {g: prod(row.values()) ** (1 / len(row)) for g, row in shared.items()},
        "specialised": {group: groups[group]["specialised"] for group in GROUPS},
        "curves": {name: [run for run in runs if run.get("curve") == name] for name in CURVES},
        "general": {
            name: {str(r["dialogues"]): r["accuracy"] for r in runs if r.get("general") == name}
            for name in CURVES
        },
    }


def page(results: Result) -> str:
    """All of it as Markdown."""
    sections = [
        "# Multi-domain dialog state tracking using recurrent neural networks",
        *["This is the quick form, whose figures mean nothing."] * results["quick"],
        "Joint goal accuracy on the test splits. The paper's figures are in brackets; only "
        "DSTC2's are for the same data.",
        "## Domains",
        _domains(results),
        "## Table 2: shared models",
        _table_2(results),
        "## Table 3: slot specialisation",
        _table_3(results),
        "## Figure 1: out-of-domain initialisation",
        "![Accuracy against the number of in-domain dialogues](figure-1.png)",
        _curves(results),
        "## Claims",
        _claims(results),
    ]
    return "\n\n".join(sections) + "\n"


def plot(results: Result) -> Figure:
    """Figure 1."""
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    for axes, (name, points) in zip(figure.subplots(1, 2), results["curves"].items(), strict=True):
        sizes = [point["dialogues"] for point in points]
        for arm, style in {"out_of_domain": "o-", "in_domain": "s--"}.items():
            label = f"{arm.replace('_', '-').capitalize()} initialisation"
            axes.plot(sizes, [point[arm] for point in points], style, label=label)
        general = results["general"][name]
        tuned = [size for size in sizes if str(size) in general]
        axes.plot(
            tuned, [general[str(size)] for size in tuned], "^-", label="From the general model"
        )
        axes.axhline(general["0"], color="C2", linestyle=":", label="General model, no training")
        axes.set(title=f"{_LABELS[name]} (for {STAND_INS[name].original})", xscale="log")
        axes.set(xlabel="In-domain training dialogues", ylabel="Joint goal accuracy (%)")
        axes.set_xticks(sizes, map(str, sizes))
        axes.minorticks_off()
        axes.grid(alpha=0.3)
        axes.legend()
    return figure


def _domains(results: Result) -> str:
    rows = (
        [STAND_INS[name].original, *map(str, domain.values())]
        for name, domain in results["domains"].items()
    )
    return table(["In the paper", "Here", "Train", "Test", "Slots"], rows)


def _table_2(results: Result) -> str:
    rows = []
    for group, paper in _PAPER_TABLE_2.items():
        ours = [*results["shared"][group].values(), results["geometric_mean"][group]]
        cells = (beside(f"{figure:.1f}", p) for figure, p in zip(ours, paper, strict=True))
        rows.append([_LABELS[group], *cells])
    return table(["Trained on", *map(_LABELS.__getitem__, STAND_INS), "Geometric mean"], rows)


def _table_3(results: Result) -> str:
    rows = (
        [
            _LABELS[name],
            _GENERAL.get(group, "Itself"),
            beside(f"{results['shared'][group][name]:.1f}", _PAPER_TABLE_2[group][column]),
            beside(f"{results['specialised'][group][name]:.1f}", paper),
        ]
        for column, name in enumerate(STAND_INS)
        for group, paper in _PAPER_SPECIALISED[name].items()
    )
    return table(["Domain", "Shared model trained on", "Shared", "Specialised"], rows)


def _curves(results: Result) -> str:
    rows = []
    for name, points in results["curves"].items():
        for point in ({"dialogues": 0}, *points):
            size = str(point["dialogues"])
            figures = (
                point.get("in_domain"),
                point.get("out_of_domain"),
                results["general"][name].get(size),
            )
            rows.append([_LABELS[name], size, *("" if f is None else f"{f:.1f}" for f in figures)])
    header = ["New domain", "Dialogues", "In-domain only", "With the other domains"]
    return table([*header, "From the general model"], rows)


def _claims(results: Result) -> str:
    shared, specialised = results["shared"], results["specialised"]
    general = [shared[g][name] > shared[name][name] for g in _GENERAL for name in GROUPS[g]]
    helped = [specialised[g][name] > shared[g][name] for g in GROUPS for name in GROUPS[g]]
    points = [point for curve in results["curves"].values() for point in curve]
    initialised = [point["out_of_domain"] > point["in_domain"] for point in points]
    # The paper's own words set the bars: each general model wins on "all but one" of its
    # domains, specialisation in "the vast majority", and initialisation always.
    claims = [
        ("General models beat domain-specific ones", general, len(general) - len(_GENERAL)),
        ("Slot specialisation helps", helped, ceil(0.8 * len(helped))),
        ("Out-of-domain initialisation helps at every data size", initialised, len(initialised)),
    ]
    return "\n".join(verdict(claim, sum(wins), len(wins), needed) for claim, wins, needed in claims)
