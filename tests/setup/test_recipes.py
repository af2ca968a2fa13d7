"""The manual's settings are real ones."""

import re
import tomllib
from pathlib import Path

import pytest

from bot.settings import Settings, known_keys, load_settings
from bot.setup.providers import PROVIDERS

ROOT = Path(__file__).parents[2]
RECIPES = (ROOT / "docs/reference/recipes.md").read_text("utf-8")
EXAMPLE = (ROOT / "config.example.toml").read_text("utf-8")


def settings_in(markdown):
    blocks = re.findall(r"```toml\n(.*?)```", markdown, re.DOTALL)
    return [Settings.model_validate(tomllib.loads(block)) for block in blocks]


@pytest.mark.parametrize("name", PROVIDERS)
def test_init_offers_what_each_recipe_says(name):
    model = settings_in(RECIPES.partition(f"\n## {name}\n")[2])[0].model
    assert (model.base_url, model.name) == PROVIDERS[name][:2]
    assert model.extra == PROVIDERS[name].extra


def test_the_example_is_valid_with_every_line_switched_on():
    assert not load_settings(ROOT / "config.example.toml").model.configured
    for folder in ("my-seeds", "my-rule-packs"):
        Path(folder).mkdir()
    Path("config.toml").write_text(re.sub(r"^# (?=[\w.]+ = )", "", EXAMPLE, flags=re.MULTILINE))
    assert load_settings(None).model.configured


@pytest.mark.parametrize("page", ["models.md", "local-model.md"])
def test_a_page_about_models_shows_real_settings(page):
    assert settings_in((ROOT / "docs/reference" / page).read_text("utf-8"))


def test_the_example_shows_every_section():
    sections = {key.partition(".")[0] for key in known_keys() if "." in key}
    assert sections == set(re.findall(r"^\[(\w+)\]", EXAMPLE, re.MULTILINE))
