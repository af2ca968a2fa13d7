"""A whole evening of Call of Cthulhu, in Chinese, with a human keeper and no model."""

import pytest

from tests.doubles.club import DM
from tests.logs.reading import file_in, lines_of, page_of

NAMES = {"kp": "老周", "lin": "小林", "wang": "阿王"}


@pytest.mark.parametrize("at_a_blank_table", [False, True])
async def test_an_evening_from_log_new_to_the_exported_page(open_club, at_a_blank_table):
    club = await open_club(lang="zh")

    async def say(who, text, *dice, chat="table", id=None):
        club.rolls(*dice)
        heard = await club.say(who, text, chat, id, NAMES[who], addressed=False, in_sight=True)
        assert not heard.of("error"), heard.text
        return heard

    await say("lin", "今晚几点开？")
    assert "正在被记录" in (await say("kp", ".log new 雾港疑云")).in_chat()
    await say("kp", ".nn 守秘人")
    await say("lin", ".nn 林晚秋")
    await say("lin", ".st 侦查60 图书馆70 理智55 体质50 体型60 幸运40")
    await say("wang", ".nn 王铁山")
    await say("wang", ".st 斗殴65 聆听40 理智45 体质70 体型70")
    if at_a_blank_table:
        assert "空白桌" in await say("kp", "/newgame 空白 coc7")
        await say("lin", "/join")
        await say("wang", "/join")

    assert not await say("kp", "1926 年深秋，雾港。\n灯塔已经三夜没有亮了。")
    assert not await say("lin", "“门没锁。”我举起提灯，查看门框。")
    await say("lin", ".ra 侦查", 12)
    await say("wang", "（我去拿个外卖")
    assert (await say("kp", ".rh 1d100 楼上的东西", 87)).by_dm("kp")
    await say("kp", ".r 1d6 私下看看", 4, chat=DM)
    await say("kp", "门框上有三道抓痕，是从里面留下的。")

    await say("kp", ".log off")
    await say("wang", "外卖到了，休息十分钟")
    await club.restart()
    await say("kp", ".log on")

    await say("wang", "我一脚踹开阁楼的们。", id="typo")
    await club.edit("wang", "typo", "我一脚踹开阁楼的门。")
    await say("lin", "发错群了", id="stray")
    await club.delete("stray")
    await say("kp", "守塔人吊在透镜前，还在缓缓转动。请过理智检定。")
    await say("lin", ".sc 1/1d6", 80, 3)
    await say("wang", ".ra 斗殴", 70)
    await say("wang", ".st hp-2")
    await say("kp", "雾里传来第二个人的脚步声。今天先到这里。")
    await say("lin", "// 辛苦 KP！")

    file = file_in(await say("kp", ".log end"))
    await say("lin", "下周见")
    assert file.name == "雾港疑云.txt"
    lines = [line for line in lines_of(file.data) if not line.startswith("·")]
    assert [line.partition(" · ")[0] for line in lines] == [
        "<守秘人> 1926 年深秋，雾港。\n        灯塔已经三夜没有亮了。",
        "<林晚秋> “门没锁。”我举起提灯，查看门框。",
        "🎲 ✅ 林晚秋",
        "<王铁山·场外> （我去拿个外卖",
        "<守秘人> 门框上有三道抓痕，是从里面留下的。",
        "<王铁山> 我一脚踹开阁楼的门。",
        "<守秘人> 守塔人吊在透镜前，还在缓缓转动。请过理智检定。",
        "🎲 林晚秋",
        "🎲 ❌ 王铁山",
        "<守秘人> 雾里传来第二个人的脚步声。今天先到这里。",
        "<林晚秋·场外> // 辛苦 KP！",
    ]
    assert "极难成功" in lines[2] and "52" in lines[7]
    assert "14 → 12" in file.data.decode()
    assert "雾港疑云" in await say("wang", ".log list")

    page = page_of(await say("lin", ".log get 雾港疑云 html 无场外"))
    assert (page.get("lang"), page.findtext(".//h1")) == ("zh", "雾港疑云")
    voices = {(each.findtext("b"), each.get("style")) for each in page.find_class("talk")}
    assert len(voices) == len({colour for _, colour in voices}) == 3
    assert len(page.find_class("roll")) == 3
    assert "林晚秋（小林）" in page.text_content()
    for left_out in ("几点开", "外卖", "辛苦", "楼上的东西", "私下", "发错群", "下周见"):
        assert left_out not in page.text_content()
