"""Rests a server that keeps failing, and turns to a second one if there is one."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing, contextmanager
from typing import Any

from core.llm.model import Model, ModelError, ModelWrapper, Reason, RequestError, Role
from core.llm.prompt import Prompt

log = logging.getLogger(__name__)

# The faults that are the server's, and not one prompt's.
_OUTAGES: frozenset[Reason] = frozenset(("timeout", "unreachable", "busy", "quota", "key"))
_PATIENCE = 5  # Failures in a row after which a model is left alone for a while.
_FIRST_REST = 2.0  # Seconds for which it is first left alone. This doubles each time.
_LONGEST_REST = 60.0  # Seconds for which it is left alone at most.


def _now() -> float:
    return asyncio.get_running_loop().time()


class _Server:
    def __init__(self, model: Model, label: str) -> None:
        self.model = model
        self._label = label
        self._failures = 0
        self._reason: Reason = "unreachable"
        self._rest = _FIRST_REST
        self._rests_until = 0.0

    @property
    def resting(self) -> bool:
        return self._failures >= _PATIENCE and _now() < self._rests_until

    @contextmanager
    def tried(self) -> Iterator[None]:
        if self.resting:
            raise ModelError(self._reason)
        if self._failures >= _PATIENCE:  # One call finds out whether it is back, for all.
            self._rest = min(self._rest * 2, _LONGEST_REST)
            self._rests_until = _now() + self._rest
        try:
            yield
        except ModelError as error:
            if error.reason in _OUTAGES and not isinstance(error, RequestError):
                self._failed(error.reason)
            else:
                self._answered()
            raise
        self._answered()

    def _answered(self) -> None:
        if self._failures >= _PATIENCE:
            log.warning("The %s model is answering again", self._label)
        self._failures, self._rest = 0, _FIRST_REST

    def _failed(self, reason: Reason) -> None:
        self._failures, self._reason = self._failures + 1, reason
        if self._failures == _PATIENCE:
            log.warning("The %s model keeps failing (%s), so it is rested", self._label, reason)
            self._rests_until = _now() + self._rest


class Failover(ModelWrapper):
    """A `Model`. The operator's choices of name, and the embeddings, are the first server's."""

    def __init__(self, first: Model, second: Model | None = None) -> None:
        super().__init__(first)
        self._servers = [_Server(first, "main"), *([_Server(second, "fallback")] if second else [])]

    async def propose(
        self, role: Role, prompt: Prompt, name: str, schema: dict[str, Any], deadline: float
    ) -> str:
        for server, by in self._turns(deadline):
            try:
                with server.tried():
                    return await server.model.propose(role, prompt, name, schema, by)
            except ModelError as error:
                failure = error
        raise failure

    async def write(
        self, role: Role, prompt: Prompt, first_word_by: float, silence: float
    ) -> AsyncGenerator[str, None]:
        for server, by in self._turns(first_word_by):
            try:
                with server.tried():
                    async with aclosing(server.model.write(role, prompt, by, silence)) as writing:
                        async for text in writing:
                            yield text
                return
            except ModelError as error:
                failure = error
        raise failure

    async def embed(self, texts: Sequence[str], deadline: float) -> list[list[float]]:
        if self._servers[0].resting:
            raise ModelError("unreachable")
        return await self._model.embed(texts, deadline)

    async def close(self) -> None:
        for server in self._servers:
            await server.model.close()

    def _turns(self, deadline: float) -> Iterator[tuple[_Server, float]]:
        """Each gets a share of the time, so that the first's hang or long thought leaves some."""
        share = (deadline - _now()) / len(self._servers)
        for server in self._servers:
            by = _now() + share
            yield server, max(by, deadline) if server is self._servers[-1] else by
