"""Items and money: by command, from the Referee and from a seed."""

import asyncio

import pytest

from tests.doubles.club import DM
from tests.doubles.rulings import attempt, checked, do, outcome


def gain(item, count=1, who=""):
    return do("gain", item=item, count=count, who=who)


def lose(item, count=1, who=""):
    return do("lose", item=item, count=count, who=who)


async def carried(club, who="eve", chat="table"):
    return await club.say(who, "/inventory", chat)


async def refused(club, who, text, chat="table"):
    return (await club.say(who, text, chat)).of("error").text


async def sit_down(club):
    """Ann keeps the game, and plays Wren. Bob plays Osk."""
    await club.say("ann", "/newgame market")
    await club.say("bob", "/join")
    return club


@pytest.fixture
async def market(open_club, model):
    return await sit_down(await open_club(model))


@pytest.fixture
async def shop(dry_club):
    await dry_club.say("ann", "/rules dnd5e")
    await dry_club.say("ann", "/give 3 torches, Longsword, 2 gp")
    await dry_club.say("bob", "/give rope")
    return dry_club


# With no game


async def test_things_are_bought_equipped_used_given_and_dropped(shop):
    assert "Money now: 1 gp 5 sp" in await shop.say("ann", "/buy 2 potions for 5 sp")
    for command in ("equip longsword", "use potion", "drop a torch", "give torch to bob"):
        assert not await refused(shop, "ann", f"/{command}")
    await shop.say("ann", "/pay 3 cp to @bob")
    await shop.restart()
    assert "1 gp 4 sp 7 cp, torches, Longsword (equipped), potions" in await carried(shop, "ann")
    assert "bob: 3 cp, rope, torches" in await carried(shop, "bob")


IMPOSSIBLE = [
    ("/give 4 torches to bob", "does not have torches ×4"),
    ("/give torch, 3 gp to bob", "does not have 3 gp"),
    ("/buy a horse for 21 sp", "does not have 21 sp"),
    ("/buy a horse", "its price"),
    ("/buy a horse for 2 beans", "gp, sp, cp"),
    ("/pay -5 gp", "whole number"),
    ("/use rope", "does not have rope"),
    ("/equip 1 gp", "cannot be equipped"),
    ("/give torch to ann", "themselves"),
    ("/give key to the cellar", "in quotes"),
    ("/give 1000000000 gp", "whole number"),
    ("/drop", "Name from 1"),
]


async def test_what_cannot_be_done_changes_nothing(shop):
    for command, cause in IMPOSSIBLE:
        assert cause in await refused(shop, "ann", command)
    assert "ann: 2 gp, torches ×3, Longsword" in await carried(shop, "ann")
    assert (await carried(shop, "bob")).text.endswith("bob: rope")


async def test_someone_with_no_sheet_can_be_given_things_once_they_have_looked(shop):
    assert "/inventory" in await refused(shop, "ann", "/give torch to cyd")
    assert "carries nothing" in await carried(shop, "cyd")
    await shop.say("ann", "/give torch to cyd")
    assert "cyd: torches" in await carried(shop, "cyd")


async def test_in_chinese(dry_club):
    for command in ("/language zh", "/rules coc7", "/give 补给包，三支火把，20美元"):
        await dry_club.say("ann", command)
    await dry_club.say("bob", "/give 绳子", name="小明")
    assert "把火把 ×2交给了小明" in await dry_club.say("ann", "/give 2支火把给小明")
    assert "17美元 50美分" in await dry_club.say("ann", "/buy 手电 花 2.5美元")
    assert "没有100美元" in await refused(dry_club, "ann", "/pay 100美元")
    assert "补给包、火把、手电" in await carried(dry_club, "ann")


async def test_taking_back_a_sheet_brings_back_no_gift(shop):
    await shop.say("ann", "/sheet str 15")
    await shop.say("ann", "/give longsword, 2 gp to bob")
    await shop.say("ann", "/sheet undo")
    await shop.say("ann", "/sheet undo")
    assert (await carried(shop, "ann")).text.endswith("ann: torches ×3")


