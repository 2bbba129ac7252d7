"""Says where and why a text is not valid YAML, in the terms of the person who typed it."""

import re
from typing import Any

from tablewright.engine.errors import Fault
from tablewright.engine.files import limits

_TAB_INDENT = re.compile(r"^( *(?:- *)?)\t[ \t]*[^\s#]")
_BULLET = "[•◦▪‣·–—]"
_KEY = r"^ *(?:- +)?[\w-]+"
# The parser often stumbles a line or more below these.
_SLIPS = (
    (rf"^ *(?P<at>{_BULLET}|\*(?= ))", "'{0}' cannot start an entry; type a plain '-' instead"),
    (r"^ *(?P<at>-[^\W\d][\w-]*):", "'{0}' needs a space after the '-'"),
    (rf"{_KEY}(?P<at>:[^\s:]+)", "'{0}' needs a space after the colon"),
    (rf"{_KEY}(?P<at>：)", "'{0}' is a full-width colon; type ': ' instead"),
    (
        rf"{_KEY}: +(?P<at>(\[[^][]*\]|\{{[^{{}}]*\}}|\"[^\"]*\"|'[^']*'(?!')) *[^\s#,\]}}].*)",
        "text that starts with a bracket or a quote must be put in quotes, whole: {1}",
    ),
)
_ADVICE = {
    "mapping values are not allowed": "check the indentation, and quote any text that holds ': '",
    "could not find expected ':'": "write 'key: value', with a space after the colon",
    "',' or ']'": "close the list with ']', and put commas between its items",
    "',' or '}'": "close the braces with '}', and put commas between the fields",
    "quoted scalar": "close the quotes, and use single quotes round text with a backslash",
    "nesting depth": f"values may be nested {limits.PACK_NESTING} deep",
    "cannot start any token": "put text that starts with a symbol in quotes",
}


def syntax_faults(error: Any, text: str, file: str) -> list[Fault]:
    lines = text.split("\n")
    return _tab_faults(lines, file) or [_slip(error, lines, file) or _as_parsed(error, file)]


def slip_in(word: str) -> str:
    """Advice for a slip that is valid YAML, and so turns up inside a word."""
    if re.match(_BULLET, word):
        return f"'{word[0]}' cannot start an entry; type a plain '-' instead"
    if re.match(r"-\w[\w-]*$", word) and not word[1].isdigit():
        return "put a space after the '-'"
    if re.match(r"[\w-]+:\S", word):
        return f"put a space after the colon: '{word[:60].replace(':', ': ', 1)}'"
    return ""


def in_quotes(text: str) -> str:
    return "'" + text[:80].replace("'", "''") + "'"


def _tab_faults(lines: list[str], file: str) -> list[Fault]:
    faults = []
    for number, line in enumerate(lines, 1):
        if "\t" in line and (found := _TAB_INDENT.match(line)):
            faults.append(Fault(file, number, found.end(1) + 1, "a tab cannot indent; use spaces"))
            if len(faults) > limits.FAULTS_SHOWN:
                break
    return faults


def _slip(error: Any, lines: list[str], file: str) -> Fault | None:
    last = mark.line if (mark := getattr(error, "problem_mark", None)) else -1
    for number in range(max(0, last - 2), min(last + 1, len(lines))):
        for pattern, advice in _SLIPS:
            if found := re.match(pattern, lines[number][:300]):
                message = advice.format(found["at"][:60], in_quotes(found["at"].strip()))
                return Fault(file, number + 1, found.start("at") + 1, message)
    return None


def _as_parsed(error: Any, file: str) -> Fault:
    context, problem = getattr(error, "context", ""), getattr(error, "problem", "") or str(error)
    cause = f"{problem} {context}" if context else problem
    advice = next((v for k, v in _ADVICE.items() if k in cause), "check the indentation")
    # An open bracket or quote is noticed far below the line that needs mending.
    left_open = context and "block" not in context and error.context_mark
    mark = error.context_mark if left_open else getattr(error, "problem_mark", None)
    line, column = (mark.line + 1, mark.column + 1) if mark else (0, 0)
    return Fault(file, line, column, f"this is not valid YAML: {cause}; {advice}")
