"""Avrae's commands, each as ours. The dot words among them choose fifth-edition rules."""

import re

from core.commands.habits.phrasebook import Phrasebook
from core.locales import Refusal

_REST = r"(?: (.*))?"
_GAME = r"(?:g|game) "
_INIT = r"(?:i|init|initiative) "
_COUNTER = r'(?:cc|customcounter) ("[^"]+"|\S+)'
_PLAIN = r"([^-]*)"  # With none of its flags.

COMMANDS = Phrasebook(
    {
        r"(?:r|roll)": "/roll 1d20",
        r"(?:r|roll) (.*)": r"/roll \1",
        r"2(?: \+?(\d.*))": r"/roll 1d20+\1",
        r"2( -\d.*)?": r"/roll 1d20\1",
        r"(?:rr|multiroll) (\d+) (.*)": r"/roll \1#\2",
        r"(?:rrr|iterroll) (\d+) (\S+) (\d+)( adv| dis)?": r"/roll \1#(\2)\4>=\3",
        r"(?:rrr|iterroll) (\d+) (.*)": r"/roll \1#\2",
        r"(?:c|check) (?:init|initiative)": "/init roll",
        rf"(?:c|check){_REST}": r".drc \1",
        r"(?:s|save) death": ".ds",
        r"(?:s|save) (\d+# )?([a-z]+)(.*)": r".drc \1\2 save\3",
        r"(?:s|save)": "saving_throw",
        rf"(?:{_GAME})?(?:ds|deathsave)": ".ds",
        rf"(?:{_GAME})?(?:ds|deathsave) .*": "death_counts",
        rf"(?:{_GAME})?hp": ".dst show hp",
        rf"(?:{_GAME})?hp max": "/apply healing 999",
        rf"(?:{_GAME})?hp set (.*)": r".dst hp \1",
        rf"(?:{_GAME})?hp (?:mod )?-(\d*d\d+.*)": r"/apply damage \1",
        rf"(?:{_GAME})?hp (?:mod )?-(.*)": r".dst hp-\1",
        rf"(?:{_GAME})?hp (?:mod )?\+?(.*)": r"/apply healing \1",
        rf"(?:{_GAME})?thp": ".dst show temp_hp",
        rf"(?:{_GAME})?thp (.*)": r".dst temp_hp \1",
        rf"{_GAME}(?:ss|spellslot)(?: \d)?": ".ss",
        rf"{_GAME}(?:ss|spellslot) (\d) ([-+]\d+)": r".ss lv\1 \2",
        rf"{_GAME}(?:ss|spellslot) (\d) (\d+)": r".dst slots_\1 \2",
        rf"(?:{_GAME})?(?:lr|longrest)": ".longrest",
        rf"(?:{_GAME})?(?:sr|shortrest)": "/apply short_rest 0",  # It spends no hit die.
        rf"{_GAME}(?:status|summary)|sheet|cc|customcounter|sb|spellbook": ".dst",
        rf"{_GAME}(?:coinpurse|coins?)|coins?|bag": "/inventory",
        rf"(?:{_GAME}(?:coinpurse|coins?)|coins?|bag) .*": "things",
        r"(?:cc|customcounter) (?:create|delete|reset|summary|list|edit)\b.*": "counters",
        rf"{_COUNTER} set (\d+)": r".dst \1 \2",
        rf"{_COUNTER} (?:mod )?-(\d+)": r".dst \1-\2",
        rf"{_COUNTER} (?:mod )?\+?(\d+)": r".dst \1+\2",
        r"(?:cc|customcounter) (.*)": r".dst show \1",
        rf"(?:g|game|sb|spellbook|desc|portrait|csettings|sheet){_REST}": "sheet",
        r"(?:char|character)(?: list)?": "/character",
        r"(?:char|character) delete (.*)": r"/character delete \1",
        r"(?:char|character) (.*)": r"/character use \1",
        rf"(?:import|beyond|gsheet|dicecloud|update|bestiary|tome|pack){_REST}": "importing",
        r"(?:randchar|rollstats)": ".dnd",
        rf"(?:randname|name){_REST}": r".namednd \1",
        rf"(?:spell|monster|item|condition|rule|feat|race|class|classfeat){_REST}": r"/lookup \1",
        rf"(?:level|lvl|xp){_REST}": "levels",
        rf"{_INIT}(?:join|cadd)( adv| dis)?": r"/init roll\1",
        rf"{_INIT}add \+?(\d+) {_PLAIN}": r"/init roll +\1 \2",
        rf"{_INIT}add (-\d+) {_PLAIN}": r"/init roll \1 \2",
        rf"{_INIT}(?:next|n)": "/init next",
        rf"{_INIT}(?:list|summary)": "/init",
        rf"{_INIT}remove {_PLAIN}": r"/init remove \1",
        rf"{_INIT}end": "/init clear",
        rf"(?:i|init|initiative|ma|mc|ms|mcast|mon(?:attack|check|save|cast)){_REST}": "fights",
        rf"(?:a|attack|action|cast){_REST}": "attacks",
        r"alias(?: list)?|servalias(?: list)?": "/shortcut list",
        r"alias (?:delete|remove) (.*)": r"/shortcut remove \1",
        r"servalias (?:delete|remove) (.*)": r"/shortcut remove shared \1",
        r"alias (\S+) (.*)": r"/shortcut add \1 !\2",
        r"servalias (\S+) (.*)": r"/shortcut add shared \1 !\2",
        rf"(?:alias|servalias|snippet|servsnippet|[cugs]var|embed|multiline){_REST}": "no_code",
        rf"help{_REST}": r"/help \1",
    }
)
_FLAG = re.compile(r" -([a-z]+\d?)(?: (\"[^\"]*\"|\S+))?(?= |$)")


def answer(line: str) -> str | Refusal | None:
    """`line` comes without its `!`."""
    if found := re.fullmatch(r"(c|check|s|save) (.*)", line.strip(), re.IGNORECASE):
        try:
            line = f"{found[1]} {_without_flags(found[2])}"
        except Refusal as refusal:
            return refusal
    return COMMANDS.answer(line)


def _without_flags(check: str) -> str:
    """`stealth -b 2 -dc 15` is `stealth +2 dc 15`."""
    repeats, more, remark = "", "", ""
    for flag, value in _FLAG.findall(check):
        value = value.strip('"')
        if flag == "b" and value:
            more += f" {value}" if value[0] in "+-" else f" +{value}"
        elif flag == "dc":
            more += f" dc {value}"
        elif flag == "rr":
            repeats = f"{value}# "
        elif flag == "phrase":
            remark = f" # {value}"
        else:
            raise Refusal("habits.flag", flag=flag[:20])
    return f"{repeats}{_FLAG.sub('', check)}{more}{remark}"
