import csv
import re
from html import unescape
from unittest.mock import patch
from xml.etree import ElementTree

import pytest
from demos import seek, session_for

import puzzles
from export.files import export_now
from models.steps import answer_of

SVG_TEXT = "{http://www.w3.org/2000/svg}text"


def rows_of(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


@pytest.mark.parametrize("name", puzzles.NAMES)
def test_every_puzzle_exports_in_all_three_formats(cli, tmp_path, name):
    for suffix in ("svg", "csv", "html"):
        ran = cli(name, "--seed", 1, "--export", tmp_path / f"out.{suffix}")
        assert (ran.status, ran.out) == (0, "")
    rows = rows_of(tmp_path / "out.csv")
    assert [row[0] for row in rows[1:]] == [str(n) for n in range(len(rows) - 1)]
    words = " ".join(text.text for text in ElementTree.parse(tmp_path / "out.svg").iter(SVG_TEXT))
    assert rows[-1][1][:150] in words  # A picture may shorten a long answer.
    page = (tmp_path / "out.html").read_text("utf-8")
    assert not re.search(r"src=|href=|url\(|<script", page)
    exercise, key = page.split('<section class="key">')
    assert (rows[-1][1] in unescape(exercise), rows[-1][1] in unescape(key)) == (False, True)


def test_a_worksheet_tells_in_which_order_neighbours_come(cli, tmp_path):
    (tmp_path / "g.txt").write_text("A -- C\nA -- B\n")
    for source, order in ((tmp_path / "g.txt", "A: C B"), ("mazes/classic.txt", "north, east")):
        cli("graph", source, "--export", tmp_path / "w.html", "--force")
        assert order in (tmp_path / "w.html").read_text("utf-8")


def test_french_spreadsheets_get_semicolons(cli, tmp_path):
    cli("maze", "--lang", "fr", "--export", tmp_path / "t.csv")
    assert rows_of(tmp_path / "t.csv", ";")[0][0] == "Étape"


def test_a_long_trace_says_what_it_leaves_out(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("export.table.MOST_TRACE_ROWS", 5)
    cli("maze", "--export", tmp_path / "t.csv")
    rows = rows_of(tmp_path / "t.csv")
    assert [row[0] for row in rows[1:]] == ["0", "1", "2", "3", "4", "", "59"]
    assert "54 steps are left out" in rows[-2][1]


def test_count_puts_several_different_puzzles_on_a_page(cli, tmp_path):
    cli("maze", "--new", "6x6", "--count", 4, "--export", tmp_path / "p.html")
    page = (tmp_path / "p.html").read_text("utf-8")
    assert (page.count("<section"), len(set(re.findall(r"(?s)<svg.*?</svg>", page)))) == (2, 8)


def test_names_from_a_file_stay_text(cli, tmp_path):
    path = tmp_path / "a&b.txt"
    path.write_text("=SUM(1) -- <script>\n<script> -- +x\n")
    for suffix in ("svg", "csv", "html"):
        assert cli("graph", path, "--export", tmp_path / f"o.{suffix}").status == 0
    assert "<script>" in [
        text.text for text in ElementTree.parse(tmp_path / "o.svg").iter(SVG_TEXT)
    ]
    assert "<script>" not in (tmp_path / "o.html").read_text("utf-8")
    cells = [cell for row in rows_of(tmp_path / "o.csv") for cell in row]
    assert "'=SUM(1)" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize(
    ("name", "why"),
    [("x.pdf", ".gif, .csv or .html"), ("no/x.svg", "no folder"), ("m.csv", "own file")],
)
def test_a_failed_export_says_why_and_loses_nothing(cli, tmp_path, name, why):
    source = tmp_path / "m.csv"
    source.write_text("B_E\n")
    ran = cli("maze", source, "--export", tmp_path / name, "--json")
    assert (ran.status, ran.out) == (2, "")
    assert why in ran.err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["B_E\n"]


def test_the_window_exports_the_current_step(window, tmp_path):
    app = window("maze")
    app.press("Right", "Right")
    with patch("tkinter.filedialog.asksaveasfilename", return_value=str(tmp_path / "t.csv")):
        app.press("x")
    assert [row[0] for row in rows_of(tmp_path / "t.csv")[1:]] == ["0", "1", "2"]
    assert (app.step, app.sentence) == (2, "Exported to t.csv.")


def test_the_window_films_the_whole_run_and_sets_it_all_before_the_first_step(tmp_path):
    (tmp_path / "g.txt").write_text("A -- B\n")
    session = session_for("graph", tmp_path / "g.txt")
    assert b"<td>B</td>" in answer_of(export_now(session, tmp_path / "w.html"))
    image = pytest.importorskip("PIL.Image")
    (tmp_path / "f.gif").write_bytes(answer_of(export_now(session, tmp_path / "f.gif")))
    assert session.timeline.index == 0
    seek(session)
    with image.open(tmp_path / "f.gif") as film:
        assert film.n_frames == session.timeline.index + 1
