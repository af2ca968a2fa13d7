"""A model's draft of a whole seed, and the seed file that code makes of it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

import yaml
from pydantic import Field

from core.content.seeds.headings import TOPICS
from core.locales import plain
from core.messages.markup import printable
from core.messages.words import phrase
from core.roles.builder import DraftCharacter, DraftEnding, DraftSecret, Name, Names, Passage
from core.roles.screen import Screen
from core.rules import Pack, make_legal
from core.world.ruling import Proposal, Sentence, clipped
from core.world.seed import Topic

Lines = Annotated[tuple[Sentence, ...], Field(max_length=6), clipped(6)]

_TURNS = range(12, 101)
_MARKUP = re.compile(r"[#＃`~]|<!--|^(?:[>\s]|[-+*]\s|\d+[.)]\s)+")


class SeedPlace(Proposal):
    id: Name = ""
    name: Name = ""
    about: Sentence = ""
    exits: Names = ()


class SeedNpc(Proposal):
    id: Name = ""
    name: Name = ""
    about: Sentence = ""
    place: Name = ""
    persona: Sentence = ""
    wants: Sentence = ""
    line: Sentence = ""
    truth: Sentence = ""


class Route(Proposal):
    label: Name = ""
    place: Name = ""
    skill: Name = ""
    found: Sentence = ""
    missed: Sentence = ""


class SeedSecret(DraftSecret):
    id: Name = ""
    after: Names = ()
    routes: Annotated[tuple[Route, ...], Field(max_length=3), clipped(3)] = ()


class SeedEnding(DraftEnding):
    label: Name = ""
    place: Name = ""
    after: Names = ()


class SeedDraft(Proposal):
    """What is hidden comes first, so that the rest is written in its light."""

    backstory: Annotated[str, Field(max_length=4000), clipped(4000)] = ""
    places: Annotated[tuple[SeedPlace, ...], Field(max_length=12), clipped(12)] = ()
    secrets: Annotated[tuple[SeedSecret, ...], Field(max_length=12), clipped(12)] = ()
    npcs: Annotated[tuple[SeedNpc, ...], Field(max_length=10), clipped(10)] = ()
    characters: Annotated[tuple[DraftCharacter, ...], Field(max_length=4), clipped(4)] = ()
    clock: Name = ""
    turns: int = 30
    doom: DraftEnding = DraftEnding()
    endings: Annotated[tuple[SeedEnding, ...], Field(max_length=4), clipped(4)] = ()
    title: Name = ""
    blurb: Sentence = ""
    tone: Sentence = ""
    time: Sentence = ""
    character: Sentence = ""
    goal: Sentence = ""
    rules: Lines = ()
    known: Lines = ()
    opening: Passage = ""


class SeedWriter:
    """One call wrote both sides of the screen, so all that players will read is sifted.

    A name that points at nothing is written as it is, for the checks to find. If `forgiving`,
    it is left out, and the map is joined up.
    """

    def __init__(
        self, draft: SeedDraft, lang: str, pack: Pack, hidden: Sequence[str], forgiving: bool
    ) -> None:
        self.held_back: list[str] = []
        self._draft, self._lang, self._pack, self._forgiving = draft, lang, pack, forgiving
        self._hidden = [draft.backstory, *(npc.truth for npc in draft.npcs), *hidden]
        named: Iterable[SeedPlace | SeedNpc] = (*draft.places, *draft.npcs)
        names = {phrase(each.name) for each in named}
        # A bare name is no tell: players will hear it all evening.
        self._secrets = {
            id: clue.but(tells=tuple(tell for tell in clue.tells if phrase(tell) not in names))
            for id, clue in _by_id("secret", [c for c in draft.secrets if c.text.strip()]).items()
        }
        self._places = _by_id("place", [p for p in draft.places if self._public(p.name)])

    def markdown(self, lore: Sequence[str] = ()) -> str:
        draft, public = self._draft, self._public
        turns = min(max(draft.turns, _TURNS[0]), _TURNS[-1])
        clock = public(draft.clock) or plain(self._lang, "seeds.clock")
        front: dict[str, Any] = {
            "title": public(draft.title) or plain(self._lang, "seeds.untitled"),
            "blurb": public(draft.blurb),
            "tone": public(draft.tone),
            "lang": self._lang,
            "rules": self._pack.id,
            "characters": dict(self._characters()),
            "variables": {"clock": {"name": clock, "max": turns, "tick": 1, "locked": True}},
            "places": {id: self._place(id) for id in self._places},
            "npcs": dict(self._npcs()),
            "secrets": {id: self._secret(id) for id in self._secrets},
            "moves": dict(move for id in self._secrets for move in self._routes(id)),
            "endings": {},
            "lore": {f"source_{n}": {"text": text} for n, text in enumerate(lore, 1)},
        }
        self._add_endings(front, turns)
        written = yaml.safe_dump(_tidy(front), allow_unicode=True, sort_keys=False, width=100)
        return "\n\n".join([f"---\n{written}---", *self._sections()]) + "\n"

    def _sections(self) -> Iterable[str]:
        draft, zh = self._draft, self._lang == "zh"
        topics: dict[Topic, Sequence[str]] = {
            "time": [draft.time],
            "character": [draft.character],
            "rules": draft.rules,
            "goal": [draft.goal],
            "opening": [draft.opening],
            "known": draft.known,
        }
        for topic, texts in topics.items():
            if lines := [line for text in texts for line in _prose(self._public(text))]:
                listed = topic in ("rules", "known")
                yield f"## {TOPICS[topic][zh]}"
                yield "\n".join(f"- {line}" for line in lines) if listed else "\n\n".join(lines)
        if lines := _prose(draft.backstory):
            yield from ("## 背景故事" if zh else "## Backstory", *lines)

    def _characters(self) -> Iterable[tuple[str, object]]:
        for n, each in enumerate(self._draft.characters, 1):
            if name := self._public(each.name):
                sheet = make_legal(self._pack, {s.stat: s.value for s in each.stats}).values
                yield f"hero_{n}", {"name": name, "about": self._public(each.about), "sheet": sheet}

    def _place(self, id: str) -> object:
        place, start = self._places[id], next(iter(self._places))
        exits = self._find(place.exits, self._places)
        exits += (way for way, p in self._places.items() if id in self._find(p.exits, self._places))
        if self._forgiving and not self._is_joined():
            exits += self._places if id == start else [start]
        ways = [way for way in dict.fromkeys(exits) if way != id]
        return {"name": place.name, "about": self._public(place.about), "exits": ways}

    def _is_joined(self) -> bool:
        links = [{id, *self._find(p.exits, self._places)} for id, p in self._places.items()]
        reached = links[0]
        for _ in links:
            reached = reached.union(*(link for link in links if link & reached))
        return reached >= self._places.keys()

    def _npcs(self) -> Iterable[tuple[str, object]]:
        public = self._public
        named = [each for each in self._draft.npcs if public(each.name)]
        for id, npc in _by_id("npc", named).items():
            place = self._site(npc.place) or next(iter(self._places), None)
            fields = {name: public(getattr(npc, name)) for name in ("about", "persona", "wants")}
            own = {"name": npc.name, "place": place, **fields, "truth": npc.truth}
            yield id, own | {"lines": [public(npc.line)]}

    def _secret(self, id: str) -> object:
        clue = self._secrets[id]
        ways = []
        for route in clue.routes:
            site = self._site(route.place)
            needs = [*([f"place == '{site}'"] if site else []), *(["passed"] * self._rolls(route))]
            ways.append(" and ".join(needs))
        where = " or ".join(dict.fromkeys(ways)) if all(ways) else ""
        after = [f"found('{each}')" for each in self._after(id)]
        gate = " and ".join([*after, *filter(None, [f"({where})" if after and where else where])])
        hint = self._public(clue.hint)
        return {"text": clue.text, "hint": hint, "tells": list(clue.tells), "gate": gate}

    def _routes(self, id: str) -> Iterable[tuple[str, object]]:
        known = self._after(id)
        for n, route in enumerate(self._secrets[id].routes, 1):
            if not (label := self._public(route.label, known)):
                continue
            reveal = [{"do": "reveal", "secret": id}]
            move = {"label": label, "place": self._site(route.place), "when": f"not found('{id}')"}
            found = {"text": self._public(route.found, [*known, id]), "effects": reveal}
            failure = {"text": self._public(route.missed, known)}
            rolled = {"check": {"skill": _snake(route.skill)}, "failure": failure}
            yield f"{id}_{n}", move | {"success": found} | (rolled if self._rolls(route) else {})

    def _add_endings(self, front: dict[str, Any], turns: int) -> None:
        the_end = plain(self._lang, "seeds.plain_ending")
        for n, finale in enumerate((each for each in self._draft.endings if each.title), 1):
            known, choice = self._find(finale.after, self._secrets), f"finale{n}"
            ending = {"title": finale.title, "text": finale.text}
            # With nothing to earn it by, it is the Referee's call.
            if known and (label := self._public(finale.label, known)):
                when = " and ".join(f"found('{id}')" for id in known)
                move = {"label": label, "place": self._site(finale.place), "when": when}
                front["moves"][choice] = move | {"success": {"text": label}}
                ending["when"] = f"done('{choice}')"
            front["endings"][f"ending_{n}"] = ending
        doom = self._draft.doom
        late = {"title": doom.title or the_end, "text": doom.text, "when": f"clock >= {turns}"}
        front["endings"]["doom"] = late

    def _rolls(self, route: Route) -> bool:
        skill = _snake(route.skill)
        return bool(skill) and (skill in self._pack.checkable or not self._forgiving)

    def _after(self, id: str) -> list[str]:
        after, order = self._find(self._secrets[id].after, self._secrets), list(self._secrets)
        return [each for each in after if not self._forgiving or each in order[: order.index(id)]]

    def _site(self, name: str) -> str | None:
        return next(iter(self._find([name], self._places)), None)

    def _find(self, names: Iterable[str], among: Mapping[str, SeedPlace | SeedSecret]) -> list[str]:
        ids = {phrase(getattr(each, "name", "")): id for id, each in among.items()}
        ids |= {phrase(each.id): id for id, each in among.items()}
        wanted = (name for name in names if name.strip())
        found = (ids.get(phrase(name), _snake(name) or "unnamed") for name in wanted)
        return [id for id in found if id in among or not self._forgiving]

    def _public(self, text: str, known: Sequence[str] = ()) -> str:
        """Without the sentences that give away anything but the `known` secrets."""
        unfound = [clue for id, clue in self._secrets.items() if id not in known]
        screen = Screen(
            [*self._hidden, *(clue.text for clue in unfound)],
            (tell for clue in unfound for tell in clue.tells),
            (self._secrets[id].text for id in known if id in self._secrets),
            self._lang,
        )
        kept, dropped = screen.sift(text.split("\n"))
        self.held_back += dropped
        return "\n".join(kept).strip()


def _by_id(kind: str, entries: Sequence[Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for n, entry in enumerate(entries, 1):
        id = _snake(entry.id)
        usable = id[:1].isalpha() and id not in found and not re.search(r"_\d+$", id)
        found[id if usable else f"{kind}_{n}"] = entry
    return found


def _snake(name: str) -> str:
    return "_".join(re.findall("[a-z0-9]+", name.lower()))[:30]


def _prose(text: str) -> list[str]:
    """Lines that cannot be read as headings, which would move text across the screen."""
    lines = (_MARKUP.sub("", line).strip() for line in printable(text).split("\n"))
    return [line for line in lines if re.search(r"[^\W_]", line)]


def _tidy(value: Any) -> Any:
    """Without empty fields, and with each text on one line."""
    if isinstance(value, dict):
        pairs = ((key, _tidy(each)) for key, each in value.items())
        return {key: each for key, each in pairs if each not in (None, "", [], {})}
    if isinstance(value, list):
        return [each for each in map(_tidy, value) if each != ""]
    return " ".join(printable(value).split()) if isinstance(value, str) else value
