import ast
import sys
from pathlib import Path

from hqwidgets import resolver


def test_the_resolver_imports_only_itself_and_the_standard_library():
    imported = set()
    for path in Path(resolver.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    outside = {name.split(".")[0] for name in imported if not name.startswith("hqwidgets.resolver")}
    assert outside
    assert outside <= sys.stdlib_module_names - {"os", "io", "pathlib", "sys", "time"}
