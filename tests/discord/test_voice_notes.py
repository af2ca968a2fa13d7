from tests.doubles.rulings import attempt, go
from tests.doubles.transcriptions import recording

VOICE_MESSAGE = 1 << 13


async def speak(server, member, channel, words, seconds=3.4):
    """simcord's members cannot record, so this makes the message that Discord would."""
    backend = server.env.backend
    (sound,) = backend.store_attachments(channel.id, [("voice-message.ogg", recording(words))])
    sound |= {"duration_secs": seconds, "waveform": "AAAA"}
    backend.create_message(channel.id, member.id, attachments=[sound], flags=VOICE_MESSAGE)
    await server.env.settle()


async def test_a_voice_message_is_an_action_in_a_channel_and_by_dm(open_server, model, ear):
    async with open_server(model, transcription=ear.settings()) as server:
        ann, bob, table = server.ann, server.bob, server.table
        await ann.slash(table, "newgame", seed="manor")
        await speak(server, ann, table, "Before anyone agreed")
        await ann.slash(table, "voice", state="on")
        await speak(server, ann, table, "On and on", seconds=90.2)
        assert "91 seconds long" in server.seen() and not ear.requests

        model.will("narrator", "The bell clangs.")
        await speak(server, ann, table, "I ring the bell")
        assert "🎙 **ann**: I ring the bell" in server.seen() and "clangs" in server.seen()

        await bob.slash(table, "join")
        model.rules(attempt(go("study")))
        await bob.slash(table, "whisper", text="I slip into the study")
        await speak(server, bob, bob.user.dm_channel, "I pocket the snuffbox")
        assert "snuffbox" in server.dms(bob) and "snuffbox" not in server.seen(ann)
