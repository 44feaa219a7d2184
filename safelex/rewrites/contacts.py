"""Facts that are compared as they are spelt: links, phone and account numbers, street names and placeholders."""

import re
from collections.abc import Iterator

from safelex.rewrites.phrases import named_after
from safelex.rewrites.quantity import FactWords, Quantity
from safelex.text.normal import lowered, unaccented

_PLACEHOLDER = (
    r"\{\{[^{}\n]{1,60}\}\}|\$?\{[\w.:-]{1,60}\}|%\(\w{1,40}\)[sd]|(?<!\d)%[sd]\b|\[[A-Z][A-Z_ ]{2,40}\](?!\()"
)
_LINK = (
    r"(?i:https?://|www\.)[^\s<>\"«»)\]]{1,2000}|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}"
    r"|(?<![\w.-])(?:[a-z0-9-]{2,63}\.){1,4}(?:es|cat|it|com|org|net|eu|info|gov|example)\b(?:/[^\s<>\"«»)\]]{0,2000})?"
)
_ACCOUNT = r"\b[A-Z]{2}\d{2} ?[A-Z]?(?: ?\d){10,24}\b"
# Eight digits or more, in groups of two or more, that are no date and no range of years.
_PHONE = (
    r"(?<![\w.,/-])(?!\d{4} ?-\d\d-|\d\d[.-]\d\d[.-]\d{4}\b|[12]\d{3}[ -][12]\d{3}\b)\+?\d{2,13}(?:[ ./-]\d{2,10}){0,5}"
)
_LITERAL = re.compile(
    f"(?P<placeholder>{_PLACEHOLDER})|(?P<link>{_LINK})|(?P<account>{_ACCOUNT})|(?P<phone>{_PHONE}(?![\\w:]|,\\d))"
)
_SCHEME = re.compile(r"^(?:https?://)?(?:www\.)?", re.IGNORECASE)
_THOUSANDS = re.compile(r"\d{1,3}(?:\.\d{3})+|\d+(?:[ .]000)+|\d+/\d+/\d+|\d\d\.\d\d-\d\d\.\d\d")
_COUNTRY = re.compile(r"^(?:\+|00)3[49] ?")
_STREET_NAME = re.compile(r"(?:[ ']+[a-z]{1,5}\b){0,2}[ ']+([A-ZÀ-Ú][\w·]+(?: [A-ZÀ-Ú][\w·]+){0,3})")
_LONG_PHONE, _SHORT_PHONE = range(9, 14), range(3, 9)
# How many characters may part a verb of calling from its number.
_CALL_REACH = 45


def literals(text: str, words: FactWords) -> Iterator[Quantity]:
    """The links, placeholders, account and phone numbers of a clean text. No other number is read inside them."""
    lower = lowered(text)
    for found in _LITERAL.finditer(text):
        start, end = found.span()
        if found.lastgroup == "placeholder":
            yield Quantity("placeholder", found[0], start, end)
        elif found.lastgroup == "link":
            link = found[0].rstrip(".,;:!?'*_")
            host, slash, path = _SCHEME.sub("", link).rstrip("/").partition("/")
            yield Quantity("link", host.lower() + slash + path, start, start + len(link))
        elif found.lastgroup == "account":
            yield Quantity("account", found[0].replace(" ", ""), start, end)
        elif digits := _phone(found, lower, words):
            yield Quantity("phone", digits, start, end, number=float(digits))


def _phone(found: re.Match[str], lower: str, words: FactWords) -> str | None:
    digits = re.sub(r"\D", "", _COUNTRY.sub("", found[0]))
    start, end = found.span()
    if named_after(words.units, lower, end):
        return None
    called = words.calls.first(lower, start - _CALL_REACH, start)
    if not called and (words.citations.first(lower, start - _CALL_REACH, start) or _THOUSANDS.fullmatch(found[0])):
        return None
    if len(digits) in _LONG_PHONE:
        return digits
    is_short = len(digits) in _SHORT_PHONE and found[0].replace(" ", "").isdigit()
    is_year = len(digits) == 4 and digits.startswith(("19", "20"))
    return digits if digits in words.helplines or (is_short and called and not is_year) else None


def streets(text: str, words: FactWords) -> Iterator[Quantity]:
    """Streets and squares, by their names."""
    for found in words.streets.find(lowered(text)):
        if name := _STREET_NAME.match(text, found.end()):
            yield Quantity("address", unaccented(name[1].lower()), found.start(), name.end())
