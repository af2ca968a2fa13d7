"""Reads the comments on declarations, which is where the generated pages get their words."""

import ast
import inspect
import io
import tokenize
from functools import cache
from importlib import import_module


class Source:
    def __init__(self, module: str) -> None:
        text = inspect.getsource(import_module(module))
        tokens = tokenize.generate_tokens(io.StringIO(text).readline)
        self._comments = {each.start[0]: each for each in tokens if each.type == tokenize.COMMENT}
        self.body = ast.parse(text).body

    def comment(self, node: ast.stmt | ast.expr) -> str:
        """The lines of comment just above it, and any beside it."""
        first, found = node.lineno, self._comments
        while first - 1 in found and found[first - 1].line.lstrip().startswith("#"):
            first -= 1
        lines = range(first, (node.end_lineno or first) + 1)
        return " ".join(found[n].string.lstrip("# ") for n in lines if n in found)

    def assignment(self, name: str) -> ast.Assign | ast.AnnAssign:
        for each in self.body:
            match each:
                case ast.Assign(targets=[ast.Name(id)]) | ast.AnnAssign(ast.Name(id)) if id == name:
                    return each
        raise LookupError(f"Nothing is assigned to {name}")

    def entries(self, name: str) -> dict[object, str]:
        """The comment on each key of a dictionary, or on each word of a `Literal`."""
        value = self.assignment(name).value
        assert value is not None
        nodes = value.keys if isinstance(value, ast.Dict) else ast.walk(value)
        return {each.value: self.comment(each) for each in nodes if isinstance(each, ast.Constant)}


source_of = cache(Source)
