"""The three kinds of file."""

from tests.logs.reading import file_in, lines_of, logged, page_of, paragraphs_of

TRICKY = '<script>alert(1)</script> **not bold** & <img src="x"> {{ 7*7 }} [a](http://b.example)'


async def test_peoples_words_stay_text_in_every_format(dry_club):
    club = dry_club
    await club.say("ann", "/log start </title><i>../x")
    await club.say("bob", f"{TRICKY}\uffff\n[00:00] <ann> forged", name='"><u>bob')
    await club.say("bob", "/roll 1d6 # <u>x</u> [a](b)", name='"><u>bob')

    text = file_in(await club.say("ann", "/log export"))
    assert text.name == "title-i-x.txt"
    assert len(lines_of(text.data)) == 2 and TRICKY in text.data.decode()

    page = page_of(await club.press("bob", "As a web page"))
    assert not page.xpath("//script | //img | //a | //i | //u")
    assert page.findtext(".//title") == "</title><i>../x"
    assert page.find_class("talk")[0].findtext("p").startswith(TRICKY)
    assert "<u>x</u> [a](b)" in page.find_class("roll")[0].text_content()

    assert any(TRICKY in each.text for each in paragraphs_of(await club.press("bob", "For Word")))


async def test_a_document_has_a_colour_for_each_speaker_and_the_dice_as_they_fell(taped):
    for who in ("ann", "bob", "ann"):
        await taped.say(who, "Hello")
    taped.rolls(1, 6)
    await taped.say("bob", "/roll 2d6kh1")

    *_, first, second, third, roll, _ = paragraphs_of(await taped.say("ann", "/log export docx"))
    ann, bob, ann_again = (each.runs[-1].font.color.rgb for each in (first, second, third))
    assert ann == ann_again != bob
    assert [run.text for run in roll.runs if run.font.strike] == ["1"]
    assert "~1~" in (await logged(taped))[-1]


async def test_table_talk_can_be_left_out(taped):
    for text in ("// brb", "((afk))", "ooc pizza", "(back)", "（来了", "(quietly) I knock"):
        await taped.say("bob", text)

    assert len(await logged(taped)) == 6
    pressed = lines_of(file_in(await taped.press("ann", "Without table talk")).data)
    assert pressed == ["<bob> (quietly) I knock"]
    for how in ("clean", "Night text clean", "talk:no"):
        assert await logged(taped, how) == pressed


async def test_the_operators_blocked_words_are_masked(open_club):
    club = await open_club(blocked_words=["darn"])
    await club.say("ann", "/log start darn")
    await club.say("bob", "Darn it", name="darn")
    file = file_in(await club.say("ann", "/log export html"))
    assert "darn" not in (file.name + file.data.decode()).lower()
