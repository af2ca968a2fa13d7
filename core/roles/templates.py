"""Renders the prompt files. Each has the blocks `system` and `now`, and may have `lasting`."""

import json

from jinja2 import Environment, PackageLoader, StrictUndefined

from core.llm import Prompt
from core.locales.languages import english_name
from core.roles.past import Past

# Only these bundled files are ever templates. Seeds, players and models give values alone.
_environment = Environment(
    loader=PackageLoader("core.roles", "prompts"),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
# Players' words go in as JSON strings, so that they cannot pass for a part of the prompt.
_environment.filters["data"] = json.JSONEncoder(ensure_ascii=False).encode


def render(name: str, lang: str, past: Past | None = None, /, **values: object) -> Prompt:
    template = _environment.get_template(f"{name}.j2")
    context = template.new_context({"language": english_name(lang), **values})
    blocks = {part: "".join(block(context)).strip() for part, block in template.blocks.items()}
    past = past or Past()
    stable = tuple(filter(None, [blocks.get("lasting"), *past.lasting()]))
    return Prompt(blocks["system"], past.for_this_turn(), blocks["now"], stable=stable)
