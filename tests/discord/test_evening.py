"""Four investigators and a human keeper play an evening of Call of Cthulhu."""

from tests.discord.server import Server, words_of
from tests.doubles.rulings import attempt, checked, do, go, outcome, reveal, talk


async def test_an_evening_at_the_vestry(settings, model):
    async with Server(settings(model, round_quiet=3600)) as server:
        kay, table, dice = server.member("kay"), server.table, server.dice
        ann, bob, cat, dan = server.ann, server.bob, server.member("cat"), server.member("dan")
        onlooker = server.member("eve")

        def channel():
            return server.seen(onlooker)

        async def gm(action, text=""):
            await kay.user.slash("gm", action=action, text=text)

        # Kay only keeps. Cat's DMs turn out to be closed, as soon as she joins.
        await kay.slash(table, "newgame", seed="vestry")
        await kay.slash(table, "leave")
        server.close_dms(cat)
        for player, name in ((ann, "Ada"), (bob, "Ben"), (cat, "Cora"), (dan, "Dev")):
            await player.slash(table, "join", character=name)
        assert "cat, I have a private message for you" in channel()
        await kay.slash(table, "secrets")
        assert "third coffin" in server.dms(kay)

        # All four act, around some chatter, and Bob thinks again. One ruling answers them.
        model.rules(
            checked(outcome(reveal("bell")), outcome("Only dust."), skill="spot_hidden"),
            attempt("Ben lights a candle.", do("adjust", variable="candles", by=-1)),
            attempt("The register ends on Friday."),
            checked(outcome("He is afraid."), skill="psychology", hidden=True),
        )
        model.will("narrator", "Ada finds a wire, Ben a match, Cora a gap and Dev a blank face.")
        dice.next += [44, 17]
        await bob.send(table, "I kick the door")
        await ann.send(table, "I search the bell chamber")
        await onlooker.send(table, "go left!")
        await dan.send(table, "// brb, pizza")
        await bob.send(table, "No, I light a candle")
        await cat.send(table, "I read the register")
        assert not model.asked("ruling")
        await dan.send(table, "I watch the verger's face")
        (ruling,) = model.asked("ruling")
        assert all(name in ruling.prompt for name in ("Ada", "Ben", "Cora", "Dev"))
        assert not [said for said in ("kick", "pizza", "go left") if said in ruling.prompt]

        # Ada has missed by 4, and buys it back. Only the keeper sees Dev's roll.
        assert not model.asked("narrator")
        await server.press(ann, "4")
        assert "buried wire" in channel()
        assert "46" in await sheet_of(server, ann)
        assert "17" in server.dms(kay)
        assert "17" not in channel().text + server.dms(dan).text

        # Cora and Dev go below, and play by DM. What Cora missed waits until she opens hers.
        await gm("split", "Cora and Dev")
        model.rules(attempt(go("crypt"), reveal("rector")))
        model.will("narrator", "Something breathes among the lead.")
        await dan.send_dm("We take the stairs down")
        assert "third coffin" in server.dms(dan)
        assert "breathes" not in server.dms(cat)
        server.mend()
        await cat.user.slash("status")
        assert "Something breathes" in server.dms(cat)

        # Upstairs knows none of it. The keeper now approves, and rewrites a line.
        await gm("mode", "approve")
        model.rules(talk(verger="Denies it"), attempt(do("affect", rule="damage", amount="3")))
        model.will("narrator", "A draft with a ghost in it.")
        model.will("voice", "I never touched it.")
        await ann.send(table, "Verger, who laid this?")
        await bob.send(table, "I result on it")
        await server.press(kay.user, "Accept", kay.user.dm_channel)
        assert "with a ghost" in server.dms(kay)
        await gm("edit", "It bites into Ben's palms.")
        assert "It bites into Ben's palms." in channel()
        assert "I never touched it." in channel()
        for unseen in ("ghost", "breathes", "third coffin"):
            assert unseen not in channel().text + server.dms(ann).text + server.dms(bob).text
        assert "breathes" not in model.asked("narrator")[-1].prompt + model.shown("voice")

        # That was too harsh. Bob cannot take it back, but the keeper can.
        assert "10/13" in await sheet_of(server, bob)
        await bob.slash(table, "undo")
        assert "10/13" in await sheet_of(server, bob)
        await kay.slash(table, "undo")
        assert "13/13" in await sheet_of(server, bob)

        # The two come back, and Dev tells the rest.
        await gm("rejoin", "Cora Dev")
        await dan.slash(table, "share", clue="rector")
        assert "third coffin" in channel()
        server.check_manners()


async def sheet_of(server, player):
    await player.slash(server.table, "sheet")
    return words_of(server.seen(player)[-1])
