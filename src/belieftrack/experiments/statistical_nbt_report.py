"""The tables and the claims of Mrkšić and Vulić 2018, from finished runs."""

from collections.abc import Sequence
from statistics import mean, stdev

from matplotlib.figure import Figure

from belieftrack.experiments.output import beside, table, verdict
from belieftrack.experiments.runs import Result

LANGUAGES = {"en": "English", "it": "Italian", "de": "German"}
HELD_OUT_UPDATES = "constrained", "one-step"

_SETS = "distributional", "specialised"
_UPDATES = {
    "rule": "Rule-based",
    "one-step": "One-step",
    "constrained": "Constrained",
    "combined": "Combined",
    "interpolation": "Learned interpolation",
}
# By language, vectors and update. The paper gives no figure for the last two.
CELLS = {
    ("en", "distributional", "rule"): 80.1,
    ("en", "distributional", "one-step"): 80.8,
    ("en", "distributional", "constrained"): 81.8,
    ("en", "specialised", "rule"): 84.2,
    ("en", "specialised", "one-step"): 82.1,
    ("en", "specialised", "constrained"): 84.8,
    ("it", "distributional", "rule"): 74.2,
    ("it", "distributional", "constrained"): 73.7,
    ("it", "specialised", "rule"): 76.0,
    ("it", "specialised", "constrained"): 76.1,
    ("de", "distributional", "rule"): 60.6,
    ("de", "distributional", "constrained"): 61.5,
    ("de", "specialised", "rule"): 66.3,
    ("de", "specialised", "constrained"): 68.1,
    ("en", "specialised", "combined"): None,
    ("en", "specialised", "interpolation"): None,
}


def summarised(runs: Sequence[Result]) -> Result:
    """The figures, by table. Accuracies are percentages, one for each seed."""
    results: Result = {"accuracy": {}, "simlex": {}, "held_out": {}}
    for run in runs:
        if "simlex" in run:
            results["simlex"][run["language"]] = run["simlex"]
        if "cell" in run:
            results["accuracy"].setdefault("/".join(run["cell"]), []).append(run["accuracy"])
        if "held_out" in run:
            update, condition, accuracy = run["held_out"]
            results["held_out"].setdefault(update, {})[condition] = accuracy
    return results


def page(results: Result) -> str:
    """All of it as Markdown."""
    english = [("en", name) for name in _SETS]
    others = [(language, name) for language in ("it", "de") for name in _SETS]
    sections = [
        "# Fully statistical neural belief tracking",
        *["This is the quick form, whose figures mean nothing."] * results["quick"],
        "Joint goal accuracy on the WOZ 2.0 test split: the mean and standard deviation over "
        "seeds, with the paper's figure in brackets.",
        "## Table 1: English",
        _table(results, list(_UPDATES), english),
        "## Table 2: Italian and German",
        _table(results, ["rule", "constrained"], others),
        "![Accuracy by language, vectors and update](accuracy.png)",
        "## Food accuracy on eight foods",
        _held_out(results),
        "## SimLex-999",
        _simlex(results),
        "## Claims",
        _claims(results),
    ]
    return "\n\n".join(sections) + "\n"


def plot(results: Result) -> Figure:
    """Every run of the two tables."""
    figure = Figure(figsize=(10, 3.4), layout="constrained")
    for axes, (language, title) in zip(figure.subplots(1, 3), LANGUAGES.items(), strict=True):
        updates = [update for update in _UPDATES if (language, _SETS[0], update) in CELLS]
        for shift, name in zip((-0.1, 0.1), _SETS, strict=True):
            runs = [results["accuracy"][f"{language}/{name}/{update}"] for update in updates]
            places = [place + shift for place, each in enumerate(runs) for _ in each]
            axes.scatter(places, [a for each in runs for a in each], alpha=0.7, label=name)
        axes.set_xticks(range(len(updates)), [_UPDATES[update] for update in updates])
        axes.set(title=title, ylabel="Joint goal accuracy (%)", xlim=(-0.5, len(updates) - 0.5))
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return figure


def _table(results: Result, updates: Sequence[str], columns: Sequence[tuple[str, str]]) -> str:
    def cell(*key: str) -> str:
        if not (runs := results["accuracy"].get("/".join(key))):
            return ""
        spread = f" ± {stdev(runs):.1f}" if len(runs) > 1 else ""
        return beside(f"{mean(runs):.1f}{spread}", CELLS[key[0], key[1], key[2]])

    header = ["Update", *(f"{LANGUAGES[language]}, {name}" for language, name in columns)]
    return table(
        header, ([_UPDATES[u], *(cell(*column, u) for column in columns)] for u in updates)
    )


def _held_out(results: Result) -> str:
    rows = (
        [_UPDATES[update], f"{figures['seen']:.1f}", f"{figures['unseen']:.1f}"]
        for update, figures in results["held_out"].items()
    )
    return table(["Update", "Trained on them", "Never saw them"], rows)


def _simlex(results: Result) -> str:
    rows = (
        [
            LANGUAGES[language],
            *(f"{score['spearman']:.3f}" for score in scores.values()),
            "{covered} of {pairs}".format(**scores["specialised"]),
        ]
        for language, scores in results["simlex"].items()
    )
    header = [
        "Distributional",
        "Specialised",
        "Specialised, SimLex's pairs left in",
        "Pairs covered",
    ]
    return table(["Language", *header], rows)


def _claims(results: Result) -> str:
    means = {tuple(key.split("/")): mean(runs) for key, runs in results["accuracy"].items()}

    def beats(winner: str, loser: str) -> list[bool]:
        rivals = {key: tuple(loser if part == winner else part for part in key) for key in means}
        return [means[k] > means[rival] for k, rival in rivals.items() if k != rival in means]

    unseen = {update: figures["unseen"] for update, figures in results["held_out"].items()}
    # The paper's own tables set the bars: there the learned update loses once to the rule.
    claims = [
        ("The constrained update beats the rule", beats("constrained", "rule"), 1),
        ("The constrained update beats the one-step", beats("constrained", "one-step"), 0),
        ("It does so on unseen values", [unseen["constrained"] > unseen["one-step"]], 0),
        ("Combining the two gains nothing", [not w for w in beats("combined", "constrained")], 0),
        ("Learned interpolation does worse than the rule", beats("rule", "interpolation"), 0),
        ("Specialised vectors beat distributional ones", beats(*_SETS[::-1]), 0),
    ]
    return "\n".join(
        verdict(claim, sum(wins), len(wins), len(wins) - losses) for claim, wins, losses in claims
    )
