"""Keywords of headings and row labels in English, Czech, Slovak and a few other languages.

Text is matched after `normalize_heading`, so the patterns are in lower case without accents.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from cat_desktop.common.text import fold_accents


@lru_cache(maxsize=4096)
def normalize_heading(text: str) -> str:
    """Remove case, accents and punctuation: "Příjmení_žáka:" becomes "prijmeni zaka"."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text[:300])
    # "ł" has no Unicode decomposition, so accent folding leaves it unchanged.
    unaccented = fold_accents(spaced).replace("ł", "l")
    return " ".join(re.findall(r"[^\W_]+|[%#∑⌀]", unaccented))


class KeywordSet:
    """Keywords, given as the alternatives of a regular expression."""

    def __init__(self, alternatives: str) -> None:
        self._full_pattern = re.compile(f"(?:{alternatives})")
        self._word_pattern = re.compile(rf"(?<![^\W\d])(?:{alternatives})(?![^\W\d])")

    def matches(self, text: str) -> bool:
        """Return whether the whole of `text` is a keyword."""
        return bool(self._full_pattern.fullmatch(normalize_heading(text)))

    def occurs_in(self, text: str) -> bool:
        """Return whether `text` contains a keyword as a whole word."""
        return bool(self._word_pattern.search(normalize_heading(text)))


