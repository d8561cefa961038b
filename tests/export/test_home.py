"""The page for home, in a real browser."""

import os
import re
import shutil
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from demos import session_for

from export import recital, reel
from player.narration import headline, narrator

pytestmark = pytest.mark.xdist_group("browser")

WEIGHTED = ("graph", "examples/graphs/weighted.txt")
DIJKSTRA = (*WEIGHTED, "--algo", "dijkstra", "--mode", "predict")
PROJECTOR, PHONE = {"width": 1024, "height": 768}, {"width": 360, "height": 640}
OFFLINE = "gpu quic background-networking component-update sync"
SHAPES = """[...document.querySelector(".board > svg").children].map((each) =>
    [each.tagName, each.textContent, Object.fromEntries([...each.attributes].map((a) => [a.localName, a.value]))])"""  # noqa: E501


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (chromium or os.environ.get("CI")):
        pytest.skip("the page's tests need chromium on the PATH")
    from playwright.sync_api import sync_playwright

    assert chromium
    with sync_playwright() as playwright:
        flags = [f"--disable-{name}" for name in OFFLINE.split()]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def exported(cli, tmp_path):
    def export(*words):
        path = tmp_path / "home.html"
        ran = cli(*words, "--export", path, "--interactive", "--force")
        assert ran.status in (0, 1), ran.err
        return path

    return export


@pytest.fixture
def visit(browser, exported):
    """Open a command's page. It must raise no error, and ask for nothing but itself."""
    contexts, troubles = [], []

    def open_page(*words, size=PROJECTOR):
        address = exported(*words).as_uri()
        contexts.append(browser.new_context(viewport=size, has_touch=True, offline=True))
        page = contexts[-1].new_page()
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("console", lambda message: troubles.append(message.text))
        page.on("request", lambda asked: asked.url == address or troubles.append(asked.url))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert troubles == []


def said(page):
    return page.inner_text("#sentence").strip()


def answer(page, *texts):
    """Answer by keys alone."""
    for text in texts:
        page.keyboard.type(text)
        page.keyboard.press("Enter")
    return said(page)


def shapes_of(path):
    drawn = list(ElementTree.parse(path).getroot())[2:]  # After the title and the paper.

    def local(name):
        return name.rpartition("}")[2]

    return [
        [local(each.tag), each.text or "", {local(k): v for k, v in each.attrib.items()}]
        for each in drawn
    ]


@pytest.mark.parametrize(
    "words",
    [
        ("maze",),
        (*WEIGHTED, "--algo", "dijkstra", "--to", "G"),
        ("queens", "4"),
        ("slitherlink", "examples/slitherlink/easy-5x5.txt"),
        ("trace", "examples/programs/depth_first.py"),
    ],
    ids=lambda words: words[0],
)
def test_a_page_steps_as_the_window_does_to_the_svg_export_and_back(visit, cli, tmp_path, words):
    cli(*words, "--export", tmp_path / "end.svg", "--bare")
    page, session = visit(*words), session_for(*words)
    sentences = [headline(session)]
    while not session.over:
        session.forward()
        session.settle()
        sentences.append(headline(session))
    walk = """([button, count]) => Array.from({length: count}, (_, n) => {
        if (n) document.getElementById(button).click();
        return [document.getElementById("sentence").textContent.trim(),
                document.querySelector("main").innerHTML];
    })"""
    onward = page.evaluate(walk, ["on", len(sentences)])
    assert [sentence for sentence, _ in onward] == sentences
    assert page.evaluate(SHAPES) == shapes_of(tmp_path / "end.svg")
    assert page.evaluate(walk, ["back", len(sentences)]) == onward[::-1]


def test_the_panel_the_keys_the_slider_and_playing(visit):
    page, session = visit("maze"), session_for("maze")
    assert page.locator("#panel li").all_text_contents() == narrator(session).code()
    page.locator("#slider").fill("8")
    session.playback.seek(8)
    session.settle()
    assert said(page) == headline(session)
    words = narrator(session)
    assert page.text_content("[aria-current]") == words.code()[words.line(session.timeline.step)]
    queue = words.entries(session.timeline)[0].items
    assert page.locator(".held, .came").all_text_contents() == list(queue) != []
    for key, step in (("ArrowLeft", 7), ("End", 59), ("Home", 0), ("PageDown", 1)):
        page.keyboard.press(key)
        assert page.inner_text("#progress") == f"step {step} of 59"
    page.click("#play")
    page.wait_for_function("() => document.getElementById('slider').value >= 3")
    assert page.get_attribute("#sentence", "role") == "status"


