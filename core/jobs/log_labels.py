"""The table and the turn that a line of the log is labelled with. Only the log reads them."""

from contextvars import ContextVar

table: ContextVar[str] = ContextVar("table", default="")
turn: ContextVar[str] = ContextVar("turn", default="")