async def test_nor_does_taking_back_what_a_game_did(shop):
    for who, command in [("ann", "/newgame crypt"), ("bob", "/join"), ("ann", "/sheet str 15")]:
        await shop.say(who, command)
    for command in ("/give longsword, 2 gp to bob", "/endgame", "/sheet undo"):
        await shop.say("ann", command)
    assert (await carried(shop, "ann")).text.endswith("ann: torches ×3")
    assert "bob: 2 gp, rope, Longsword" in await carried(shop, "bob")


PACK = """
id: alms
extends: 2d6
procedures:
  give:
    name: Give
    help: Give blood.
    steps: [{add: {health: -1}}]
"""


async def test_a_packs_own_give_keeps_its_meaning(open_club, tmp_path):
    club = await open_club()
    await club.say("owner", "/import", file={"name": "alms.yaml", "data": PACK.encode()})
    await club.say("owner", "/rules alms")
    assert "Health 6 → 5" in await club.say("owner", "/give")
    assert "Health 5 → 4" in await club.say("owner", command="give")


# In a game, by command


async def test_characters_start_with_what_the_seed_gives_them(market):
    for shown in (await carried(market), await market.status()):
        assert "Wren: 1 gp, torches ×3" in shown
        assert "Osk: 5 sp, Hempen rope" in shown
        assert "Mule: Saddlebags" in shown


async def test_first_money_is_a_gain_like_any_other(dry_club):
    assert "+ The receipt, + 50 scrip" in await dry_club.say("ann", "/newgame cyberpunk")


async def test_a_player_cannot_conjure_and_the_keeper_does_so_in_the_open(market):
    assert "by playing" in await refused(market, "bob", "/give 100 gp")
    assert "by playing" in await refused(market, "bob", "/give 100 gp to:")
    assert await refused(market, "bob", "/gm give 100 gp to Osk")
    assert await refused(market, "eve", "/give 100 gp to Osk")
    assert "/gm give" in await refused(market, "ann", "/give 100 gp to Osk")
    assert "as keeper, gives Wren Lute" in (await market.say("ann", "/give Lute")).in_chat()
    assert "gives Osk 2 gp" in (await market.say("ann", "/gm give 2 gp to bob")).in_chat()
    await market.say("ann", "/gm take rope from Osk")
    assert (await carried(market)).text.endswith("Osk: 2 gp 5 sp")


async def test_the_keeper_takes_a_secret_thing_in_secret(market, model):
    model.rules(attempt(do("gain", item="poison vial")))
    await market.say("bob", "/whisper I pocket something")
    heard = await market.say("ann", "/gm take poison vial from Osk")
    assert "poison vial" in heard.by_dm("bob") and "vial" not in market.heard.in_chat()


async def test_a_players_purchase_is_for_the_referee_to_rule_on(market, model):
    assert "does not have 6 sp" in await refused(market, "bob", "/buy a ship for 6 sp")
    await market.say("ann", "/away")
    model.rules(attempt("He laughs."))
    await market.say("bob", "/buy a ship for 1 cp")
    assert "I buy a ship for 1 cp" in model.shown("ruling")
    assert "ship" not in await carried(market)


async def test_a_companion_can_be_handed_things_and_the_referee_hears_of_a_use(market, model):
    await market.say("ann", "/give torch to Mule")
    assert "in the story" in await refused(market, "ann", "/give torch to Pedlar")
    await market.say("ann", "/use torch")
    await market.say("ann", "I look about")
    assert 'wren uses "torches"' in model.shown("ruling")
    assert 'Carries: "Saddlebags, torches"' in model.shown("ruling")


async def test_a_rewind_to_before_someone_joined_copies_nothing(open_club, model):
    club = await open_club(model)
    for who, command in [("ann", "/newgame market"), ("ann", "/save one"), ("bob", "/join")]:
        await club.say(who, command)
    await club.say("ann", "/give 3 torches to Osk")
    await club.say("bob", "/give 5 sp to Wren")
    await club.say("ann", "/load one")
    assert (await carried(club)).text.endswith("Wren: 1 gp, torches ×3\n- Osk: 5 sp, Hempen rope")


