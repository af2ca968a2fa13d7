"""Erases one person's part in a game: their seat, their names, and what they did and said."""

import json
from collections.abc import Iterator, Sequence
from hashlib import sha256

from core.games.lifecycle import with_keeper
from core.games.redaction import Redactor
from core.memory import chapters, chronicle
from core.memory.chapters import Chapter
from core.memory.handover import is_from_earlier
from core.memory.recollection import TABLE
from core.messages import Person, new_id
from core.rules.entries import PARTS
from core.store import Transaction, notes
from core.store.copying import HistoryRow, Told
from core.store.erasing import NOBODY
from core.store.notes import Note
from core.store.records import Game, Turn
from core.world.seed import Seed
from core.world.turn import Brief, Rolled


def unnamed_key(game: Game, person: Person) -> str:
    """Knows a removed player again after /forgetme, and says nothing of them to anyone else."""
    return sha256(f"{game.campaign or game.id}:{person.key}".encode()).hexdigest()


def is_removed(game: Game, person: Person) -> bool:
    seat = game.seats.get(person.key) or game.seats.get(unnamed_key(game, person))
    return bool(seat and seat.removed) and not game.is_kept_by(person)


def is_only_theirs(game: Game, person: Person) -> bool:
    return game.is_kept_by(person) and game.seats.keys() <= {person.key}


