"""Forenames and surnames, and the order of students in every list."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol

from cat_desktop.common.text import fold_accents

_PARTICLE = re.compile("van|von|der|den|de|del|della|di|da|dos|du|la|le|ten|ter|bin|al|el|st\\.?")
_SUFFIX = re.compile(r"[JS]n?r\.?|II|III|IV")
_collate: Callable[[str], Any] = fold_accents


class PersonName(NamedTuple):
    """A name as it is displayed, and its parts."""

    name: str
    forename: str
    surname: str

    @classmethod
    def from_parts(cls, forename: str, surname: str) -> PersonName:
        return cls(f"{forename} {surname}".strip(), forename, surname)


class Named(Protocol):
    """A record with a display name. Its `surname` is empty if the parts are not known."""

    @property
    def name(self) -> str: ...
    @property
    def forename(self) -> str: ...
    @property
    def surname(self) -> str: ...


def split_name(name: str, is_surname_first: bool = False) -> PersonName:
    """Infer the parts of `name`: "Ada van Dijk", "van Dijk, Ada" or "VAN DIJK Ada".

    `is_surname_first` gives the order of a name that has neither a comma nor capitals to show it.
    """
    before, _, after = (part.strip() for part in name.partition(","))
    if after and not _SUFFIX.fullmatch(after):
        return PersonName(name, after, before)
    words = name.split()
    capitalized_words = [word for word in words if word.isupper() and len(word.strip(".")) > 2]
    if 0 < len(capitalized_words) < len(words) and words[0] == capitalized_words[0]:
        length = next((index for index, word in enumerate(words) if not word.isupper()), 1)
        return PersonName(name, " ".join(words[length:]), " ".join(words[:length]))
    if is_surname_first:
        length = 1
        while length < len(words) - 1 and _PARTICLE.fullmatch(words[length - 1].lower()):
            length += 1
        return PersonName(name, " ".join(words[length:]), " ".join(words[:length]))
    start = len(words) - 1 - (len(words) > 2 and bool(_SUFFIX.fullmatch(words[-1])))
    while start > 1 and _PARTICLE.fullmatch(words[start - 1].lower()):
        start -= 1
    return PersonName(name, " ".join(words[:start]), " ".join(words[start:]))


def remove_surname(name: str, surname: str) -> str:
    """Return `name` without the `surname` that it starts or ends with, if any."""
    for separator in (", ", " "):
        name = name.removeprefix(surname + separator).removesuffix(separator + surname)
    return name


def set_collation(get_sort_key: Callable[[str], Any]) -> None:
    """Order names by `get_sort_key`. The default ignores case and accents; the app sets Qt's."""
    global _collate
    _collate = get_sort_key


def get_surname_sort_key(person: Named) -> Any:
    """Return the key that orders `person` by surname and then forename, in the set collation."""
    parts = person if person.surname else split_name(person.name)
    # "Student 12" sorts as a whole. Two spaces put "Berg, Zoe" before "Berg Olsen, Al".
    text = person.name if parts.surname.isdecimal() else f"{parts.surname}  {parts.forename}"
    return _collate(re.sub(r"\d+", lambda match: match[0].zfill(12), text))


def sort_by_surname[Person: Named](people: Iterable[Person]) -> list[Person]:
    return sorted(people, key=get_surname_sort_key)