def test_a_quiz_gives_reasons_second_tries_and_a_score(visit):
    page = visit(*DIJKSTRA)
    assert answer(page, "a", "4", "1", "c").startswith("Right! Settle C")
    assert answer(page, "2").startswith("That is the edge alone: add the 1 that it costs")
    assert page.locator("[aria-current]").count() == 0
    assert answer(page, "3") == "Right! Does 3 improve on what B has?"
    assert answer(page, "n", "no").startswith("Wrong. Answer: Yes. Through C, B is at 3")
    assert answer(page, "9").startswith("That is the edge alone")
    assert answer(page, "ten").startswith('"ten" is not an answer here.')
    assert answer(page, "10,0").startswith("Right!")
    page.keyboard.press("End")
    assert said(page).endswith("Score: 4 out of 7. Most common slip: giving the edge alone (2).")
    page.click("#restart")
    assert page.inner_text("#score") == "Score 0 / 0"


def test_a_phone_holds_the_page_and_a_touch_answers(visit):
    page = visit(*WEIGHTED, "--algo", "kruskal", "--mode", "predict", size=PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    while page.inner_text("#on") != "Reveal":
        page.tap("#on")
    weight = page.locator(".board > svg text", has_text=re.compile("^9$")).first.bounding_box()
    page.touchscreen.tap(weight["x"] + weight["width"] / 2, weight["y"] + weight["height"] / 2)
    assert "Try again." in said(page)
    assert answer(page, "ca").startswith("Right!")
    page.get_by_role("button", name="Yes").tap()
    assert page.inner_text("#score") == "Score 1 / 2"


def test_a_cell_is_touched_or_typed_in_french(visit):
    page = visit("maze", "--mode", "predict", "--lang", "fr", size=PHONE)
    assert answer(page, "2 3").startswith("Exact !")
    while page.inner_text("#on") != "Révéler":
        page.tap("#on")
    start = page.locator(".board > svg circle").first.bounding_box()
    page.touchscreen.tap(start["x"] + start["width"] / 2, start["y"] + start["height"] / 2)
    assert said(page).startswith("On a déjà visité (1,1). Réessayez.")


def test_names_and_titles_stay_text(visit, tmp_path):
    names = ("</script>", "<!--", "<img src=x onerror=alert(1)>", "l'{x}&amp;")
    path = tmp_path / "g.txt"
    path.write_text("".join(f'"{names[0]}" -- "{name}"\n' for name in names[1:]))
    page = visit("graph", path, "--mode", "predict", "--title", "</title><b>")
    assert page.title() == page.inner_text("h1") == "</title><b>"
    assert "</script>" in page.locator(".board > svg text").all_text_contents()
    for name in names:
        assert re.match(f"Right!.*{re.escape(name)}", answer(page, name))
    assert page.locator("img").count() == 0


def test_a_failing_program_ends_on_its_error_and_its_words_stay_text(visit, cli, tmp_path):
    path = tmp_path / "p.py"
    path.write_text('import turtle\nturtle.write("<b>")\nturtle.forward(9)\nprint("<i>")\n1 / 0\n')
    ran = cli("trace", path, "--export", tmp_path / "p.html", "--interactive")
    assert (ran.status, "ZeroDivisionError" in ran.err) == (1, True)
    page = visit("trace", path)
    page.keyboard.press("End")
    assert "ZeroDivisionError" in said(page)
    assert {"<b>", "<i>"} <= set(page.locator(".board > svg text").all_text_contents())
    assert str(tmp_path) not in page.content()


def test_an_answer_too_long_for_the_sentence_is_whole_in_the_panel(visit, tmp_path):
    path = tmp_path / "g.txt"
    names = [f"Village{number}" for number in range(20)]
    path.write_text("".join(f"{one} -- {other}\n" for one, other in pairwise(names)))
    page = visit("graph", path, "--mode", "instant")
    assert names[-1] not in said(page)
    assert ", ".join(names) in page.inner_text("#panel")


def test_a_race_has_two_boards_and_its_verdict(visit):
    page = visit("maze", "--algo", "bfs", "--vs", "astar")
    page.keyboard.press("End")
    assert page.locator(".board h2").all_text_contents()[0] == "Breadth-first search"
    assert page.locator(".board > svg").count() == 2
    assert said(page) == headline(session_for("maze", "--vs", "astar", "--mode", "instant"))


def test_a_lesson_keeps_its_cards_and_a_game_becomes_a_picture(visit, tmp_path):
    path = tmp_path / "lesson.txt"
    path.write_text("How <many>?\n= Two.\n> queens 4 --mode play\n> queens 4 --mode instant\n")
    page = visit("lesson", path)
    assert page.inner_text("#card") == "How <many>?"
    page.keyboard.press("ArrowRight")
    assert page.locator("#card p").all_text_contents() == ["How <many>?", "Two."]
    page.keyboard.press("ArrowRight")
    assert "played by hand" in page.inner_text("#note")
    assert page.is_visible(".board > svg") and not page.is_visible("#play")
    page.keyboard.press("ArrowRight")
    assert "[1, 3, 0, 2]" in said(page)


def test_several_exercises_differ_and_each_offers_the_next(visit):
    page, seen = visit("graph", "--new", 5, "--count", 3, "--algo=bfs", "--mode=predict"), set()
    for number in (1, 2, 3):
        assert page.inner_text("#place") == f"{number} / 3"
        seen.add(page.inner_html("#boards"))
        page.keyboard.press("End")
        assert (page.inner_text("#on") == "Next") == (number < 3)
        page.keyboard.press("ArrowRight")
    assert len(seen) == 3


def test_a_long_run_is_cut_and_says_so(visit, cli, tmp_path, monkeypatch):
    monkeypatch.setattr(recital, "MOST_STEPS", 20)
    assert "first 20 steps" in cli("maze", "--export", tmp_path / "a.html", "--interactive").err
    page = visit("maze")
    assert "first 20 steps" in page.inner_text("#note")
    page.keyboard.press("End")
    assert page.inner_text("#progress") == "step 59 of 59"
    page.keyboard.press("ArrowLeft")
    assert page.inner_text("#progress") == "step 20 of 59"


def test_a_picture_with_too_many_shapes_is_refused(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(reel, "MOST_SHAPES", 30)
    ran = cli("maze", "--export", tmp_path / "a.html", "--interactive")
    assert (ran.status, "30 shapes at most" in ran.err, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize("mode", ["step", "predict"])
def test_the_default_maze_takes_under_200_kilobytes(exported, mode):
    assert exported("maze", "--mode", mode).stat().st_size < 200_000


def test_the_largest_shipped_lesson_takes_under_3_megabytes(exported):
    assert exported("lesson", "examples/lessons/fr/3-reines.txt").stat().st_size < 3_000_000


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("maze --mode predict --export p.html", "add --interactive"),
        ("maze --interactive --export p.svg", "must end in .html"),
        ("maze --interactive --export p.html --key k.html", "--key cannot be used"),
        ("maze --interactive", "goes with --export"),
        ("maze --ask all", "goes with --mode predict"),
        ("maze --new 3x3 --count 51 --interactive --export p.html", "50 exercises at most"),
        ("graph examples/graphs/metro.txt --algo astar --interactive --export p.html", "estimate"),
    ],
)
def test_what_cannot_be_a_page_is_refused_and_nothing_is_written(
    cli, tmp_path, monkeypatch, words, message
):
    monkeypatch.chdir(tmp_path)
    ran = cli(*words.split())
    assert (ran.status, message in ran.err, list(tmp_path.iterdir())) == (2, True, [])


def test_the_console_offers_the_page_and_how_much_it_asks(cli, tmp_path):
    path = tmp_path / "home.html"
    lines = ("graph", "weighted.txt", "dijkstra", "ask", "choices", "export", path, "predict", "q")
    cli(typed="".join(f"{line}\n" for line in lines))
    assert "which is taken next" in path.read_text("utf-8")
    assert "What is the distance" not in path.read_text("utf-8")
