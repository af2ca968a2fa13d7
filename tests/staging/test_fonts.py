import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from core.pictures.fonts import Fonts
from core.pictures.lettering import Typeface
from tests.doubles.images import names

TEXT = "他说：“礁石上有三盏灯。”"
IN_CHINESE = {'"Tuesday: three lanterns on the reef."': TEXT}


@pytest.fixture
def font(tmp_path):
    """Draws each character of `TEXT` as a triangle, under the name of a well-known font."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 800))
    pen.lineTo((1000, 0))
    pen.closePath()
    made = FontBuilder(1000)
    made.setupGlyphOrder([".notdef", "mark"])
    made.setupCharacterMap(dict.fromkeys(map(ord, TEXT), "mark"))
    made.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "mark": pen.glyph()})
    made.setupHorizontalMetrics({".notdef": (1000, 0), "mark": (1000, 0)})
    made.setupHorizontalHeader(ascent=800, descent=-200)
    made.setupNameTable({"familyName": "Marks", "styleName": "Regular"})
    (tmp_path / "fonts").mkdir()
    made.save(path := tmp_path / "fonts" / "simhei.ttf")
    return path


async def test_chinese_is_drawn_with_a_font_that_has_it_and_is_otherwise_text(theatre, font):
    for given, drawn in (
        ({}, None),
        ({"font": font}, "file.jpg"),
        ({"font_folders": [font.parent]}, "file.jpg"),
    ):
        club = await theatre(edits=IN_CHINESE, **given)
        handout = await club.staged("ann", "Read the log")
        assert TEXT in handout and names(handout) == [drawn]


def test_chinese_lines_never_start_with_closing_punctuation_or_end_with_opening(font):
    face = Typeface(Fonts(font, []), "serif", 10)
    for width in range(30, 130, 10):
        lines = face.set(TEXT, width).lines
        assert "".join(lines) == TEXT and all(face.width(line) <= width for line in lines)
        assert not any(line[0] in "：。”" or line[-1] == "“" for line in lines)


def test_a_word_longer_than_the_line_is_broken():
    face = Typeface(Fonts(folders=[]), "mono", 20)
    lines = face.set("x" * 200, 300).lines
    assert "".join(lines) == "x" * 200 and max(map(face.width, lines)) <= 300


def test_the_report_names_what_would_draw_each_script(font, tmp_path):
    assert Fonts(font, []).report() == ("Aileron", "simhei.ttf", False)
    (notes := tmp_path / "notes.ttf").write_text("not a font")
    assert Fonts(notes, []).report() == ("Aileron", None, True)
