"""Secrets, recall and lore, in scripts without spaces and in languages that inflect."""

from typing import NamedTuple

import pytest
import yaml

from core.delivery.word_filter import masker
from core.messages.words import sentences
from core.pictures.fonts import Fonts, NoGlyph
from core.recall import mentions, postings
from tests.doubles.rulings import attempt


class Tongue(NamedTuple):
    secret: str
    tells: list[str]
    leaks: list[str]  # Each has a tell in another form. The last has none, and copies the secret.
    harmless: list[str]
    key: str
    naming_it: str
    not_naming_it: str
    fact: str
    question: str  # It shares no whole word with the fact.
    story: str


TONGUES = {
    "es": Tongue(
        "La señora Grey puso dedalera en el té del viejo amo aquella noche.",
        ["dedalera", "envenenar", "Grey + taza"],
        [
            "Hay dedaleras secas en el cajón.",
            "Alguien lo envenenó.",
            "Grey lavó las tazas.",
            "Algo cayó en el té del viejo amo aquella noche.",
        ],
        ["Hay un dedal en la mesa.", "El venado huye.", "Grey mira la ventana.", "Sirven el té."],
        "faro",
        "Miro los faros",
        "Enciendo el farol",
        "Marta escondió las llaves bajo el pozo.",
        "¿Dónde quedó la llave?",
        "La señora Grey cruza el salón. En la puerta pone «No pasar». Nadie responde.",
    ),
    "ru": Tongue(
        "Экономка подсыпала наперстянку в вечерний чай старого хозяина дома.",
        ["наперстянка", "яд", "отравить", "Иван + отец"],
        [
            "Пахнет наперстянкой.",
            "Чашка вымазана ядом.",
            "Он был отравлен.",
            "Ивану не хватает отца.",
            "Что-то попало в вечерний чай старого хозяина дома.",
        ],
        ["На столе лежит напёрсток.", "У стены лежит ядро.", "Отряд ушёл.", "Иван пьёт чай."],
        "колодец",
        "Я стою у колодца",
        "Я беру колоду карт",
        "Марта спрятала ключи под лестницей.",
        "Что стало с ключом?",
        "Экономка пересекает холл. На двери написано: «Не входить». Никто не отвечает.",
    ),
    "ja": Tongue(
        "家政婦はあの夜、主人の紅茶にジギタリスを入れた。",
        ["ジギタリス", "毒殺する", "盗む", "ふたご"],
        [
            "これはジギタリスの葉だ。",
            "主人は毒殺された。",
            "誰かが遺言を盗んだ。",
            "あのふたごはよく似ている。",
            "家政婦はあの夜、主人の紅茶に触れた。",
        ],
        ["庭にリスがいる。", "気の毒な話だ。", "盗賊の噂がある。", "家政婦は紅茶を入れた。"],
        "ランプ",
        "古いランプをつける",
        "ライトをつける",
        "マルタはペンダントをかくした。",
        "ペンダントはどこ？",
        "家政婦が広間を横切る。扉には「立入禁止」とある。返事はない。",
    ),
    "ko": Tongue(
        "가정부가 그날 밤 주인의 홍차에 디기탈리스를 몰래 넣었다.",
        ["디기탈리스", "독", "살해하다", "훔치다"],
        [
            "디기탈리스가 자라고 있다.",
            "찻잔에 독이 묻어 있다.",
            "주인은 살해당했습니다.",
            "누군가 유언장을 훔쳤다.",
            "가정부가 그날 밤 주인의 홍차에 손을 댔다.",
        ],
        ["독수리가 난다.", "그는 독서를 한다.", "감독이 왔다.", "가정부가 홍차를 따른다."],
        "등대",
        "등대에서 기다린다",
        "등불을 켠다",
        "마르타가 열쇠를 숨겼다.",
        "열쇠는 어디에?",
        "가정부가 홀을 가로지른다. 문에는 “출입 금지”라고 적혀 있다. 대답이 없다.",
    ),
    "th": Tongue(
        "แม่บ้านแอบใส่ยาพิษลงในน้ำชาของเจ้านายเมื่อคืนวันอังคาร",
        ["ยาพิษ", "ฝาแฝด", "แม่บ้าน + ฆ่า"],
        [
            "ในถ้วยมียาพิษอยู่",
            "เขามีพี่ชายฝาแฝด",
            "แม่บ้านเป็นคนฆ่าเขา",
            "มีบางอย่างตกลงในน้ำชาของเจ้านายเมื่อคืนวันอังคาร",
        ],
        ["ห้องนี้พิเศษมาก", "ฝาหม้อเปิดอยู่", "แม่บ้านรินน้ำชา", "ทางเดินยาวและมืด"],
        "ป่า",
        "ฉันเดินเข้าป่าไป",
        "ฉันไปหาป้า",
        "มาร์ทาซ่อนกุญแจไว้ใต้บันได",
        "กุญแจอยู่ที่ไหน",
        "แม่บ้านเดินข้ามห้องโถง บนประตูเขียนว่า “ห้ามเข้า” ไม่มีใครตอบ",
    ),
}
LORE = "Ships have been lost there."


