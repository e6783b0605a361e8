"""Parses JSON into nodes."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from arcadegames import limits
from arcadegames.engine.findings import Source
from arcadegames.tiled.faults import unreadable
from arcadegames.tiled.reading.node import Node, too_deep, too_many_elements

# Findings point at these keys, since Tiled may write them far below the opening brace.
_KEY = r'"(?:image|name|orientation|source|template)"\s*+:'
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_NEXT_BRACE_OR_KEY = re.compile(rf'(?:[^"{{}}]++|(?!{_KEY}){_STRING})*+([{{}}]|{_KEY})', re.DOTALL)


def parse_json(text: str, path: Path) -> Any:
    start = Source(path, 1)
    if text.count("{") + text.count("[") > limits.ELEMENTS:
        raise too_many_elements(start)
    places = _places(text, path)
    try:
        return json.loads(text, object_hook=lambda content: Node(content, *next(places)), strict=False)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        problem = "the file is cut short" if cut else f"the JSON is broken: {error.msg.lower()}"
        raise unreadable(problem, Source(path, min(error.lineno, text.rstrip().count("\n") + 1))) from None
    except RecursionError:
        raise too_deep(start) from None
    except ValueError:
        raise unreadable("the file has a number with thousands of digits", start) from None


def _places(text: str, path: Path) -> Iterator[tuple[Source, dict[str, int]]]:
    """The line of each object and of its keys, which the json module does not tell.

    Objects come in the order that they close, which is the order in which that module builds them.
    """
    unclosed: list[tuple[Source, dict[str, int]]] = []
    line, position = 1, 0
    while found := _NEXT_BRACE_OR_KEY.match(text, position):
        line += text.count("\n", position, found.end())
        position = found.end()
        if found[1] == "{":
            unclosed.append((Source(path, line), {}))
            if len(unclosed) > limits.ELEMENT_DEPTH:
                raise too_deep(Source(path, line))
        elif found[1] == "}":
            yield unclosed.pop()
        else:
            unclosed[-1][1][found[1].split('"')[1]] = line
