import re

from bot.settings import ENVIRONMENT, known_keys
from docs import fields, operating
from docs.commands import PAGE, reference
from tests.doubles.program import ROOT

PAGES = [*sorted(ROOT.glob("README*.md")), *(ROOT / "docs").rglob("*.md")]


def test_the_command_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "Run `make docs`"


def test_the_other_generated_pages_are_current():
    for page, text in (fields.pages() | operating.pages()).items():
        assert page.read_text("utf-8") == text, "Run `make docs`"


def test_the_fields_are_those_that_an_author_writes():
    text = "".join(fields.pages().values())
    assert "| `class` | text |  | It gives a whole sheet" in text
    assert "| `reveals_per_turn` | number (from 1, up to 9) | `1` |" in text
    assert "| `out_of` | formula |" in text and "| `heal` | dice |" in text
    assert "## milestone" in text and "`up_to`" in text  # Though the Referee is offered neither.
    assert not re.search("of_class|from_campaign|weighed|## strike", text)


def test_the_operators_pages_give_each_key_flag_and_limit_as_it_is():
    text = "".join(operating.pages().values())
    for key in known_keys():
        assert f"| `{key.rpartition('.')[2]}` |" in text
    for variable in ENVIRONMENT:
        assert f"`{variable}`" in text
    assert "| `turn_timeout` | `90` | `TALEKEEPER_TURN_TIMEOUT` | Seconds" in text
    assert "## talekeeper restore FILE" in text and "| `--no-work` | Leave the turns" in text
    assert "| 1/4,000 | Points for each character" in text
    assert "| `pressure` | 20 | Beg" in text and "| `withheld` | 25% | Of `earned`" in text


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_leads_somewhere_and_every_page_is_linked():
    linked = set()
    for page in PAGES:
        name = page.relative_to(ROOT)
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = (page.parent / file).resolve() if file else page
            assert target.exists(), f"{name} links to {file}"
            assert not anchor or anchor in anchors(target), f"{name} links to {file}#{anchor}"
            linked.add(target)
    assert set(PAGES[1:]) <= linked