class Forgetting:
    def __init__(
        self,
        game: Game,
        seed: Seed,
        history: list[HistoryRow],
        earlier: Sequence[Chapter],
        person: Person,
    ) -> None:
        self.characters = {id for id, owner in game.owners.items() if owner.key == person.key}
        self._game, self._person, self._seed, self._earlier = game, person, seed, earlier
        self._pictures = {file for file, key in game.pictures.items() if key == person.key}
        self._turns = {row.id: Turn.model_validate_json(row.turn) for row in history if row.turn}
        self._worlds = [json.loads(row.world) for row in history]
        theirs, people = {person.name}, set[str]()
        for name, is_theirs in self._names():
            (theirs if is_theirs else people).add(name)
        self.names = theirs
        things = {each.name for each in seed.places.values()}
        things |= {each.name for each in seed.variables.values()}
        things |= {name for world in self._worlds for name in world["made_variables"]}
        things |= {name for world in self._worlds for name in world.get("made_places", ())}
        self.redactor = Redactor(theirs, people, things, seed.model_dump(mode="json"))
        played = [(id, c["name"]) for w in self._worlds for id, c in w["characters"].items()]
        shared = {name for id, name in played if id not in self.characters}
        # In manual mode, an action or a keeper's narration is only a quoted line in the story.
        speakers = {name for _, name in played} - shared | theirs - people
        self._quotes = tuple(f"> {name}: " for name in speakers)

    @classmethod
    async def read(cls, db: Transaction, game: Game, person: Person) -> "Forgetting":
        seed, history = (await db.games.world(game)).seed, await db.copy.history(game.id)
        return cls(game, seed, history, await chapters.earlier(db, game.id), person)

    async def erase_story(self, db: Transaction, lang: str) -> None:
        """The recall index holds words too, so all is written anew from what is left."""
        id, copy = self._game.id, db.copy
        history = [self._row(row) for row in await copy.history(id)]
        noted = [note._replace(text=self._note(note)) for note in await copy.notes(id)]
        told = [self._told(each) for each in await copy.recall(id)]
        await db.erase.story(id)
        for file in self._pictures:
            await db.erase.media(id, file)
        await copy.add_history(id, history)
        await db.notes.add([note for note in noted if note.text or note.topic == notes.BUTTONS])
        await copy.add_recall(id, [each for each in told if each.text], lang)

    def game(self, game: Game) -> Game:
        """If they kept it, the first who is seated takes over."""
        key, nobody = self._person.key, self._person.but(id=NOBODY, name=NOBODY)
        seats = dict(game.seats)
        if (seat := seats.pop(key, None)) and seat.removed:  # Being forgotten is no way back in.
            seats[unnamed_key(game, self._person)] = seat.but(person=nobody, past_names=())
        if game.is_kept_by(self._person):
            heir = next((each.person for each in seats.values() if each.present), None)
            game = with_keeper(game, heir or nobody).but(over=game.over or heir is None)
        order = game.initiative
        for each in game.initiative.order:
            if self.redactor.unnamed(each.name) == NOBODY:
                order = order.remove(each.name)
        counts, unnamed = dict(game.forgotten_characters), unnamed_key(game, self._person)
        if self.characters:  # Nor is it a way to fill the cast.
            counts[unnamed] = counts.get(unnamed, 0) + len(self.characters)
        lists = ("onlookers", "reclaimed", "passed", "past_keepers")
        return game.but(
            **{name: tuple(each for each in getattr(game, name) if each != key) for name in lists},
            epoch=new_id(),  # A summary that is being written may hold their name.
            seats=seats,
            translations={},  # A campaign's loose end may name them.
            pictures={k: owner for k, owner in game.pictures.items() if owner != key},
            forgotten_characters=counts,
            owners=game.owners | dict.fromkeys(self.characters, nobody),
            initiative=order,
            suggestions=tuple(map(self.redactor.unnamed, game.suggestions)),
        )

    def acted_alone(self, turn: Turn) -> bool:
        actors = {each.action.character for each in turn.plan.attempts if each.action.person}
        return bool(actors) and actors <= self.characters

    def turn(self, turn: Turn) -> Turn:
        """With the others' part in it, if they had one."""
        if self.acted_alone(turn):
            plan = turn.plan.but(attempts=(), held_back=())
            brief = Brief(deeds=(), news=(), lines=())
            return Turn(entry=turn.entry, phase="stopped", plan=plan, brief=brief)
        others = (e for e in turn.plan.attempts if e.action.character not in self.characters)
        attempts = tuple(each.but(rolls=tuple(map(self._roll, each.rolls))) for each in others)
        theirs = {each.action.input_id for each in turn.plan.attempts}
        theirs -= {each.action.input_id for each in attempts}
        turn = turn.but(
            inputs=tuple(id for id in turn.inputs if id not in theirs),
            plan=turn.plan.but(attempts=attempts),
            brief=turn.brief and self._brief(turn.brief),
        )
        return Turn.model_validate(self.redactor.record(turn.model_dump(mode="json")))

    def _names(self) -> Iterator[tuple[str, bool]]:
        """Every name that anyone has had in this game, and whether it is this person's."""
        game, seed = self._game, self._seed
        actions = (each.action for turn in self._turns.values() for each in turn.plan.attempts)
        seated = (seat.person for seat in game.seats.values())
        for each in (game.keeper, *seated, *game.owners.values(), *(a.person for a in actions)):
            if each:
                yield each.name, each.key == self._person.key
        for key, seat in game.seats.items():
            yield from ((name, key == self._person.key) for name in seat.past_names)
        yield from ((each.name, False) for each in seed.npcs.values())
        yield from ((each.name, False) for each in seed.characters.values())
        for chapter in self._earlier:
            yield from ((name, self._is_made_by_them(id)) for id, name in chapter.cast.items())
        for world in self._worlds:
            yield from ((npc["name"], False) for npc in world["made_npcs"].values())
            yield from (
                (c["name"], self._is_made_by_them(id)) for id, c in world["characters"].items()
            )

    def _is_made_by_them(self, character: str) -> bool:
        return character in self.characters and character not in self._seed.characters

    def _roll(self, roll: Rolled) -> Rolled:
        return roll.but(chooser=None) if roll.character in self.characters else roll

    def _brief(self, brief: Brief) -> Brief:
        deeds = (each for each in brief.deeds if each.action.character not in self.characters)
        narrated = brief.narrated or not all(each.is_talk for each in brief.deeds)
        news = (each.but(name=self.redactor.unnamed(each.name)) for each in brief.news)
        return brief.but(deeds=tuple(deeds), news=tuple(news), narrated=narrated)

    def _row(self, row: HistoryRow) -> HistoryRow:
        world = self.redactor.record(json.loads(row.world))
        world["remembered"] = {self.redactor.unnamed(k): v for k, v in world["remembered"].items()}
        kept = self._game.pictures.keys() - self._pictures  # A deleted one's title may be theirs.
        world["pictures"] = [each for each in world.get("pictures", ()) if each["file"] in kept]
        for id in filter(self._is_made_by_them, world["characters"]):
            world["characters"][id] |= {"name": NOBODY, "about": ""}
        for id in self.characters & world["characters"].keys():  # All of those are their words.
            sheet = world["characters"][id].get("sheet", {})
            for part in PARTS:
                sheet.pop(part, None)
        for fighter in (world.get("fight") or {}).get("fighters", {}).values():
            if not fighter.get("creature"):  # A place in the order, which may be in their name.
                fighter["name"] = self.redactor.unnamed(fighter["name"])
        turn = row.turn and self.turn(Turn.model_validate_json(row.turn)).model_dump_json()
        return row._replace(world=json.dumps(world, ensure_ascii=False), turn=turn)

    def _note(self, note: Note) -> str:
        """What is left of it."""
        topic, redactor, game = note.topic, self.redactor, self._game
        if topic == notes.PLOT or topic.startswith(notes.STAGED):
            return json.dumps(redactor.record(json.loads(note.text)), ensure_ascii=False)
        if topic == notes.CHAPTER:
            return self._chapter(Chapter.model_validate_json(note.text)).model_dump_json()
        if topic in map(notes.scenes_of, self.characters):
            return ""
        if topic == notes.KEEPER and self._person.key in (game.keeper.key, *game.past_keepers):
            return ""
        if topic == notes.DICE:  # Its first line says whose roll it is.
            is_theirs = not redactor.without(note.text.partition("\n")[0])
            return "" if is_theirs else redactor.unnamed(note.text)
        if topic == notes.ROLLS or topic.startswith(notes.summary_of("")):
            return redactor.without(note.text)
        text, turn = note.text, self._turns.get(note.entry)
        if turn and turn.brief and (own := self._own_words(turn.brief)) and topic != notes.BUTTONS:
            is_gist = topic == notes.CHRONICLE or topic.startswith(notes.memory_of(""))
            if self.acted_alone(turn) and (is_gist or own[0][:20] in text):
                return ""
            attempts = chronicle.attempts_in(turn.brief)
            text = text.replace(attempts, chronicle.attempts_in(self._brief(turn.brief)))
            for words in own:
                text = text.replace(words, "")
            text = text if is_gist or topic == notes.HIDDEN else redactor.without(text)
        lines = (line for line in text.splitlines() if not line.startswith(self._quotes))
        return redactor.unnamed("\n".join(lines)).strip()

    def _chapter(self, chapter: Chapter) -> Chapter:
        redactor = self.redactor
        others = (each for each in chapter.events if each.by not in self.characters)
        events = (each.but(text=redactor.without(each.text)) for each in others)
        return chapter.but(
            summary=redactor.without(chapter.summary),
            events=tuple(each for each in events if each.text),
            clues=tuple(map(redactor.unnamed, chapter.clues)),
            cast={id: name for id, name in chapter.cast.items() if id not in self.characters},
        )

    def _told(self, told: Told) -> Told:
        if told.kind == "lore":
            return told
        if told.kind == "story" and is_from_earlier(told):
            is_left = told.subject not in self.characters and self._passage(told)
            return told._replace(text=self.redactor.without(told.text) if is_left else "")
        subject = told.subject and self.redactor.unnamed(told.subject)
        return told._replace(text=self._passage(told), subject=subject)

    def _passage(self, told: Told) -> str:
        if told.readers and {each.removeprefix("npc:") for each in told.readers} <= self.characters:
            return ""
        turn = self._turns.get(told.entry)
        if told.kind == "story" and turn and turn.brief and (own := self._own_words(turn.brief)):
            of_the_turn = {TABLE, *self.characters} & {*told.readers}
            if (self.acted_alone(turn) and of_the_turn) or any(told.text in each for each in own):
                return ""
            return self.redactor.without(told.text)
        return self.redactor.unnamed(told.text)

    def _own_words(self, brief: Brief) -> list[str]:
        """Their actions as the story quotes them, and then the beats that came of those."""
        deeds = [each for each in brief.deeds if each.action.character in self.characters]
        beats = (beat for deed in deeds for beat in deed.beat)
        return [*(chronicle.quoted(deed.action) for deed in deeds), *filter(None, beats)]
