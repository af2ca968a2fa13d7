"""Tells another bot's command, such as `!r 1d20` or `tul!list`, from a player's words."""

import re

_SHOUTS = "no|oh|ah|ow|go|ok|ha|hi|hey|run|yes|wow|ugh|stop|wait|help|look|what|fine|damn"
_USUAL = "r|roll|p|play|skip|queue|np|pause|resume|volume|rank|remindme|ping|help"
_COMMAND = re.compile(
    rf"""\s*(?:
        (?:[!！?$%&;+=^\\]|!!|;;|\$\$)(?!(?-i:I)[ '’])[a-z]    # !r, ?remindme, $wa
      | !\d                                              # !8ball
      | (?!(?:{_SHOUTS})\b)[a-z]{{1,4}}[!;](?-i:[a-z])   # tul!list, pk;m
      | [-~>,](?-i:{_USUAL})(?:\s|$)                     # These marks also start speech.
    )""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_DOTTED = re.compile(rf"\s*\.(?:{_USUAL}|fm|fmbot|daily|bal|balance|timely|afk|level)(?:\s|$)")
_SPANISH = re.compile(r"\s*([!?])[A-Z][a-zà-ÿ].*\1\s*", re.DOTALL)  # With no ¡ or ¿ to hand.


def is_for_another_bot(text: str) -> bool:
    return _COMMAND.match(text) is not None and not _SPANISH.fullmatch(text)


def is_anothers(text: str) -> bool:
    """Of what is no command or shortcut of ours, since those may start with a dot too."""
    return is_for_another_bot(text) or _DOTTED.match(text) is not None


def has_avraes_prefix(text: str) -> bool:
    return re.match(r"\s*[!！][A-Za-z0-9]", text) is not None and is_for_another_bot(text)
