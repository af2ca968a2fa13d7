"""SealDice's commands that are ours under other words, and those that we lack."""

from core.commands.habits.phrasebook import Phrasebook

_REST = r"(?![a-z]) ?(.*)"
_WHO = r"( ?@.*)?"
_EXPLAINED = "r[acbph]?|rav|sc|st|en|ti|li|pc|nn|sn|ri|init|set|setcoc|coc|dnd|ss|ds|name|ob"

# These come before a dot word's own reading, which would take them for its arguments.
FORMS = Phrasebook(
    {
        rf"({_EXPLAINED}) ?help": r"/help .\1",
        r"alias ?help": "/help shortcut",
        r"(draw|deck|bot) ?help": r"/help \1",
        r"(rh?) ?f( ?[-+].*)?": r".\1 4df\2",
        r"d?r[ac] ?(?:先攻|init|initiative)": ".ri",
        r"sc ?[bp]\d? .*": "sanity_edge",
        r"d?st ?export": "/character export",
        r"d?st ?模板": "template",
        r"(d?st) ?show \d+": r".\1 show",
        r"pc ?show": ".st show",
        r"pc ?(?:save(?![a-z]).*|tag|untagall.*)": "saved_already",
        rf"ds ?stat{_WHO}": r".dst show death_successes death_failures \1",
        r"ds ?(?:s|f|成功|失败) ?[-+].*": "death_counts",
        r"ww ?set.*": "pool_defaults",
    }
)

# These come after it, so that a rule pack's own word keeps its meaning.
WORDS = Phrasebook(
    {
        rf"cast{_REST}": r"/cast \1",  # With a level, it is the pack's word.
        rf"rcv{_REST}": r".rav \1",
        r"[长長]休 ?(.*)": r".longrest \1",
        r"死亡豁免 ?(.*)": r".ds \1",
        rf"(?:find|查询){_REST}": r"/lookup \1",
        rf"drawh{_REST}": r"/draw \1 hidden:yes",
        rf"(draw|deck|bot){_REST}": r"/\1 \2",
        r"bot(on|off)": r"/bot \1",
        r"alias(?: --my)? (show|list)": "/shortcut list",
        r"alias(?: --my)?|[a&＆]": "/shortcut list",
        r"alias (?:--my (?:del|rm)|(?:del|rm) --my) (.*)": r"/shortcut remove \1",
        r"alias (?:del|rm) (.*)": r"/shortcut remove shared \1",
        r"alias --my (.*)": r"/shortcut add \1",
        r"alias (.*)": r"/shortcut add shared \1",
        r"(?:[&＆] ?|a )(.+)": r"/shortcut use \1",
        rf"buff(?: show)?{_WHO}": r".dst show temp_hp \1",
        rf"buff (?:clr|del (?:hp|生命值?)){_WHO}": r".dst del temp_hp \1",
        rf"buff ?(?:hp|生命值?) ?([-+:：=]? ?[\dd+ ]+){_WHO}": r".dst temp_hp\1 \2",
        rf"buff{_REST}": "buff",
        rf"(?:dismiss|ext|master|ban|botlist|userid|reply|welcome|send){_REST}": "managing",
        rf"(?:stat|hiy){_REST}": "statistics",
        rf"team{_REST}": "team",
        rf"modu{_REST}": "modules",
        rf"(?:gugu|咕咕|jsr|drlh?|text){_REST}": "use_a_deck",
        rf"(?:dx|ek|ekgen|rsr){_REST}|w ?\d.*": "other_system",
        r"ping": "here",
    }
)