@pytest.fixture(params=TONGUES)
def lang(request):
    return request.param


@pytest.fixture
def tongue(lang):
    return TONGUES[lang]


@pytest.fixture
async def table(open_club, model, tmp_path, lang, tongue):
    """An English seed. The model gives its secret's tells, and its lore's key, in the language."""
    front = {
        "secrets": {"poison": {"text": "Grey put foxglove in the tea.", "tells": ["foxglove"]}},
        "lore": {"wrecks": {"text": LORE, "keys": ["landmark"], "recall": False}},
        "npcs": {"grey": {"name": "Grey"}},
    }
    (tmp_path / "inn.md").write_text(f"---\n{yaml.safe_dump(front)}---\n## Opening\n\nDusk.\n")
    model.will("preparation", {"listed": [{"text": tongue.secret, "tells": tongue.tells}]})
    model.will("keys", {"keys": [{"key": "landmark", "words": [tongue.key]}]})
    club = await open_club(model, seeds=tmp_path)
    await club.say("ann", f"/newgame inn lang:{lang}")
    return club


async def test_a_leak_is_stopped_in_any_form_and_harmless_text_passes(table, model, tongue):
    for leak, harmless in zip(tongue.leaks, [*tongue.harmless, "Dusk."], strict=False):
        model.always["ruling"] = {"actions": [attempt(harmless, leak)]}
        await table.say("ann", "I look")
        brief = model.asked("narrator")[-1].prompt
        assert harmless in brief and leak not in brief and leak not in table.heard


async def test_a_lore_key_is_found_in_another_form_and_not_in_another_word(table, model, tongue):
    await table.say("ann", tongue.not_naming_it)
    assert LORE not in model.shown("ruling")
    await table.say("ann", tongue.naming_it)
    assert LORE in model.asked("ruling")[-1].prompt


async def test_recall_finds_another_form_and_still_does_in_a_copy(table, model, tongue, open_club):
    model.will("narrator", tongue.fact)
    await table.say("ann", "I look")
    await table.say("bob", "/join")
    await table.say("bob", "/forgetme")
    await table.press("bob", table.heard.buttons[0])  # Which writes the index anew.
    exported = (await table.say("ann", "/export game"))[-1].file
    await table.__aexit__()

    club = await open_club()
    await club.say("ann", "/import", chat="other", id="import", file=exported)
    for chat in ("table", "other"):
        assert tongue.fact in await club.say("ann", f"/ask {tongue.question}", chat, id="ask")


