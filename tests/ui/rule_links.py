"""Finds every rule that a package's source can link a refusal to, met in play or not."""

import ast
from collections import defaultdict


class Links:
    """Follows a rule back through names, arguments and tables to the text that it may be."""

    def __init__(self, folder):
        modules = [ast.parse(path.read_text(encoding="utf-8")) for path in folder.rglob("*.py")]
        self.nodes = [node for module in modules for node in ast.walk(module)]
        self.bound = defaultdict(list)
        parameters = defaultdict(list, Refusal=[["reason", "rule"]])
        for node in self.nodes:
            if isinstance(node, ast.FunctionDef):
                names = [argument.arg for argument in node.args.args]
                parameters[node.name].append([name for name in names if name != "self"])
                for name, default in zip(reversed(names), node.args.defaults[::-1], strict=False):
                    self.bound[name].append(default)
            elif isinstance(node, ast.ClassDef):
                fields = [part for part in node.body if isinstance(part, ast.AnnAssign)]
                parameters[node.name].append([field.target.id for field in fields])
        for node in self.nodes:
            if isinstance(node, ast.Assign):
                self._bind(node.targets[0], node.value)
            elif isinstance(node, ast.AnnAssign) and node.value:
                self._bind(node.target, node.value)
            elif isinstance(node, ast.Call):
                for names in parameters[_name(node.func)]:
                    for name, value in zip(names, node.args, strict=False):
                        self.bound[name].append(value)
                for keyword in node.keywords:
                    self.bound[keyword.arg].append(keyword.value)

    def anchors(self):
        return self._traced("rule", set()) - {""}

    def _bind(self, target, value):
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            for pair in zip(target.elts, value.elts, strict=True):
                self._bind(*pair)
        elif isinstance(target, ast.Tuple):
            for index, part in enumerate(target.elts):
                self._bind(part, ast.Subscript(value, ast.Constant(index)))
        else:
            self.bound[_name(target)].append(value)

    def _traced(self, name, seen):
        if name in seen:
            return set()
        seen.add(name)
        return {text for value in self.bound[name] for text in self._texts(value, seen)}

    def _texts(self, node, seen):
        match node:
            case ast.Constant(value=str(text)):
                return {text}
            case ast.Name() | ast.Attribute():
                return self._traced(_name(node), seen)
            case ast.IfExp():
                parts = [node.body, node.orelse]
            case ast.BoolOp() | ast.Dict():
                parts = node.values
            case ast.Subscript():
                parts = [node.value]
            case ast.Call(func=ast.Attribute(attr="get")):
                parts = [node.func.value, *node.args[1:]]
            case _:
                raise AssertionError(f"cannot tell which rule {ast.unparse(node)} links to")
        return {text for part in parts for text in self._texts(part, seen)}


def _name(node):
    return getattr(node, "id", None) or getattr(node, "attr", "")
