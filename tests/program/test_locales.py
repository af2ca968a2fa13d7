import re
from pathlib import Path
from string import Formatter

import pytest

from core.commands import COMMANDS
from core.locales import LANGUAGES, catalogue, translated

ROOT = Path(__file__).parents[2]


def placeholders(lang):
    return {
        key: {name for _, name, _, _ in Formatter().parse(text) if name}
        for key, text in translated(lang).items()
    }


def test_the_catalogues_are_in_step():
    assert placeholders("zh") == placeholders("en")


def test_every_key_that_the_source_names_is_in_the_catalogue():
    call = re.compile(r'(?:say|plain|notice|Refusal|choice)\(\s*(?:[\w.]+,\s*)?"(\w+\.\w+)"')
    sources = (file for room in ("bot", "core", "adapters") for file in (ROOT / room).rglob("*.py"))
    named = {key for file in sources for key in call.findall(file.read_text("utf-8"))}
    assert len(named) > 100
    assert named - catalogue("en").keys() == set()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_command_and_option_is_described_within_the_menus_limit(lang):
    for command in (each for each in COMMANDS.values() if each.listed):
        assert 0 < len(command.description(lang)) <= 100
        for option in command.options:
            assert 0 < len(command.option_description(option, lang)) <= 100


def test_a_locale_has_only_strings_and_placeholders_that_english_has():
    english = placeholders("en")
    for lang in LANGUAGES:
        assert all(names <= english[key] for key, names in placeholders(lang).items())
