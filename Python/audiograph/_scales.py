"""How a matplotlib axis shows its numbers, where that is not as they are."""

import math
import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from typing import Any, NamedTuple

from ._errors import AudiographError
from ._program import say
from ._text import label_of, plain

_NUMBER = re.compile(r"(\D*)(\d+(?:(?:,\d\d)*(?:,\d{3})+)?(?:\.\d+)?(?:e[-+]?\d+)?)(\D*)")
_SIZES = {"k": 1e3, "m": 1e6, "mn": 1e6, "b": 1e9, "bn": 1e9, "t": 1e12}


class Scale(NamedTuple):
    label: str
    factor: float = 1
    is_percent: bool = False
    key: str = ""
    """What the ticks stand for, if they are names."""
    currency: str = ""
    """What stands before each tick's number, unless `label` says it."""


def scale_of(axis: Any, may_have_names: bool = False) -> Scale:
    """Returns the one factor by which the tick labels agree with their positions, or refuses."""
    formatter, label = axis.get_major_formatter(), label_of(axis)
    places, (low, high) = axis.get_majorticklocs().tolist(), sorted(axis.get_view_interval())
    texts = map(plain, formatter.format_ticks(places))
    ticks = {x: text for x, text in zip(places, texts) if text and low <= x <= high}
    if not any(ticks) or re.match("Scalar|Log|Eng", type(formatter).__name__):
        return Scale(label)
    far = max(ticks, key=abs)
    number, _, unit = _read(ticks[far])

    def agrees(factor: float, sizes: dict[str, float], marks: str = ".,") -> bool:
        said = {x: _read(text.translate(str.maketrans(marks, ".,"))) for x, text in ticks.items()}
        return all(
            abs(n * (size := sizes.get(u.lower(), 1)) - x * factor)
            < min(step * size * 0.999 + abs(n) / 1e9, abs(far) * factor / 2)
            for x, (n, step, u) in said.items()
        )

    has_size = re.search("illion|thousand", label, re.I)
    is_said = has_size or re.search(rf"(?<![a-z]){re.escape(unit)}(?![a-z])", label, re.I)
    currency = sign if (sign := _currency(ticks[far])) not in label else ""

    def scale(factor: float, unit: str) -> Scale:
        added = "" if is_said or (unit == "%" and not may_have_names) else unit
        # A document's unit is only that of its values, and would overrule a size in their label.
        if not (added or (currency and (has_size or unit or may_have_names))):
            return Scale(label, factor, unit == "%", currency=currency)
        return Scale(f"{label or axis.axis_name} ({currency}{added})", factor, unit == "%")

    if unit.lower() in _SIZES and not is_said and agrees(1, _SIZES):
        return scale(1, "")
    factors = [1.0] if agrees(1, {}, ",.") else []
    # Labels are rounded, so ask for a long one. A formatter may know only its own ticks.
    with suppress(Exception):
        factors.append(_read(plain(formatter(1e18, 0)))[0] / 1e18)
    with suppress(ValueError):
        factors.append(10.0 ** round(math.log10(number / far)))
    for factor in factors:
        if agrees(factor, {}) or agrees(factor, {}, ",."):
            return scale(factor, unit)
    is_fixed = type(axis.get_major_locator()).__name__ == "FixedLocator"
    if may_have_names and is_fixed and len(ticks) <= 12:
        key = [say("python-tick", place=f"{x:g}", name=text) for x, text in ticks.items()]
        return Scale(label, key=say("python-key", key=", ".join(key)))
    raise AudiographError(say("python-ticks-differ", axis=axis.axis_name))


def notes_on(axis: Any, is_logged: bool, has_direction: bool) -> list[str]:
    """Returns what must be said of an axis, lest the words be taken for the picture."""
    scale, notes = axis.get_scale(), []
    if scale != "linear":
        notes.append(say("python-scale", scale=scale, choice="log" if is_logged else "linear"))
    if has_direction and axis.get_inverted():
        notes.append(say("python-inverted", choice=axis.axis_name))
    return notes


def _currency(label: str) -> str:
    """Returns the sign or code of money before a label's number, such as R$ or CHF."""
    before = re.split(r"\d", label)[0].strip("-−–+( ")
    is_money = "Sc" in map(unicodedata.category, before) or re.fullmatch("[A-Z]{3}", before)
    return before if is_money else ""


def _read(label: str) -> tuple[float, float, str]:
    """Returns a label's number, the worth of its last digit, and what follows it."""
    if not (found := _NUMBER.fullmatch(re.sub(r"[\s'’]", "", label))):
        return math.nan, math.nan, ""
    digits, sign = Decimal(found[2].replace(",", "")), -1 if re.search("[-−–(]", found[1]) else 1
    return sign * float(digits), 10.0 ** int(digits.as_tuple().exponent), found[3].strip("\\)+")
