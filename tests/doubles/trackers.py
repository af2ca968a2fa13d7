"""A command that posts what a test has lined up, as a fight would post it."""

from dataclasses import replace

from core.commands import COMMANDS
from core.messages import Markdown
from core.store.records import Choice
from core.table.transaction import CHAT

CROWD = "\n".join(f"**Goblin {n}** · " + "poisoned, 倒地 🩸, " * 12 for n in range(1, 41))
TWELVE = [f"Attack {n}" for n in range(12)]


def tracker(text, *labels, fight="f1", over=False, anew=False):
    def post(to):
        buttons = to.offer(*(Choice.of(label, "recap") for label in labels))
        data = {"fight": fight, "over": over, "anew": anew}
        to.post("tracker", Markdown(text), buttons=buttons, data=data)

    return post


def said(text, kind="roll"):
    return lambda to: to.post(kind, Markdown(text))


def script(monkeypatch, *answers):
    """Each `/recap`, or press of a tracker's button, posts the next list of `answers`."""
    left = iter(answers)

    async def run(call):
        for post in next(left):
            post(call.tx.to(CHAT).bundled("fight"))

    monkeypatch.setitem(COMMANDS, "recap", replace(COMMANDS["recap"], run=run))
