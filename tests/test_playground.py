import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from belieftrack import evaluate, load_dialogues

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, service):
    """Open the page as a new visitor. It must raise no error and fetch nothing from elsewhere."""
    faults = []

    def visit(width=1280):
        page = browser.new_page(viewport={"width": width, "height": 760})
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url.startswith(service.url) or faults.append(r.url))
        page.goto(service.url)
        expect(slot(page, "size")).to_contain_text("not given")
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert faults == []


def slot(page, name):
    return page.locator(f'[data-slot="{name}"]')


def say(page, user, system=""):
    count = page.locator("#turns li").count()
    page.get_by_label("System", exact=True).fill(system)
    page.get_by_label("User", exact=True).fill(user)
    page.keyboard.press("Enter")
    expect(page.locator("#turns li")).to_have_count(count + 1)


def test_a_corrected_conversation_downloads_as_training_dialogues(visit, pizza, tmp_path):
    page = visit()
    say(page, "A large one please", system="What size?")
    expect(slot(page, "size").locator(".held")).to_contain_text("large")

    page.get_by_label("Edit size").click()
    page.locator("#value").fill("huge")
    page.keyboard.press("Enter")
    expect(page.locator("#correction-error")).to_contain_text("not a value of 'size'")
    page.locator("#value").fill("medium")
    page.keyboard.press("Enter")
    expect(slot(page, "size").locator(".held")).to_have_text("medium100%")

    say(page, "With ham and olives")
    page.get_by_text("New conversation").click()
    expect(page.locator("#turns li")).to_have_count(0)
    say(page, "Thin crust please")
    page.reload()
    with page.expect_download() as download:
        page.get_by_text("Download dialogues").click()
    download.value.save_as(path := tmp_path / "dialogues.jsonl")

    first, second = map(json.loads, path.read_text().splitlines())
    assert first["turns"][0]["system"] == "What size?"
    assert first["turns"][1]["state"] == {"size": "medium", "toppings": ["ham", "olives"]}
    assert second["turns"][0]["state"] == {"crust": "thin"}
    assert evaluate(pizza, load_dialogues(path)).slot_accuracy["size"] == pytest.approx(1 / 3)


def test_an_edited_schema_takes_effect_for_that_visitor_alone(visit, service):
    page, other = visit(), visit()
    say(page, "A large pizza with garlic sauce")
    editor = page.get_by_label("Schema", exact=True).last
    editor.fill("slots: {sauce: [")
    expect(page.locator("#schema-error")).to_contain_text("not valid YAML")
    editor.fill("slots: {sauce: {values: [tomato, garlic]}}")
    expect(slot(page, "sauce").locator(".held")).to_contain_text("garlic")
    expect(page.locator("#schema-error")).to_be_hidden()

    say(other, "A large pizza with garlic sauce")
    expect(slot(other, "size").locator(".held")).to_contain_text("large")
    expect(slot(other, "sauce")).to_have_count(0)
    assert "sauce" not in service.get("/v1/schema").json()["slots"]


def test_markup_stays_text_and_a_phone_needs_no_sideways_scrolling(visit):
    page, markup = visit(width=375), "<img src=x onerror=alert(1)>" + "w" * 80
    say(page, markup, system=markup)
    expect(page.locator(".user")).to_have_text(markup)
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 375
