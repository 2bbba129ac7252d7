"""Finds every rule that a package's source can link a refusal to, met in play or not."""

import ast
from collections import defaultdict


class Links:
    """Follows each Refusal's rule back through names, arguments and tables to its text."""

    def __init__(self, folder, *more_files):
        self.scope, self.calls, self.bound = {}, defaultdict(list), defaultdict(list)
        self.seen = set()
        for path in (*folder.rglob("*.py"), *more_files):
            self._read(ast.parse(path.read_text(encoding="utf-8")), None)

    def anchors(self):
        return self._union(self._arguments("Refusal", ["reason", "rule"], "rule"))

    def _read(self, node, function):
        self.scope[node] = function
        if isinstance(node, ast.Call):
            self.calls[_name(node.func)].append(node)
        elif isinstance(node, ast.Assign):
            self._bind(function, node.targets[0], node.value)
        elif isinstance(node, ast.AnnAssign) and node.value:
            self._bind(function, node.target, node.value)
        for child in ast.iter_child_nodes(node):
            self._read(child, node if isinstance(node, ast.FunctionDef) else function)

    def _bind(self, function, target, value):
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            for pair in zip(target.elts, value.elts, strict=False):
                self._bind(function, *pair)
        else:
            self.bound[function, _name(target)].append(value)

    def _arguments(self, callee, parameters, name):
        for call in self.calls[callee]:
            given = dict(zip(parameters, call.args, strict=False))
            given |= {keyword.arg: keyword.value for keyword in call.keywords}
            if name in given:
                yield given[name]

    def _values(self, node):
        """What a local, a parameter, a constant or a class's attribute may stand for."""
        name, function = _name(node), self.scope[node]
        if isinstance(node, ast.Attribute) or not function:
            return self.bound[None, name]
        values = list(self.bound[function, name])
        parameters = [argument.arg for argument in function.args.args if argument.arg != "self"]
        if name in parameters:
            values += self._arguments(function.name, parameters, name)
            defaults = zip(parameters[::-1], function.args.defaults[::-1], strict=False)
            values += [default for parameter, default in defaults if parameter == name]
        return values or self.bound[None, name]

    def _union(self, nodes):
        return {text for node in nodes for text in self._texts(node)}

    def _texts(self, node):
        if node in self.seen:
            return set()
        self.seen.add(node)
        match node:
            case ast.Constant(value=str(text)):
                return {text}
            case ast.Attribute(value=ast.Name(id="refusal")):
                return set()
            case ast.Name() | ast.Attribute() if values := self._values(node):
                return self._union(values)
            case ast.IfExp():
                return self._union([node.body, node.orelse])
            case ast.BoolOp() | ast.Dict():
                return self._union(node.values)
            case ast.Subscript():
                return self._texts(node.value)
            case ast.Call(func=ast.Attribute(attr="get")):
                return self._union([node.func.value, *node.args[1:]])
        raise AssertionError(f"cannot tell which rule {ast.unparse(node)} links to")


def _name(node):
    return getattr(node, "id", None) or getattr(node, "attr", "")
