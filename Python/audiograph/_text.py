"""Text as matplotlib draws it, without the markup of its mathematics."""

import re
import unicodedata
from collections.abc import Iterator
from importlib import import_module
from typing import Any

_SPAN = re.compile(r"(?<!\\)\$((?:\\.|[^$\\])+)\$|\\(\$)")
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.")
_SCRIPTS = {
    "^": dict(zip("0123456789+-∘′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻°′")),
    "_": dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉")),
}
_STYLE = re.compile(r"math.+|text(rm|it|bf)?|rm|it|bf|sf|tt|cal|boldsymbol|operatorname|left|right")
_SPACE = re.compile(r"[ ,;:>/!]|q?quad|(en|thin)space")


def label_of(axis: Any) -> str:
    """Returns an axis's label, or else the one that the figure gives all its panels."""
    return _shown(axis.label) or _shown(getattr(axis.figure, f"_sup{axis.axis_name}label"))


def titles_of(axes: Any) -> tuple[str, str]:
    """Returns the title of the figure, and that of the Axes."""
    figures = dict.fromkeys([axes.figure.figure, axes.figure])
    above = ", ".join(filter(None, (_shown(figure._suptitle) for figure in figures)))
    own = map(_shown, (axes.title, axes._left_title, axes._right_title))
    return above, next(filter(None, own), "")


def _shown(text: Any) -> str:
    return plain(text.get_text()) if text and text.get_visible() else ""


def plain(text: object) -> str:
    """Returns the text on one line, without the control characters that draw nothing."""
    line = " ".join(str(text).split())
    line = "".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join(_SPAN.sub(_span, line).split())


def _span(found: re.Match[str]) -> str:
    if found[2]:
        return found[2]
    # Two signs of money, as in "US$ and CA$", were not meant for mathematics.
    is_math = re.search(r"[\\^_{]|^[-\w](.*[\w)])?$", found[1])
    if not is_math:
        return found[0]
    return re.sub(" +(?=[₀-₉])", "", _group(iter(_TOKEN.findall(found[1]))))


def _group(tokens: Iterator[str]) -> str:
    return "".join(_item(token, tokens) for token in iter(lambda: next(tokens, "}"), "}"))


def _argument(tokens: Iterator[str]) -> str:
    return _item(next((token for token in tokens if token != " "), ""), tokens).strip()


def _item(token: str, tokens: Iterator[str]) -> str:
    if token == "{":
        return _group(tokens)
    if script := _SCRIPTS.get(token):
        text = _argument(tokens)
        if set(text) <= set(script):
            return "".join(script[c] for c in text)
        return f"^{_whole(text)}" if token == "^" else f" {text}"
    if not token.startswith("\\"):
        return " " if token == "~" else token
    name = token[1:]
    if name in ("frac", "dfrac"):
        return f"{_whole(_argument(tokens))}/{_whole(_argument(tokens))}"
    if name == "sqrt":
        return f"√{_whole(_argument(tokens))}"
    if _STYLE.fullmatch(name):
        return _item(next(tokens, ""), tokens)
    if _SPACE.fullmatch(name):
        return " "
    symbol = chr(import_module("matplotlib._mathtext_data").tex2uni.get(name, 0))
    if unicodedata.category(symbol)[0] not in "CM":
        return symbol
    # A function or an accent, such as log or bar, goes by its name.
    return f" {name} " if name.isalpha() else name


def _whole(text: str) -> str:
    return text if text.isalnum() else f"({text})"