async def test_swapping_characters_neither_loses_things_nor_makes_more(market):
    await market.say("cyd", "/join")
    await market.say("ann", "/gm give key, 2 gp to cyd")
    await market.say("ann", "/save one")
    await market.say("cyd", "/join Vex")
    assert "Vex: 2 gp, Brass key" in await carried(market)
    await market.say("ann", "/load one")
    assert (await carried(market)).text.endswith("Vex: 2 gp, Brass key")
    assert "The vault" in await market.status()
    for command in ("/give 5 sp to Wren", "/join Moth", "/join Osk"):
        assert not await refused(market, "bob", command)
    assert "Wren: 1 gp 5 sp, torches ×3\n- Osk: Hempen rope" in await carried(market)


async def test_what_a_story_starts_the_party_with_follows_whoever_is_played(dry_club):
    for command in ("/character new Ida", "/give 3 coins, hat", "/newgame cyberpunk", "/join Ida"):
        await dry_club.say("ann", command)
    assert "Ida: 50 scrip 3 coins, hat, Diving torch, The receipt" in await carried(dry_club)
    await dry_club.say("ann", "/join Big Sunday")
    only = "**Carried**\n- Big Sunday: 50 scrip, Diving knife, Diving torch, The receipt"
    assert (await carried(dry_club)).text == only


async def test_a_party_that_has_split_in_the_open_neither_shares_nor_hands_over(market, model):
    model.rules(attempt("Off he goes.", do("go", place="lane", who=["osk"])))
    assert "The lane" in await market.say("bob", "I slip off")
    assert "somewhere else" in await refused(market, "bob", "/give rope to Wren")
    assert "somewhere else" in await refused(market, "ann", "/give torch to Osk")
    await market.say("ann", "Buy the key")
    assert "Brass key" not in await carried(market)


# From the Referee


async def test_a_purchase_lands_once_is_shown_by_name_and_rewinds(market, model):
    model.rules(
        attempt("Done.", lose("silver", 3), gain("oil_flask", 2), do("equip", item="torch"))
    )
    heard = await market.say("ann", "I buy oil")
    assert "Wren: torches (equipped), + oil flask ×2, 1 gp → 7 sp" in heard
    assert "7 sp, torches ×3 (equipped), oil flask ×2" in model.shown("narrator")
    await market.say("ann", "/retry")
    assert "Wren: 7 sp" in await carried(market)
    await market.say("ann", "/undo")
    assert "Wren: 1 gp, torches ×3\n" in await carried(market)


@pytest.mark.parametrize("field", ["to", "who"])
async def test_a_gift_names_its_taker_in_either_schemas_way(market, model, field):
    model.rules(attempt(do("give", item="torch", count=1, **{field: "osk"})))
    await market.say("ann", "I hand Osk a torch")
    assert "Wren: 1 gp, torches ×2\n" in await carried(market)


FORBIDDEN = [
    ([gain("Horse"), lose("gp", 2)], "does not have 2 gp"),
    ([lose("gp"), lose("cp")], "does not have 1 cp"),
    ([lose("gp", 2) | {"up_to": True}], "does not have 2 gp"),
    ([lose("rope")], "does not have Hempen rope"),
    ([do("give", item="torch", count=4, to="osk")], "does not have torches"),
    ([do("give", item="torch", count=1, to="pedlar")], "no character"),
    ([gain("gold", 1_000_000)], "at most 5000 gp"),
    ([gain("5000 gp", 5000), gain("pp")], "at most 5000 gp"),
    ([gain("gold bars", 1_000_000)], "at most 100"),
    ([gain("the brass key")], "only by the seed"),
    ([do("create_variable", name="Party silver", meaning="", type="number")], "use gain"),
    ([do("create_variable", name="Torches", meaning="", type="number")], "use gain"),
    ([do("create_variable", name="starting_gear", meaning="", type="list")], "use gain"),
    ([do("create_variable", name="随身物品", meaning="", type="list")], "use gain"),
]


async def test_what_the_referee_may_not_do_is_sent_back(market, model):
    before = (await carried(market)).text
    for effects, cause in FORBIDDEN:
        model.will("ruling", *[{"actions": [attempt(*effects)]}] * 2)
        assert "changed nothing" in await market.say("ann", "I try it")
        assert cause in model.shown("ruling")
    assert (await carried(market)).text == before


async def test_a_seed_that_counts_gold_in_a_variable_gets_no_second_purse(club, model):
    model.rules(attempt(gain("gold", 3)))
    model.rules(attempt(do("adjust", variable="gold", by=3)))
    assert "Gold 10 → 13" in await club.say("ann", "I sell my hat")


