"""Text search over a bank's skills, and suggestions of skills for a topic name."""

import math
import re
from collections.abc import Sequence

from cat_desktop.common.text import fold_accents
from cat_desktop.item_bank.bank import Skill

MAX_SUGGESTION_COUNT = 5
_STOP_WORDS = frozenset(
    {"a", "an", "and", "can", "for", "from", "i", "in", "of", "on", "or", "the", "to", "with"}
    | {"paper", "part", "question", "section"}
)
_SUFFIX_PATTERN = re.compile(r"(?<=\w{3})(ings?|ions?|ed|ae|es|e|(?<!s)s|a|y)$")
_MIN_PREFIX_LENGTH = 4
_STATEMENT_WEIGHT = 0.4
_MIN_RELATIVE_SCORE = 0.5
_MIN_COVERAGE = 0.5


def _split_words(text: str) -> list[str]:
    """Return the words of `text`, without case or accents."""
    return re.findall(r"[^\W_]+", fold_accents(text))


def _extract_stems(text: str) -> set[str]:
    return {
        _SUFFIX_PATTERN.sub("", word).replace("iz", "is")
        for word in _split_words(text)
        if word not in _STOP_WORDS
    }


def _extract_topic_stems(topic: str) -> set[str]:
    """Return the stems of `topic`, without item numbers and part letters such as "Q1" and "b"."""
    return {stem for stem in _extract_stems(topic) if stem.isalpha() and stem[1:]}


def _contains_stem(stems: set[str], stem: str) -> bool:
    """Return whether `stems` has `stem`, or a word that it abbreviates, as "trig" does."""
    return stem in stems or (
        len(stem) >= _MIN_PREFIX_LENGTH and any(other.startswith(stem) for other in stems)
    )


class SkillIndex:
    """Finds `skills` by the words of their names, ids, keywords, strands and statements."""

    def __init__(self, skills: Sequence[Skill]) -> None:
        self._skills = skills
        self._phrase_stems = [
            [_extract_stems(phrase) for phrase in (skill.name, skill.id, *skill.keywords)]
            for skill in skills
        ]
        self._name_stems = [set().union(*phrases) for phrases in self._phrase_stems]
        texts = [
            " ".join((s.name, s.id, *s.keywords, s.strand, s.statement, s.description))
            for s in skills
        ]
        self._text_stems = list(map(_extract_stems, texts))
        self._words = [
            {*_split_words(" ".join((text, *skill.references))), *stems}
            for skill, text, stems in zip(skills, texts, self._text_stems, strict=True)
        ]

    def search_skills(self, query: str) -> list[Skill]:
        """Return the skills in which every word of `query`, or its stem, starts a word."""
        prefixes = [
            (word, *_extract_stems(word)) for word in _split_words(query) if word not in _STOP_WORDS
        ]
        return [
            skill
            for skill, words in zip(self._skills, self._words, strict=True)
            if all(any(word.startswith(variants) for word in words) for variants in prefixes)
        ]

    def suggest_skills(self, topic: str) -> list[Skill]:
        """Return the skills that `topic` most likely names, best first."""
        ranking = self._rank_skills(_extract_topic_stems(topic))
        return [self._skills[index] for index in ranking[:MAX_SUGGESTION_COUNT]]

    def match_skill(self, topic: str) -> Skill | None:
        """Return the best suggestion whose name and keywords have most of the words of `topic`."""
        stems = _extract_topic_stems(topic)
        for index in self._rank_skills(stems):
            shared_count = sum(_contains_stem(self._name_stems[index], stem) for stem in stems)
            if shared_count > _MIN_COVERAGE * len(stems):
                return self._skills[index]
        return None

    def _rank_skills(self, topic_stems: set[str]) -> list[int]:
        """Return the indices of the skills that resemble `topic_stems`, best first.

        A name or keyword with exactly those stems comes first. Otherwise, a shared word counts
        more if it is rare, or in a short name. Ties go to the lower level.
        """
        scores = [0.0] * len(self._skills)
        for stem in sorted(topic_stems):
            indices = [i for i, stems in enumerate(self._text_stems) if _contains_stem(stems, stem)]
            for index in indices:
                word_count = max(1, len(self._phrase_stems[index][0]))
                weight = (
                    1 + _STATEMENT_WEIGHT / word_count
                    if _contains_stem(self._name_stems[index], stem)
                    else _STATEMENT_WEIGHT
                )
                scores[index] += weight * math.log(1 + len(scores) / len(indices))
        min_score = _MIN_RELATIVE_SCORE * max(scores, default=0)
        return sorted(
            (index for index, score in enumerate(scores) if score > min_score),
            key=lambda index: (
                topic_stems not in self._phrase_stems[index],
                -scores[index],
                self._skills[index].level or 0,
            ),
        )