_PERSON = (
    "students?|pupils?|learner|candidate|examinee|person|participant|respondent|child|user|"
    "zak|zaka|ziak|ziaka|studenta|schuler(in)?|eleve|alumn[oa]|uczen"
)
PERSON = KeywordSet(_PERSON)
ID = KeywordSet(
    rf"(({_PERSON}|school|exam|roll|admission|adm|reg|sis|osobni|evidencni) ?)"
    rf"(id|no|nr|num|number|code|cislo)|(id|kod|cislo) ?({_PERSON}|number|no|stud)|"
    "id|ids|sid|uid|upn|uln|uco|identifier|code|kod|login|user ?name|matrikelnummer|adno|id number|"
    "(sis user|sis login|sourced|custom|external|local|org defined|zip ?grade) ?id|"
    "unique (pupil|learner) number"
)
SECONDARY_ID = KeywordSet(
    "upn|uln|unique (pupil|learner) number|login|user ?name|(sis login|sourced) ?id"
)
"""An id that is used only where a roster has none of the school's own."""
PRIVATE = KeywordSet(
    "pass ?(words?|codes?|phrase)|passwd|pwd?|pin|secret|token|heslo|passwort|kennwort|haslo|"
    "mot de passe|contrasena|(tele)?phones?|tel|mob(ile?)?|cell(phone)?|sms|fax|whats ?app|"
    "telefon[a-z]*|handy|contact (no|number)|emergency|rodne (cislo|c)|r ?c|birth (no|number)|ssn|"
    "social (security|insurance)|national (id|identity|identifier|insurance|number)|nino|nhs|"
    "ni (no|number)|passport|(id|identity) card|pesel|dni|nie|nif|cpf|cpr|curp|bsn|nric|aadhaa?r|"
    "personnummer|personal (id|identity|code)|codice fiscale|tax (id|number)|cislo (op|pasu)"
)
RELATIVE = KeywordSet(
    "parents?|parental|guardians?|mother|father|carer|contacts?|agents?|zastupce|matka|otec|rodic"
)
ROLE = KeywordSet(
    "((user|primary|course) )?roles?1?|(user|member|account|enrol+ment) type|rolle|rola"
)
NON_STUDENT_ROLE = KeywordSet(
    "(editing ?)?teachers?|instructor|tutor|ta|aide|assistant|staff|faculty|guardian|parent|"
    "relative|proctor|observer|designer|manager|principal|owner|counselor|admin(istrator)?|"
    "ucitel(ka)?|rodic|lehrer(in)?|nauczyciel"
)
STATUS = KeywordSet("((enrol+ment|student|user) )?(status|state)|stav")
INACTIVE_STATUS = KeywordSet(
    "to ?be ?deleted|deleted|inactive|withdrawn|dropped|left|leaver|off roll|archived"
)
ENABLED = KeywordSet("enabled( ?user)?|active")
PLACEHOLDER_STUDENT = KeywordSet("test student|student test|points possible|muted|manual posting")
GROUP = KeywordSet(
    "sen|send|eal|esl|ell|iep|fsm|pp|pupil premium|disadvantaged|lac|ehcp|gifted|svp|ivp"
)
"""A group of students that a school monitors, whatever else the heading says ("SEN status")."""
EMAIL = KeywordSet("e ?mail")
ROW_NUMBER = KeywordSet(
    "#|no|nr|n|num|number|row( no| number| id)?|index|s no|sr no|poradi|por( c| cislo)?|p c|c|"
    "cislo|lp|l p|lfd nr|unnamed 0"
)
_PREFERRED = "preferred|chosen|known as"
PREFERRED = KeywordSet(_PREFERRED)
_NAME_QUALIFIER = rf"(({_PERSON})( s)? ?)?(({_PREFERRED}|legal|official) ?)?"
_NAME_SUFFIX = rf"( (s|{_PREFERRED}|legal|required|{_PERSON}))?"
_GIVEN_NAME = (
    "(first|given|christian) ?names?|forenames?|first|krestni( jmeno)?|vorname|prenom|imie|voornaam"
)
_FAMILY_NAME = (
    "(last|family|second) ?name|surname|last|prijmeni|priezvisko|nachname|familienname|nazwisko|"
    "apellidos?|cognome|achternaam|nom de famille"
)
GIVEN_NAME = KeywordSet(
    f"{_NAME_QUALIFIER}({_GIVEN_NAME}){_NAME_SUFFIX}|(({_PERSON}) )?({_PREFERRED})( ?name)?"
)
FAMILY_NAME = KeywordSet(f"{_NAME_QUALIFIER}({_FAMILY_NAME}){_NAME_SUFFIX}")
_SURNAME_FIRST = f"(name )?({_FAMILY_NAME}) (and |a |i |y )?({_GIVEN_NAME}|name|jmeno|meno|nombre)"
SURNAME_FIRST = KeywordSet(_SURNAME_FIRST)
OTHER_NAME = KeywordSet("names?|forenames?|surnames?|initials?|jmeno|prijmeni")
NAME = KeywordSet(
    f"(({_PERSON})( s)? ?)?((full|legal|legal full|display|sortable) ?)?names?( of ({_PERSON}))?|"
    f"(cele )?(jmeno|meno)( ({_PERSON}))?|nom|nombre|nome|naam|{_SURNAME_FIRST}|"
    f"({_GIVEN_NAME}|name|jmeno|meno|nombre) (and |a |i |y )?({_FAMILY_NAME})"
)
CLASS = KeywordSet(
    "(school |maths? |quiz ?)?class(room)?( name| id| code)?|(maths? )?set|section|reg|"
    "(tutor |teaching |reg |registration |form |form tutor |maths? )?groups?|reg(istration)? form|"
    "group1|homeroom|trida|trieda|skupina|klasse|klasa|classe|clase|grupo"
)
SCHOOL = KeywordSet("school|skola|skoly|schule|ecole|escuela|szkola")
GRADE = KeywordSet(
    "grades?|gpa|znamka|znamky|hodnoceni|note|ocena|nota|maths?|mathematics|physics|chemistry|"
    "matematika|fyzika|chemie"
)
VERSION = KeywordSet(
    "((test|paper|exam|key) )?(booklet|form|version|variant)|"
    "(varianta|verze|verzia)( testu)?|wersja"
)
COVARIATE = KeywordSet(
    "gender|sex|female|male|girl|boy|age|born|birth|dob|year|yr|cohort|stream|track|tier|level|"
    "booklet|book|form|version|variant|attempts?|resit|retake|repeat(er|ing|ed)?|term|semester|"
    "teacher|country|region|language|ethnicity|sen|send|eal|esl|ell|iep|fsm|pp|premium|ses|"
    "dyslexi[ac]|calculator|attendance|present|absent|late|target|predicted|type|extra time|"
    "pohlavi|pohlavie|vek|rocnik|varianta|verze|pokus|ucitel|obor|geschlecht|alter|sexe|plec"
)
TOTAL = KeywordSet(
    "(sub ?)?totals?|tot|sum|score|marks?|points|pts|%|∑|σ|per ?cent(age|ile)?|pct|average|avg|"
    "mean|overall|result|raw|rank(ing)?|position|pass(ed)?|celkem|celkovy|soucet|suma|spolu|"
    "n(um)? (correct|incorrect|questions)|"
    "body|bodu|procenta?|uspesnost|prumer|vysledek|summe|gesamt|punkte|prozent|razem|totale?|somme"
)
COMMENT = KeywordSet(
    "comments?|notes?|remarks?|feedback|date|time(stamp)?|duration|minutes|started|completed|"
    "e ?mail|address|submitted|exported|created|signature|status|description|"
    "poznamk[ay]|pozn|komentar|datum|cas|bemerkung(en)?|kommentar|uwagi"
)
_ITEM = (
    "q|qn|qu|questions?|items?|tasks?|problems?|exercises?|ex|uloha|ul|otazka|priklad|pr|"
    "aufgabe|frage|zadanie|zad|pregunta|exercice"
)
ITEM = KeywordSet(_ITEM)
ITEM_LABEL = KeywordSet(f"({_ITEM})( (no|nr|number|#))?")
BONUS = KeywordSet("bonus|bonusova|extra credit|extension|challenge")
SKILL = KeywordSet(
    "skills?|topics?|attributes?|competenc(e|es|y|ies)|objectives?|tags?|strands?|"
    "dovednosti?|zrucnosti?|tema|temata|kompetenz(en)?"
)
_LABEL_PREFIX = "((question|item|main|sub|key|learning|maths?|content) ?)?"
_LABEL_SUFFIX = "( (s|names?|areas?|tested|assessed|covered))?"
TOPIC_LABEL = KeywordSet(
    f"{_LABEL_PREFIX}(topics?|skills?|topics? (or |and )?skills?|skills? (or |and )?topics?|"
    f"dovednosti?|zrucnosti?|temata|tema|ucivo|thema|themen|theme|temat){_LABEL_SUFFIX}"
)
STRAND_LABEL = KeywordSet(
    f"{_LABEL_PREFIX}(strands?|objectives?|standards?|outcomes?|competenc(e|es|y|ies)|concepts?|"
    f"content|attributes?|tags?|okruh|oblast|kompetenz(en)?){_LABEL_SUFFIX}"
)
ATTRIBUTE_LABEL = KeywordSet(
    "aos?|assessment objectives?|spec(ification)?( ref(erence)?)?|(question|item) (type|text)|"
    "(non )?calc(ulator)?|((answer|correct) )?(key|answers?)|(level of )?demand|dok|"
    "(question|target) (grade|level)|description|(sparx|hegarty|mathswatch)( (code|clip))?"
)
MAXIMUM = KeywordSet(
    "(max(imum|imal|imalni|imale|imalny)?|maks)( (possible|available|pocet|of|per))?"
    "( (points?|pts|marks?|scores?|bodu|body|bodov|b|punkte|punktzahl|item|question))?"
    "( (possible|available))?|out of|(marks?|points?) (available|possible|out of)|full marks|"
    "(total )?(possible|available)( (points|marks|score))?|mozn(e|ych) bod[yu]"
)
POINTS = KeywordSet("points|marks|pts|body|bodu|pocet bodu|punkte|worth|total marks|total points")
SUMMARY = KeywordSet(
    r"((class|grand|overall|item|question|group|column|sub|school|cent(re|er)|year|set) ?)?"
    "(totals?|sum|averages?|avg|mean|median|mode|min(imum)?|lowest|highest|count|sd|st ?d ?(ev)?|"
    "standard deviation|variance|facility|difficulty|success rate|per ?cent(age)?|%|∑|σ|ø|⌀|"
    "celkem|soucet|suma|spolu|prumer|priemer|uspesnost|summe|durchschnitt|mittelwert|moyenne|"
    r"srednia|razem|promedio)( (score|marks?|points|correct|right|tridy|bodu|%|class|\d\w{0,2}))*"
)
BENCHMARK = KeywordSet(
    "averages?|avg|benchmarks?|national(ly)?|cent(re|er)s|cohort|facility|all (students|schools|"
    "candidates)|(district|state|trust|edexcel|aqa|ocr) mean|prumer|priemer|durchschnitt|moyenne"
)
"""Words that no student's name contains, wherever they occur in the label of a row."""
ABSENT = KeywordSet(
    "abs(ent)?|ab|absence|away|ill|sick|excused|exempt|dns|did not sit|not given|missing|"
    "chybi|chybel|chybela|nepritomen|nepritomna|nepsal|nepsala|nemoc(en|na)?|omluvena?|"
    "not yet graded|requires grading|ungraded|"
    "fehlt|krank|nb|n a|na|nan|null|# n a"
)
NON_SCORE_SHEET = KeywordSet(
    "notes?|read ?me|info|instructions?|summary|statistics|stats|skills?|q matrix|key|legend|"
    "poznamky|souhrn|dovednosti"
)

