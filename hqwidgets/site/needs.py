"""Which statements of the earlier cells a cell needs, so that it can run by itself.

It goes by names: a statement is needed if it binds or changes one that is used further on.
"""

import ast
import re
import symtable
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
# Methods that change their object although their result is used.
TAKING = ("pop", "popitem", "popleft", "setdefault")

_CELL_MAGIC = re.compile(r"\s*%%(?!(time|capture|prun)\b)")
_TIMED = re.compile(r"^([ \t]*)%time +", re.MULTILINE)
_MAGIC = re.compile(
    r"^([ \t]*)((?:\w+ *= *)?(?:%%?[a-z]|![^=\n]).*|\?.*|[\w.]+\?\??)$", re.MULTILINE
)


def _parsed(code: str) -> ast.Module | None:
    try:
        return ast.parse(code)
    except SyntaxError:
        return None


def without_magics(code: str) -> str:
    """Plain Python, line for line: what only IPython understands becomes a comment."""
    if _parsed(code):
        return code
    if _CELL_MAGIC.match(code):
        return re.sub(r"(?m)^", "# ", code)
    untimed = _TIMED.sub(r"\1", code)
    return _MAGIC.sub(lambda found: f"{found[1]}{'pass  ' * bool(found[1])}# {found[2]}", untimed)


@dataclass(frozen=True, eq=False)
class Statement:
    """One at the top of a cell. It is `always` needed if names cannot tell."""

    node: ast.stmt | ast.expr
    text: str
    always: bool

    @cached_property
    def _scope(self) -> symtable.SymbolTable:
        try:
            return symtable.symtable(self.text, "cell", "exec")
        except SyntaxError:
            return symtable.symtable("", "cell", "exec")

    @cached_property
    def binds(self) -> set[str]:
        """The names that it may set."""
        symbols = self._scope.get_symbols()
        return {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}

    @cached_property
    def settles(self) -> set[str]:
        """Those whose earlier values no longer matter. `import a.b` only adds to `a`."""
        match self.node:
            case ast.For(target=target) | ast.AnnAssign(target=target, value=ast.expr()):
                return _names(target, ast.Store)
            case ast.Assign(targets=targets):
                return set().union(*(_names(each, ast.Store) for each in targets))
            case ast.Import(names=names):
                return {each.asname or each.name for each in names}
        return self.binds if isinstance(self.node, (*DEFINITIONS, ast.ImportFrom)) else set()

    @cached_property
    def uses(self) -> set[str]:
        """The names that it reads as it runs."""
        read = {each.get_name() for each in self._scope.get_symbols() if each.is_referenced()}
        if isinstance(self.node, ast.For):
            return read - self.settles
        return read | self.binds if isinstance(self.node, ast.AugAssign) else read

    @cached_property
    def defers(self) -> set[str]:
        """The names that its functions read, whenever they are called."""
        return set(_globals(self._scope))


def _names(node: ast.AST, use: type[ast.expr_context]) -> set[str]:
    named = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {each.id for each in named if isinstance(each.ctx, use)}


def _globals(scope: symtable.SymbolTable) -> Iterator[str]:
    for inner in scope.get_children():
        yield from (each.get_name() for each in inner.get_symbols() if each.is_global())
        yield from _globals(inner)


def _apart(node: ast.stmt) -> list[ast.stmt]:
    """`import a, b` is two, since the browser may lack the one that is not needed."""
    if isinstance(node, ast.Import) and node.names[1:]:
        return [ast.Import([each]) for each in node.names]
    return [node]


def statements(code: str, *, is_first: bool = False, shows: bool = False) -> list[Statement]:
    """If the cell `shows` its last expression, that is taken to be there for its value.

    The first cell's imports of hqwidgets are always kept, for a reader to tinker with.
    """
    body, lines = (_parsed(code) or ast.parse("")).body, code.split("\n")
    found = []
    body = [part for node in body for part in _apart(node)]
    for node in body:
        text = ast.get_source_segment(code, node) or ast.unparse(node)
        if decorators := getattr(node, "decorator_list", None):
            text = "\n".join([*lines[decorators[0].lineno - 1 : node.lineno - 1], text])
        is_ours = is_first and re.match(r"(from|import) hqwidgets\b", text)
        is_wide = re.match(r"from __future__|from \S+ import \*|(\w+\.)?set_language\(", text)
        bare = node.value if shows and node is body[-1] and isinstance(node, ast.Expr) else node
        found.append(Statement(bare, text, bool(is_ours or is_wide)))
    return found


def _root(node: ast.expr) -> set[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def _changes(node: ast.AST, functions: dict[str, ast.FunctionDef]) -> Iterator[str]:
    """The names whose values it may alter, also by calling one of the chapter's `functions`."""
    match node:
        case (
            ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del())
        ):
            yield from _root(node)
        case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
            yield from _root(method)
        case ast.Call(func=ast.Attribute(attr=name) as method) if name in TAKING:
            yield from _root(method)
        case ast.Global(names=names):
            yield from names
        case ast.Call(func=ast.Name(id=name)) if name in functions:
            yield from _by_calling(name, [*node.args, *(e.value for e in node.keywords)], functions)
        case ast.FunctionDef(decorator_list=decorators):
            for name in {getattr(getattr(each, "func", each), "id", "") for each in decorators}:
                yield from _by_calling(name, [], functions) if name in functions else ()
    if not isinstance(node, DEFINITIONS):
        for child in ast.iter_child_nodes(node):
            yield from _changes(child, functions)


def _by_calling(name: str, given: list[ast.expr], known: dict[str, ast.FunctionDef]) -> set[str]:
    function, others = known[name], {key: each for key, each in known.items() if key != name}
    changed = {each for node in function.body for each in _changes(node, others)}
    parameters = {each.arg for each in ast.walk(function.args) if isinstance(each, ast.arg)}
    return changed.union(*map(_root, given)) if changed & parameters else changed


def needed(earlier: Sequence[Statement], cell: Sequence[Statement]) -> list[Statement]:
    """Those of the `earlier` statements that the `cell` rests on, in order."""
    functions = {e.node.name: e.node for e in earlier if isinstance(e.node, ast.FunctionDef)}
    touched = {each: each.binds.union(_changes(each.node, functions)) for each in earlier}
    kept = {*cell, *(each for each in earlier if each.always)}
    while True:  # a function may use a name that is bound after it, and that may bring in others
        before, wanted = len(kept), set().union(*(each.defers for each in kept))
        for each in reversed([*earlier, *cell]):
            if each in kept or touched[each] & wanted:
                kept.add(each)
                wanted = (wanted | each.defers) - each.settles | each.uses
        if len(kept) == before:
            return [each for each in earlier if each in kept]
