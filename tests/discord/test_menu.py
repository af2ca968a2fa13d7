"""The slash-command menu and its autocomplete."""

import re

import pytest

from adapters.discord.menu import MAX_CHOICES, MAX_COMMANDS, completions
from core.commands import COMMANDS
from core.commands.declaration import Command, Option
from core.locales import catalogue
from core.messages import join


def published(server):
    return {command["name"]: command for command in server.requests("PUT", "/commands")[-1].json}


async def test_every_listed_command_is_offered_but_an_admins_only_to_admins(dry_server):
    listed = {command.name for command in COMMANDS.values() if command.listed}

    admin, for_all = dry_server.admin("cy"), listed - {"server", "takeover"}

    assert set(admin.available_commands(dry_server.table)) == listed
    assert set(dry_server.ann.available_commands(dry_server.table)) == for_all
    assert set(admin.user.available_commands()) == for_all


async def test_options_and_translations_come_from_the_declarations(dry_server):
    menu = published(dry_server)
    seed, _, lang, *_ = menu["newgame"]["options"]

    assert seed["autocomplete"] and not seed["required"]
    assert lang["autocomplete"] and "choices" not in lang  # Any code may be typed.
    assert menu["act"]["options"][0]["required"]
    for command in menu.values():
        for each in (command, *command["options"]):
            translations = each["description_localizations"]
            assert translations["en-US"] == each["description"] != translations["zh-CN"]
            assert all(0 < len(text) <= 100 for text in translations.values())


async def test_names_are_translated_within_discords_rules(dry_server):
    menu = published(dry_server)

    assert menu["check"]["name_localizations"] == {"zh-CN": "检定"}
    assert menu["act"]["options"][0]["name_localizations"] == {"zh-CN": "内容"}
    for siblings in (menu.values(), *(command["options"] for command in menu.values())):
        names = [each["name_localizations"].get("zh-CN", each["name"]) for each in siblings]
        assert len(set(names)) == len(names)
        assert all(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower() for name in names)


async def test_a_new_command_needs_no_change_to_the_adapter(open_server, monkeypatch):
    async def wave(call):
        call.reply.post("notice", join([call.option("whom")]))

    options = (Option("how"), Option("whom", required=True))
    monkeypatch.setitem(COMMANDS, "wave", Command("wave", wave, options))
    for lang in ("en", "zh"):
        for key in ("wave", "wave_how", "wave_whom"):
            monkeypatch.setitem(catalogue(lang), f"commands.{key}", "A long description. " * 9)

    async with open_server() as server:
        waved = await server.ann.slash(server.table, "wave", whom="Tom")

        assert waved.response.content == "Tom"
        assert not published(server)["wave"]["name_localizations"]
        assert [option["name"] for option in published(server)["wave"]["options"]] == [
            "whom",
            "how",
        ]
        assert len(published(server)["wave"]["description"]) == 100


@pytest.mark.parametrize("locale", ["en-US", "zh-CN", "pt-BR"])
async def test_sorted_as_discord_shows_them_the_common_dozen_come_first(dry_server, locale):
    menu = published(dry_server)
    shown = sorted(menu, key=lambda name: menu[name]["name_localizations"].get(locale, name))

    common = [each.name for each in COMMANDS.values() if each.common]
    assert len(common) == 12, "A command can join the dozen only in place of another"
    assert shown[:12] == common and shown[:3] == ["newgame", "join", "act"]


async def test_those_past_discords_limit_work_under_more(open_server, monkeypatch):
    listed = sum(each.listed for each in COMMANDS.values())
    assert listed < MAX_COMMANDS + MAX_CHOICES, "Not even /more has room"
    monkeypatch.setattr("adapters.discord.menu.MAX_COMMANDS", listed - 24)

    async with open_server() as server:
        ann, table = server.ann, server.table
        assert len(published(server)) == listed - 24
        assert len(published(server)["more"]["options"]) == 25
        assert {"undo", "secrets", "server"} <= published(server).keys()

        await ann.slash(table, "newgame", seed="manor")
        await ann.slash(table, "more save", name="early")
        assert (await ann.autocomplete(table, "more load", "name", "ear"))[0]["value"] == "early"
        await ann.slash(table, "more gm", action="mind", text="Mrs Grey")
        assert "siphoning" in server.dms(ann) and "siphoning" not in server.seen(ann)


async def test_seeds_are_completed_as_they_are_typed(dry_server):
    ann = dry_server.ann

    in_server = await ann.autocomplete(dry_server.table, "newgame", "seed", "harr")
    in_dm = await ann.user.autocomplete("newgame", "seed", "")

    assert [(each["name"], each["value"]) for each in in_server] == [
        ("Harrow Manor (manor)", "manor")
    ]
    assert {"cyberpunk", "manor"} <= {each["value"] for each in in_dm}
    assert await ann.autocomplete(dry_server.table, "join", "character", "") == []


def test_completions_fit_discords_limits():
    found = [("too long a value", "v" * 101), *(("🎲" * 80, str(n)) for n in range(40))]

    choices = completions(found)

    assert [choice.value for choice in choices] == [str(n) for n in range(25)]
    assert choices[0].name == "🎲" * 49 + "…"