async def test_two_outcomes_of_one_round_cannot_spend_the_same_coin(open_club, model):
    club = await sit_down(await open_club(model, round_quiet=60))
    model.rules(attempt(lose("gp"), gain("Hat")), attempt(lose("gp", who="wren"), gain("Boots")))
    first = asyncio.create_task(club.say("ann", "I buy a hat"))
    await asyncio.gather(first, club.say("bob", "I buy boots with her coin"))
    assert "changed nothing" in club.heard
    assert "Wren: torches ×3, Hat\n- Osk: 5 sp, Hempen rope" in await carried(club)


async def test_nothing_is_handed_away_from_under_a_failure(open_club, model):
    club = await open_club(model)
    await club.say("ann", "/rules coc7")
    await club.say("ann", ".st luck50 侦查20")
    await club.say("ann", "/give $5")
    await club.say("ann", "/newgame crypt")
    model.rules(checked(outcome("Fine."), outcome("Robbed.", lose("$", 5)), skill="spot_hidden"))
    club.rolls(30)
    await club.say("ann", "I watch the crowd")
    assert "dice are down" in await refused(club, "ann", "/pay $5")
    assert "5 dollars → none" in await club.press("ann", "Keep the roll")


async def test_an_items_name_passes_the_screen_and_is_not_paid_for_if_it_fails(market, model):
    ruling = {"actions": [attempt("He nods.", lose("sp"), gain("clipped penny"))]}
    model.will("ruling", ruling, ruling)
    heard = await market.say("ann", "I buy a keepsake")
    assert "clipped" not in heard.text + model.shown("narrator")
    assert "Wren: 1 gp, torches ×3\n" in await carried(market)


async def test_a_player_cannot_unlock_a_tell_by_naming_an_item(market, model):
    await market.say("ann", "/give clipped hedge")
    model.will("ruling", *[{"actions": [attempt("The money is clipped.")]}] * 2)
    await market.say("ann", "I look")
    assert "money is clipped" not in model.shown("narrator")


@pytest.mark.parametrize(("cause", "dice"), [("torch", 2), ("rope", 1)])
async def test_what_one_carries_can_give_an_edge(market, model, cause, dice):
    edge = [{"cause": cause, "by": 1}]
    model.rules(checked(outcome("Seen."), outcome("Dark."), skill="perception", edge=edge))
    market.rolls(3, 15)
    await market.say("ann", "I peer in")
    assert len(market.dice.next) == 2 - dice


async def test_prompts_name_only_so_many_items_but_always_the_one_in_use(market, model):
    for n in range(10):
        await market.say("ann", "/give " + ", ".join(f"relic{n}x{m}" for m in range(19)))
    await market.say("ann", "I light a torch")
    assert model.shown("ruling").count("relic") < 40 > 2 * model.shown("narrator").count("relic")
    assert "torches ×3" in model.shown("ruling")
    assert (await carried(market)).text.count("relic") == 190
    assert "200 different" in await refused(market, "ann", "/give " + ",".join("abcdefghijk"))


async def test_a_small_model_can_buy_too(open_club, model):
    club = await sit_down(await open_club(model, small_model=True))
    model.rules({"beat": ["Done."], "effects": [lose("gp", who="wren"), gain("Hat", who="wren")]})
    assert "+ Hat, 1 gp → none" in await club.say("ann", "I buy a hat")
    assert '"lose"' in str(model.asked("ruling")[-1].schema).replace("'", '"')


# In private


async def test_what_is_got_and_spent_in_a_whisper_stays_private_until_it_is_shown(market, model):
    model.rules(attempt("Done.", lose("sp", 4), gain("Stiletto"), gain("Garnet")))
    heard = await market.say("bob", "/whisper I buy a blade", DM)
    assert "+ Stiletto, + Garnet, 5 sp → 1 sp" in heard.by_dm("bob")
    await market.restart()
    model.rules(attempt("A tip.", gain("sp", who="osk")))
    await market.say("ann", "I wait")
    for command in ("/inventory", "/status", "/sheet"):
        await market.say("bob", command)
    assert "Osk: 6 sp, Hempen rope" in await carried(market, "ann")
    assert "Osk: 2 sp, Hempen rope, Stiletto, Garnet" in (await carried(market, "bob")).by_dm("bob")
    assert "unknown to the others: Stiletto" in model.shown("ruling")
    public = market.heard.in_chat().text + market.heard.by_dm("ann").text
    assert "Stiletto" not in public + model.asked("narrator")[-1].prompt

    await market.say("bob", "/equip stiletto")
    assert "Osk: 6 sp, Hempen rope, Stiletto (equipped)" in await carried(market)
    assert "Osk: 2 sp" in (await market.say("bob", "/inventory show")).in_chat()


