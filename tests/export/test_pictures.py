"""PNG and GIF, and what `--bare` and `--title` do to any picture."""

import sys
import unicodedata
from xml.etree import ElementTree

import pytest

import parameter
from views.shapes import Disc, Line, Polygon, Rect, Text

Image = pytest.importorskip("PIL.Image")

AREA = Rect(0, 0, 120, 40)


def paint(*shapes):
    from export.raster import painted

    return painted(shapes, AREA, str, 1)


def written(words, **style):
    return paint(Text((5, 20), words, 24, anchor="w", **style))


def inked(image):
    return image.convert("L").point(lambda level: 255 * (level < 128)).getbbox()


def rgb(colour):
    return tuple(bytes.fromhex(colour[1:]))


def frames_of(path):
    with Image.open(path) as film:
        for number in range(film.n_frames):
            film.seek(number)
            yield film.convert("RGB"), film.info["duration"]


def texts_of(path):
    return [text.text for text in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


@pytest.fixture
def corridor(tmp_path):
    (tmp_path / "m.txt").write_text("B__E\n")
    return tmp_path / "m.txt"


def test_each_shape_is_painted_where_it_stands():
    image = paint(
        Polygon(Rect(0, 0, 20, 20).corners, parameter.BLUE),
        Disc((40, 20), 10, "", parameter.RED, 4),
        Line(((60, 20), (120, 20)), parameter.GREEN, 7, dashed=True),
    )
    seen = [image.getpixel(point) for point in ((9, 9), (50, 20), (65, 20), (40, 20), (75, 20))]
    colours = (parameter.BLUE, parameter.RED, parameter.GREEN, parameter.PAPER, parameter.PAPER)
    assert seen == list(map(rgb, colours))


def test_accents_are_drawn_however_they_are_composed():
    letters = "eéèêëEÉœç«∞"
    assert len({written(letter).tobytes() for letter in letters}) == len(letters)
    assert inked(written("É"))[1] < inked(written("E"))[1]
    assert written(unicodedata.normalize("NFD", "Zoé")) == written("Zoé")


def test_code_is_fixed_width_and_words_shrink_to_their_room():
    assert inked(written("iii|", code=True))[2] == inked(written("mmm|", code=True))[2]
    assert inked(written("iii|"))[2] < inked(written("mmm|"))[2]
    assert 45 < inked(written("WWWWWW", room=50))[2] <= 55


def test_a_letter_that_no_font_has_is_refused_not_drawn_as_a_box(cli, tmp_path, corridor):
    ran = cli("maze", corridor, "--title", "\U00012000", "--export", tmp_path / "o.png")
    assert (ran.status, ".svg" in ran.err, (tmp_path / "o.png").exists()) == (2, True, False)


def test_a_film_has_every_step_and_holds_the_last(cli, tmp_path, corridor):
    for suffix in ("gif", "png", "csv"):
        assert cli("maze", corridor, "--export", tmp_path / f"o.{suffix}").status == 0
    images, pauses = zip(*frames_of(tmp_path / "o.gif"), strict=True)
    steps = len((tmp_path / "o.csv").read_text("utf-8").splitlines()) - 1
    assert len({image.tobytes() for image in images}) == len(images) == steps
    assert pauses[-1] >= 3 * max(pauses[:-1])
    with Image.open(tmp_path / "o.png") as still:
        for image in (images[-1], still):
            common = [colour for _, colour in sorted(image.getcolors(1 << 24), reverse=True)[:5]]
            assert set(map(rgb, (parameter.PAPER, parameter.PALE_BLUE, parameter.RED))) < {*common}


def test_a_long_run_is_thinned_out_but_keeps_its_end(cli, tmp_path, corridor, monkeypatch):
    race = ("maze", corridor, "--vs", "dfs", "--bare", "--export")
    cli(*race, tmp_path / "all.gif")
    monkeypatch.setattr("export.gif.MOST_FRAMES", 3)
    cli(*race, tmp_path / "few.gif")
    whole, few = (list(frames_of(tmp_path / f"{name}.gif")) for name in ("all", "few"))
    assert (len(whole) > 3, len(few), few[0][0], few[-1]) == (True, 3, whole[0][0], whole[-1])


@pytest.mark.parametrize("suffix", ["png", "gif"])
def test_someone_elses_image_is_kept(cli, tmp_path, suffix):
    path = tmp_path / f"photo.{suffix}"
    Image.new("RGB", (4, 4)).save(path)
    before = path.read_bytes()
    assert (cli("maze", "--export", path).status, path.read_bytes()) == (2, before)


def test_bare_leaves_the_board_alone_unless_a_title_is_given(cli, tmp_path, corridor):
    cli("maze", corridor, "--bare", "--export", tmp_path / "o.svg")
    board = texts_of(tmp_path / "o.svg")
    assert set(board) == set("1234")
    cli("maze", corridor, "--bare", "--title", "<Été>", "--export", tmp_path / "o.svg", "--force")
    assert texts_of(tmp_path / "o.svg") == ["<Été>", *board]


@pytest.mark.parametrize("suffix", ["png", "gif"])
def test_without_pillow_one_sentence_offers_svg(cli, tmp_path, monkeypatch, suffix):
    monkeypatch.setitem(sys.modules, "PIL.Image", None)
    ran = cli("maze", "--export", tmp_path / f"o.{suffix}")
    assert (ran.status, len(ran.err.splitlines()), list(tmp_path.iterdir())) == (2, 1, [])
    assert "pip install pillow" in ran.err and ".svg" in ran.err
