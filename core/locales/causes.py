"""Says in our own words what a library or the system found wrong. Theirs are never shown.

Each cause is a `Refusal`, to be given as a value to the one that names the file or the setting.
"""

import errno
import re
import socket
import ssl
from collections.abc import Iterator, Sequence
from json import JSONDecodeError

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from core.locales import Refusal

_FORMS = {
    r"^[a-z][a-z0-9_]{0,39}$": "seed_id",
    r"^[a-z0-9_]{1,24}$": "rule_id",
    r"^[a-z0-9_]{1,48}$": "entry_id",
    r"^[a-z0-9][a-z0-9_-]{0,31}$": "pack_id",
    r"^[a-z0-9][a-z0-9_-]{0,39}$": "bundle_name",
    r"^https?://\S+$": "address",
    r"^(auto|\d+x\d+)$": "picture_size",
    r"^(discord|telegram):\d+$": "operator",
}
# By the start of pydantic's name for an error, as in `int_type` and `int_parsing`.
_WANTED = {
    "string": "text",
    "path": "text",
    "bytes": "text",
    "int": "number",
    "float": "decimal",
    "finite": "decimal",
    "bool": "flag",
    "tuple": "list",
    "list": "list",
    "set": "list",
    "frozen_set": "list",
    "dict": "fields",
    "model": "fields",
    "dataclass": "fields",
}
_LIMITS = {
    "greater_than": "gt",
    "greater_than_equal": "ge",
    "less_than": "lt",
    "less_than_equal": "le",
    "string_too_short": "min_length",
    "string_too_long": "max_length",
    "too_short": "min_length",
    "too_long": "max_length",
}
_AS_NAMED = ("missing", "extra_forbidden", "path_not_file", "path_not_directory", "string_unicode")
_ERRNOS = {
    errno.ENOENT: "no_such_file",
    errno.EACCES: "not_permitted",
    errno.EPERM: "not_permitted",
    errno.EROFS: "read_only",
    errno.EISDIR: "is_folder",
    errno.ENOTDIR: "not_folder",
    errno.EEXIST: "not_folder",  # From making a folder where a file is.
    errno.ENAMETOOLONG: "long_name",
    errno.ENOSPC: "disk_full",
    errno.EDQUOT: "disk_full",
    errno.EPIPE: "closed",
    errno.EADDRINUSE: "port_taken",
    errno.EADDRNOTAVAIL: "not_own_address",
    errno.ECONNREFUSED: "no_server",
}
_MISTYPED = re.compile(r"(\w+?)_(?:attributes_type|type|parsing|parsing_size|from_float|number)")
_PLACE = re.compile(r"line (\d+),? col(?:umn)? (\d+)\)?$")
# Pydantic adds these to a location, for a key or for the member of a union that it tried.
_NOT_WRITTEN = re.compile(r"bool|int|str|float|constrained-\w+|.*\[.*\]")


def of_field(error: ValidationError) -> Refusal:
    """The first field at fault, and its rule. Never the value, which may be a secret."""
    field, cause = first_fault(error)
    return Refusal("causes.at", place=field, cause=cause) if field else cause


def first_fault(error: ValidationError) -> tuple[str, Refusal]:
    errors = error.errors()
    field = _field(errors[0])
    return field, of_value([each for each in errors if _field(each) == field])


def of_value(errors: Sequence[ErrorDetails]) -> Refusal:
    """For one value, which has an error for each member of a union that it does not fit."""
    if len(errors) > 1 and all(each["type"] == "literal_error" or _wanted(each) for each in errors):
        kinds = list(dict.fromkeys(_kind(each) for each in errors))
        if len(kinds) > 1:
            wanted = _kind_words(kinds.pop())
            for kind in reversed(kinds):
                wanted = Refusal("causes.either", one=_kind_words(kind), other=wanted)
            return Refusal("causes.wants", kind=wanted)
    return _broken_rule(next((each for each in errors if not _wanted(each)), errors[0]))


def of_syntax(error: Exception | str) -> Refusal:
    """For unreadable JSON or TOML. Some readers give the place only in their words."""
    if isinstance(error, JSONDecodeError):
        return Refusal("causes.syntax_at", line=error.lineno, column=error.colno)
    if place := _PLACE.search(str(error)):
        return Refusal("causes.syntax_at", line=place[1], column=place[2])
    return Refusal("causes.syntax")


def of_system(error: OSError) -> Refusal:
    """For a file, a folder or a port."""
    return _known(error) or Refusal(
        "causes.system", code=errno.errorcode.get(error.errno or 0, "?")
    )


def of_connection(error: BaseException) -> Refusal:
    """Clients wrap the system's error in their own, some of them several times."""
    known = (_known(each) for each in _chain(error) if isinstance(each, OSError))
    return next(filter(None, known), Refusal("causes.connection"))


def choices(expected: str) -> list[str]:
    """Pydantic lists them as `'a', 'b' or 'c'`, or as `1 or 2`."""
    return [each.strip("'") for each in re.split(r", | or ", expected)]


def _field(details: ErrorDetails) -> str:
    parts = [str(part) for part in details["loc"]]
    is_named = details["type"] in ("missing", "extra_forbidden")
    kept = (p for p in parts if not _NOT_WRITTEN.fullmatch(p) or (is_named and p is parts[-1]))
    return ".".join(kept)[:100]


def _wanted(details: ErrorDetails) -> str | None:
    found = _MISTYPED.fullmatch(details["type"])
    return _WANTED.get(found[1]) if found else None


def _kind(details: ErrorDetails) -> str | tuple[str, ...]:
    return _wanted(details) or tuple(choices(details["ctx"]["expected"]))


def _kind_words(kind: str | tuple[str, ...]) -> object:
    return Refusal(f"causes.kind_{kind}") if isinstance(kind, str) else ", ".join(kind)


def _broken_rule(details: ErrorDetails) -> Refusal:
    kind, context = details["type"], details.get("ctx", {})
    if wanted := _wanted(details):
        return Refusal(f"causes.wants_{wanted}")
    if kind in _LIMITS:
        limit = context[_LIMITS[kind]]
        if kind.endswith("too_short") and limit == 1:
            return Refusal("causes.empty")
        return Refusal(f"causes.{kind}", limit=int(limit) if limit == int(limit) else limit)
    if kind in _AS_NAMED:
        return Refusal(f"causes.{kind}")
    if kind == "string_pattern_mismatch" and context["pattern"] in _FORMS:
        return Refusal(f"causes.form_{_FORMS[context['pattern']]}")
    if listed := context.get("expected") or context.get("expected_tags"):
        return Refusal("causes.choose", known=", ".join(choices(listed)))
    if kind == "step":  # The one error that a model of ours names for itself.
        return Refusal("causes.step", known=details["msg"].partition(": ")[2])
    if kind == "json_invalid":
        return of_syntax(context["error"])
    # A validator of ours raises `ValueError(Refusal(...))`.
    own = (each for each in getattr(context.get("error"), "args", ()) if isinstance(each, Refusal))
    return next(own, Refusal("causes.unfit"))


def _known(error: OSError) -> Refusal | None:
    match error:
        case socket.gaierror():
            return Refusal("causes.no_such_host")
        case ssl.SSLCertVerificationError():
            return Refusal("causes.certificate")
        case ssl.SSLError():  # Its numbers are not the system's.
            return Refusal("causes.not_https")
        case TimeoutError():
            return Refusal("causes.timed_out")
    return Refusal(f"causes.{_ERRNOS[error.errno]}") if error.errno in _ERRNOS else None


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(10):  # A chain may be a loop.
        if error:
            yield error
            error = error.__cause__ or error.__context__