ATTEMPT_NUMBER = KeywordSet("attempt( (no|number|#))?|pokus|versuch")
ATTEMPT_TIME = KeywordSet(
    "time ?stamp|(started|submitted|completed)( (on|at))?|(start|completion|submission) time|"
    "zahajeni( testu)?|dokonceno|casova znacka|zeitstempel|begonnen( am)?|horodateur"
)
_SCALED_GRADE = KeywordSet("grade|znamka|bewertung|note|ocena|calificacion")
_TOTAL_SCORE = KeywordSet(
    "totals?|score|total (score|points|marks?)|(earned|total) (points|pts)|points earned|celkem|"
    "n(um)? correct|skore|punktzahl|summe|puntuacion"
)


def is_total_heading(heading: str, max_score: float | None) -> bool:
    """Return whether `heading` names the sum of all scores. Moodle's is "Grade", with a maximum."""
    return _TOTAL_SCORE.matches(heading) or (bool(max_score) and _SCALED_GRADE.matches(heading))


QUIZ_QUESTION = re.compile(r"\d{3,}:.*")
"""A question in a Canvas export: its id, then its text."""

NUMBERED_ITEM = re.compile(r"(?P<number>\d{1,4}(?:\.\d{1,2})?): (?P<item>[^:]+)")
"""An item heading in a score sheet template: the printed number, then the item id."""

