"""`/help`: what to start with, a role's commands, or one thing by any name that it goes by."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from core import rules
from core.commands import console
from core.commands.declaration import Call, Command, Option, shown_first
from core.commands.habits import dots
from core.commands.sheet_refs import pack_of
from core.locales import LANGUAGES, Refusal, catalogue, nearest, plain, say
from core.messages import Markdown, bullets, join
from core.rules.procedures import describe_procedure
from core.rules.schema.basics import find
from core.store.records import Choice

Roles = Mapping[str, Sequence[Command]]


def command(roles: Roles, commands: Mapping[str, Command]) -> Command:
    """`commands` is read at each call, so it may be filled later."""
    options = (
        Option("role", choices=tuple(roles)),
        Option("command", complete=partial(_topic_names, commands)),
    )
    return Command("help", partial(_show, roles, commands), options, common=True)


async def _show(roles: Roles, commands: Mapping[str, Command], call: Call) -> None:
    tx, asked = call.tx, call.option("command") or call.option("role")
    role = _role_named(roles, _folded(asked)) if not call.option("command") else None
    if not asked:
        more = (Choice.of(_title(tx.lang, each), "help", role=each) for each in roles)
        common = (each for each in shown_first(commands.values()) if each.name != "help")
        first = bullets(Markdown(f"`/{c.name}` {c.description(tx.lang)}") for c in common)
        text = join([tx.say("commands.help_intro"), first, tx.say("commands.help_more")], "\n\n")
        call.reply.ask(text, *more, reusable=True)
    elif role:
        call.reply.post("notice", join([_title(tx.lang, role), _lines(roles[role], tx.lang)]))
    else:
        call.reply.post("notice", (await _topics(commands, call)).explain(asked, roles))


async def _topic_names(commands: Mapping[str, Command], call: Call) -> list[tuple[str, str]]:
    names = (await _topics(commands, call)).typed_forms()
    return call.matching((name, name) for name in names)


async def _topics(commands: Mapping[str, Command], call: Call) -> "_Topics":
    return _Topics(commands, [await pack_of(call), *call.packs.values()], call.tx.lang)


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text[:80]).lower().split())


def _title(lang: str, role: str) -> str:
    return plain(lang, f"commands.role_{role}")


def _role_named(roles: Roles, asked: str) -> str | None:
    """By its id, or by the label of its button."""
    labels = {_folded(_title(lang, role)): role for role in roles for lang in LANGUAGES}
    return asked if asked in roles else labels.get(asked)


def _lines(commands: Iterable[Command], lang: str) -> Markdown:
    shown = (each for each in commands if each.listed)
    return bullets(Markdown(f"`{each.usage}` {each.description(lang)}") for each in shown)


class _Topics:
    """All that can be asked about. `packs` has the table's own first."""

    def __init__(
        self, commands: Mapping[str, Command], packs: Sequence[rules.Pack], lang: str
    ) -> None:
        self._commands = {name: each for name, each in commands.items() if each.listed}
        self._packs, self._lang = packs, lang
        self._dotted = dots.words(packs)

    def typed_forms(self) -> list[str]:
        own = self._packs[0]
        slashed = dict.fromkeys([*self._commands, *own.procedures, *own.second_chances])
        return [*(f"/{name}" for name in slashed), *(f".{word}" for word in self._dotted)]

    def explain(self, asked: str, roles: Roles) -> Markdown:
        folded = _folded(asked)
        name = folded.lstrip("/.。! ")
        first, _, rest = name.partition(" ")
        if first == "gm" and (action := rest.partition(" ")[0]) in console.ACTIONS:
            return self._console(action)
        # What follows a name may be its arguments, as in `/help roll 2d6`.
        for each in (name, first):
            if found := next(self._meanings(each, dotted=folded[0] in ".。"), None):
                return found
        known = {form[1:]: form for form in reversed(self.typed_forms())} | {r: r for r in roles}
        known |= {alias: f"/{name}" for alias, name in self._aliases().items()}
        if guess := nearest(name, known):
            meant = known[guess].removeprefix("/")
            raise Refusal("help.did_you_mean", name=asked[:40], guess=Markdown(f"`/help {meant}`"))
        raise Refusal("help.unknown", name=asked[:40])

    def _meanings(self, name: str, dotted: bool) -> Iterator[Markdown]:
        """In the order in which routing would take them."""
        own, command = self._packs[0], self._commands.get(name)
        if dotted and name in self._dotted:
            yield self._dot(name)
        if command and not command.gives_way:
            yield self._command(command)
        yield from self._rules(own, name)
        if command:
            yield self._command(command)
        if name in self._dotted:
            yield self._dot(name)
        if meant := self._aliases().get(name):
            yield self._command(self._commands[meant])
        if name in console.ACTIONS:
            yield self._console(name)
        for pack in self._packs[1:]:
            yield from self._rules(pack, name)

    def _aliases(self) -> dict[str, str]:
        """Other bots' names for ours, and those that Discord's menu shows in other languages."""
        return {"alias": "shortcut", "find": "lookup"} | {
            _folded(alias): name
            for lang in LANGUAGES
            for name in self._commands
            if (alias := catalogue(lang).get(f"discord.name_{name}"))
        }

    def _command(self, command: Command) -> Markdown:
        lang = self._lang
        words = [w for w, (_, meaning) in self._dotted.items() if meaning[0] is command.run]
        typed = Markdown(", ".join(f"`.{word}`" for word in words))
        return join(
            [
                Markdown(f"`{command.usage}` {command.description(lang)}"),
                bullets(self._option(command, each) for each in command.options),
                self._example(command.name),
                say(lang, "help.also", words=typed) if words else "",
            ],
            "\n\n",
        )

    def _option(self, command: Command, option: Option) -> Markdown:
        about = command.option_description(option, self._lang)
        is_listed = all(choice in about for choice in option.choices)
        if not (is_listed or option.complete):  # With a completer, they may be only a few.
            about = plain(self._lang, "rules.noted", text=about, notes=", ".join(option.choices))
        return say(self._lang, "rules.labelled", label=Markdown(f"`{option.name}`"), text=about)

    def _example(self, name: str) -> str:
        if f"examples.{name}" not in catalogue(self._lang):
            return ""
        return say(self._lang, "help.example", example=say(self._lang, f"examples.{name}"))

    def _dot(self, word: str) -> Markdown:
        pack, (step, _, fixed) = self._dotted[word]
        example = self._example(f"dot_{word}")
        if pack and (rule := fixed.get("rule")):
            return join([describe_procedure(pack, rule, self._lang), example], "\n\n")
        command = next((each for each in self._commands.values() if each.run is step), None)
        if command is None:
            return join([Markdown(f"`.{word}`"), example], " ")
        own = {each.name for each in command.options}
        given = (f"{name}:{value}" for name, value in fixed.items() if value and name in own)
        same = Markdown(f"`{' '.join([f'/{command.name}', *given])}`")
        about = command.description(self._lang)
        line = say(self._lang, "help.dot", word=Markdown(f"`.{word}`"), same=same, about=about)
        free = (each for each in command.options if not fixed.get(each.name))
        return join([line, example or bullets(self._option(command, o) for o in free)], "\n\n")

    def _rules(self, pack: rules.Pack, name: str) -> Iterator[Markdown]:
        lang = self._lang
        elsewhere = pack.id != self._packs[0].id
        whose = say(lang, "help.other_rules", title=pack.title(lang)) if elsewhere else ""
        if id := pack.procedure_id(name):
            how = Markdown(f"`/apply {id}`" if id in self._commands else f"`/{id}`")
            lines = [describe_procedure(pack, id, lang), say(lang, "help.typed", how=how), whose]
            yield join(lines)
        if id := find(pack.second_chances, name):
            how = Markdown(f"`/{id}`")
            about = self._commands["retake"].description(lang)
            same = Markdown(f"`/retake {id}`")
            yield join([say(lang, "help.dot", word=how, same=same, about=about), whose])

    def _console(self, action: str) -> Markdown:
        return Markdown(f"`/gm {action}` {say(self._lang, f'console.help_{action}')}")