async def test_the_speech_guard_cuts_only_a_labelled_line(table, model, tongue):
    """Nor does the limit on length cut a story of the usual size."""
    story = " ".join([tongue.story, *tongue.harmless, *tongue.leaks, tongue.secret])
    model.will("narrator", story)
    assert story in await table.say("ann", "I look")

    model.will("narrator", f"{tongue.story}\nGrey: “{tongue.fact}”")
    heard = await table.say("ann", "I look")
    assert tongue.story in heard and tongue.fact not in heard


@pytest.mark.parametrize(
    ("text", "released", "question"),
    [
        ("Ключи лежат там.", "ключи лежат там", "где ключи"),
        ("Las llaves.", "las llave", "llaves"),
        ("ペンダント、発見。", "ペンダント 発 見 発見", "ペンダント"),
        ("กุญแจ", "ก ญแจ", "กุญแจ"),
    ],
)
async def test_what_the_release_indexed_is_still_found(
    tmp_path, open_club, monkeypatch, text, released, question
):
    (tmp_path / "inn.md").write_text(f"## Opening\n\n{text}\n", "utf-8")
    club = await open_club(seeds=tmp_path)
    with monkeypatch.context() as as_released:
        as_released.setattr(postings, "terms", lambda *_: released.split())
        await club.say("ann", "/newgame inn lang:es")
    assert text in await club.say("ann", f"/ask {question}")


async def test_with_no_model_a_keyword_is_understood_in_another_form(open_club, tmp_path):
    move = "{label: Осмотреться, keywords: [колодец], success: {text: Там темно.}}"
    seed = f"---\nmoves:\n  well: {move}\n---\n## Opening\n\nВы во дворе.\n"
    (tmp_path / "yard.md").write_text(seed, "utf-8")
    club = await open_club(seeds=tmp_path)
    await club.say("ann", "/newgame yard")
    assert "Там темно." in await club.say("ann", "Иду к колодцу")


@pytest.mark.parametrize(
    ("lang", "text", "key", "found"),
    [
        ("uk", "Він отруєний отрутою", "отрута", True),
        ("ru", "Я у замка", "замок", True),
        ("de", "Ich sehe die Türme", "Turm", True),
        ("tr", "İSTANBUL'a gidiyorum", "istanbul", True),
        ("hi", "चाबियाँ कहाँ हैं", "चाबी", True),
        ("hi", "मेरा काम", "कीमा", False),
        ("ar", "أين المِفتاح؟", "مفتاح", True),
        ("ko", "종을 친다", "종이", False),
        ("ko", "비밀통로를 찾는다", "비밀 통로", True),
        ("ja", "毒が盛られた", "毒を盛る", True),
        ("ja", "赤い花", "赤ちゃん", False),
        ("sw", "Nina ufunguo", "ufunguo", True),
        ("en", "Я у колодца", "колодец", True),
    ],
)
def test_keys_in_other_languages(lang, text, key, found):
    assert mentions(text, key, lang) is found


@pytest.mark.parametrize(
    "pair", [("«Беги!»", " Он бежит."), ("दरवाज़ा खुला।", " कोई नहीं।"), ("من هناك؟", " لا أحد.")]
)
def test_a_sentence_ends_at_its_own_scripts_mark(pair):
    assert sentences("".join(pair)) == list(pair)


@pytest.mark.parametrize(
    ("blocked", "text", "shown"),
    [
        ("ano", "El ano del piano, anoñar", "El ■■■ del piano, anoñar"),
        ("хер", "Парикмахер, херня", "Парикмахер, ■■■ня"),
        ("바보", "바보야", "■■■야"),
        ("ばか", "Aばかだ", "A■■■だ"),
        ("โง่", "คนโง่มาก", "คน■■■มาก"),
    ],
)
def test_the_word_filter_knows_where_a_word_begins(blocked, text, shown):
    assert masker([blocked])(text) == shown


@pytest.mark.parametrize("letter", "بשक")
def test_a_script_that_would_be_drawn_wrongly_is_not_drawn(letter):
    with pytest.raises(NoGlyph):
        Fonts().find(letter, "sans", chinese=False)
