"""Reads single values out of stored JSON, trusting none of them."""

from typing import Any, TypeVar

from mastermind_qt.core import Code, Rules

T = TypeVar("T")
# Whatever reading a value of the wrong shape can raise.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"{value!r} is no {kind.__name__}")
    return value


def number(value: object, below: int) -> int:
    if typed(value, int) not in range(below):
        raise ValueError("a number is out of range")
    return typed(value, int)


def numbers(values: Any, below: int) -> tuple[int, ...]:
    return tuple(number(value, below) for value in typed(values, list))


def code_or_none(values: Any, rules: Rules) -> Code | None:
    if values is None:
        return None
    code = numbers(values, rules.peg_kinds)
    rules.check_guess(code)
    return code