_ITEM_PREFIX = re.compile(rf"^(?:{_ITEM})\.?(?=\d)")


def _make_exact_key(name: str) -> str:
    return re.sub(r"[\s_]", "", unicodedata.normalize("NFKC", name).casefold())


def _make_loose_key(name: str) -> str:
    """Return a key that is equal for "Q1 (a)", "1a" and "1.a)", but not for "3.1" and "31"."""
    key = re.sub(r"[()\[\]:#]", "", _make_exact_key(name))
    key = re.sub(r"(?<!\d)[.\-]|[.\-](?!\d)", "", _ITEM_PREFIX.sub("", key))
    return re.sub(r"^(\d+)\.0$", r"\1", key.replace(",", "."))


class NameIndex:
    """An index of known names whose lookups tolerate differences of case, spacing and prefix."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(dict.fromkeys(names))
        self._indices = []
        for key in (str, _make_exact_key, _make_loose_key):
            occurrence_counts = Counter(map(key, self.names))
            self._indices.append(
                (key, {key(name): name for name in self.names if occurrence_counts[key(name)] == 1})
            )

    def find(self, text: str) -> str | None:
        """Return the known name that `text` unambiguously refers to, or None."""
        if not text or not self.names:
            return None
        matches = (index[key(text)] for key, index in self._indices if key(text) in index)
        numbered_match = NUMBERED_ITEM.fullmatch(text)
        return next(matches, None) or (
            self.find(numbered_match["item"]) if numbered_match else None
        )
