"""Turns the HTML in a seed's public text into the words that a browser would show."""

import re
from contextlib import suppress

from core.content.cards.html_text import TooLarge, read_html
from core.content.faults import Where
from core.content.seeds.seed_notes import heading_of_notes, put_text, with_lists
from core.content.seeds.seed_texts import texts
from core.world.seed import Section, Seed

PICTURE_IN_TEXT = re.compile(r"!\[[^\[\]\n]{0,200}\]\([^()\n]{1,500}\)|!\[\[[^\[\]\n]{1,200}\]\]")


def without_html(seed: Seed) -> Seed:
    """Its notes have been taken out already. Whatever else would be unseen stays hidden too."""
    shown: dict[Where, str] = {each.where: each.text for each in texts(seed) if each.is_shown}
    shown |= {("sections", n, "text"): s.text for n, s in enumerate(seed.sections) if s.topic}
    changed, unseen = {}, []
    for where, text in shown.items():
        with suppress(TooLarge):
            page = read_html(PICTURE_IN_TEXT.sub("", text), keep_names=False)
            unseen += page.unseen
            if page.text != text:
                changed[where] = page.text.strip() or "…"
    if not changed:
        return seed
    fields = with_lists(seed.model_dump())
    for where, text in changed.items():
        put_text(fields, where, text)
    if unseen:
        heading = heading_of_notes(seed.lang, "")
        fields["sections"].append(Section(heading=heading, text="\n\n".join(unseen)))
    return Seed.model_validate(fields)
