import doctest
import json
import re

import cafe_dialogues
import pytest
from manual import PAGES, ROOT, blocks_in, commands_in, run_shell

from belieftrack import Dialogue, Schema, limits
from belieftrack.formats.yaml_text import parse_yaml
from belieftrack.labels import resolve_labels

FORMATS = ROOT / "docs" / "formats.md"


@pytest.mark.parametrize(
    "command", [c for page in PAGES for c in commands_in(page) if "train examples/" not in c]
)
def test_commands_run(project, command):
    assert run_shell(command, project)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks_in(p, "pycon")], ids=lambda p: p.name)
def test_python_examples_give_what_they_show(project, monkeypatch, page):
    monkeypatch.chdir(project)
    examples = "\n".join(blocks_in(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, page.name, None, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0


def test_the_format_examples_are_valid():
    pizza, domains = (Schema.from_dict(parse_yaml(text)) for text in blocks_in(FORMATS, "yaml"))
    assert "hotel.area" in domains.slots
    [line] = blocks_in(FORMATS, "json")
    dialogue = resolve_labels(Dialogue.from_dict(json.loads(line)), pizza)
    assert dialogue.turns[0].state == {"size": ("large",)}


def test_every_limit_is_stated():
    stated = re.findall(r"\| ([\d,]+( MB)?) \|$", FORMATS.read_text("utf-8"), re.M)
    numbers = [int(text.replace(",", "").replace(" MB", "000000")) for text, _ in stated]
    assert sorted(numbers) == sorted(v for name, v in vars(limits).items() if name.isupper())


def test_links_lead_somewhere():
    links = [
        (p, link) for p in PAGES for link in re.findall(r"]\(([^:#)]+)[#)]", p.read_text("utf-8"))
    ]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_links_to_sections_lead_to_headings():
    def anchors(page):
        headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    links = [
        (page.parent / file if file else page, anchor)
        for page in PAGES
        for file, anchor in re.findall(r"]\(([^:#)]*)#([^)]+)\)", page.read_text("utf-8"))
    ]
    assert links
    assert [(page.name, anchor) for page, anchor in links if anchor not in anchors(page)] == []


def test_the_tutorial_shows_the_example_schema(cafe_schema):
    assert blocks_in(ROOT / "docs" / "tutorial.md", "yaml") == [cafe_schema.read_text("utf-8")]


def test_the_example_dialogues_are_what_their_script_writes(cafe_file):
    written = [json.loads(line) for line in cafe_file.read_text().splitlines()]
    assert written == list(cafe_dialogues.dialogues(100, seed=0))