async def test_a_gift_by_dm_is_between_the_two(market):
    await market.say("cyd", "/join")
    heard = await market.say("bob", "/give 2 sp to cyd", DM)
    assert "gives 2 sp" in heard.by_dm("cyd")
    assert not heard.in_chat()
    assert "Osk: 5 sp" in await carried(market, "ann")
    assert "cyd: 2 sp" in (await carried(market, "cyd")).by_dm("cyd")


async def test_nothing_is_handed_to_someone_who_is_elsewhere(market):
    await market.say("ann", "/gm split Osk")
    assert "somewhere else" in await refused(market, "ann", "/give torch to Osk")
    assert "somewhere else" in await refused(market, "bob", "/give rope to Wren")


# From a seed, with no model


async def test_a_price_closes_a_move_until_the_party_can_pay_and_a_key_opens_a_door(open_club):
    club = await open_club()
    assert "Buy the key" not in await club.say("ann", "/newgame market")
    await club.say("bob", "/join")
    heard = await club.say("bob", "Buy the key")
    assert "Wren: 1 gp → 3 sp" in heard
    assert "+ Brass key, 5 sp → none" in heard
    assert "A way opens: The vault" in heard
    assert "story needs" in await refused(club, "bob", "/drop key")
    await club.say("bob", "/leave")
    assert "The vault" in await club.say("ann", "Go to the vault")


async def test_a_failure_takes_what_there_is(open_club):
    club = await open_club()
    await club.say("ann", "/newgame market")
    club.rolls(2)
    assert "Wren: 1 gp → none" in await club.say("ann", "Juggle for the crowd")


async def test_what_comes_from_outside_opens_no_lock_and_leaves_with_its_player(shop):
    await shop.say("bob", "/character new Vex")
    await shop.say("bob", "/give Brass key, 9 gp")
    await shop.say("ann", "/newgame market")
    await shop.say("bob", "/join Vex")
    assert "Vex: 9 gp, Brass key" in await carried(shop)
    await shop.say("bob", "/leave")
    await shop.say("ann", "Buy the key")
    assert "vault" not in await shop.status()


async def test_a_forgotten_players_name_leaves_the_things_too(market):
    await market.say("cyd", "/join", name="Cydney")
    await market.say("ann", "/give Cydney's diary")
    await market.say("cyd", "/forgetme", name="Cydney")
    await market.press("cyd", market.heard.buttons[0])
    assert "diary" in (shown := await carried(market))
    assert "Cydney" not in shown


async def test_a_first_name_is_enough_unless_two_share_it(dry_club):
    await dry_club.say("ann", "/give 2 torches")
    await dry_club.say("bob", "/character new Randal the Bold")
    assert "to Randal the Bold" in await dry_club.say("ann", "/give torch to randal")
    await dry_club.say("cyd", "/character new Randal the Meek")
    assert await refused(dry_club, "ann", "/give torch to randal")
    assert "torch" in await carried(dry_club, "ann")


async def test_a_ready_made_character_with_no_description_is_listed_by_name_alone(dry_club):
    for text in ("/seeds market", "/newgame market", "/character"):
        lines = (await dry_club.say("ann", text)).text.splitlines()
        assert any("Osk" in line for line in lines)
        assert not any(line.rstrip().endswith(":") for line in lines if "Osk" in line)
    assert "at any time." in await dry_club.say("ann", "/newgame manor", "next door")


async def test_a_name_with_a_comma_is_listed_as_one_thing_and_can_be_typed_so(dry_club):
    await dry_club.say("ann", '/give "Crossbow, Light", rope')
    assert "“Crossbow, Light”, rope" in await carried(dry_club, "ann")
    await dry_club.say("ann", "/drop “Crossbow, Light”")
    assert "Crossbow" not in await carried(dry_club, "ann")
