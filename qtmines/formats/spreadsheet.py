"""Keeps a spreadsheet from reading text as a formula, a number, a date or a truth value."""

import re
import unicodedata

_MONTHS = """
january february march april may june july august september october november december
januar jänner februar märz mrz mai juni juli oktober dezember
enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
janvier février mars avril juin juillet août septembre octobre novembre décembre
январь января февраль февраля марта апрель апреля май мая июнь июня июль июля августа
сентябрь сентября октябрь октября ноябрь ноября декабрь декабря
"""
_WORDS_OF_VALUES = {
    *(month[:length] for month in _MONTHS.split() for length in range(3, len(month) + 1)),
    *("am", "pm", "de", "eur", "usd", "chf", "kr", "руб", "午前", "午後", "上午", "下午", "令和"),  # noqa: RUF001
}
"""The words that a spreadsheet accepts in a number, a date or a time, besides single letters."""
_TRUE_AND_FALSE = "true false wahr falsch verdadero falso vrai faux истина ложь"


def as_text(text: str) -> str:
    """Put an apostrophe before a text that a spreadsheet would otherwise convert."""
    plain = unicodedata.normalize("NFKC", text).strip().lower()
    words = re.findall(r"[^\W\d_]+", plain)
    has_digit = any(map(str.isdigit, plain))
    is_value = has_digit and all(len(word) == 1 or word in _WORDS_OF_VALUES for word in words)
    is_formula = plain.startswith(("=", "+", "-", "@", "#", "'"))
    is_truth = plain in _TRUE_AND_FALSE.split()
    is_misread = is_formula or is_value or is_truth or (plain and not words)
    return f"'{text}" if is_misread else text
