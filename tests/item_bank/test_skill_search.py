import pytest

from cat_desktop.item_bank.bank import Skill
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.item_bank.skill_search import SkillIndex

INDEX = SkillIndex(
    [
        Skill(id="a", name="Reverse percentages", level=9, strand="Ratio"),
        Skill(id="b", name="Percentage change", level=8, strand="Ratio", references=["GCSE R9"]),
        Skill(id="c", name="Factorising quadratics", level=10),
        Skill(id="d", name="Trigonometry", statement="I can find a side of a triangle."),
        Skill(id="e", name="Area of a triangle", level=8),
        Skill(id="f", name="Rovnice s neznámou"),
    ]
)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", "abcdef"),
        ("PERC", "ab"),
        ("percentages chan", "b"),
        ("r9", "b"),
        ("triangles", "de"),
        ("neznamou", "f"),
        ("angle", ""),
    ],
)
def test_search_matches_every_word_by_prefix(query, expected):
    assert "".join(skill.id for skill in INDEX.search_skills(query)) == expected


@pytest.mark.parametrize(
    ("topic", "expected"),
    [
        ("Percentages", "ba"),
        ("reverse percentage", "a"),
        ("Factorize a quadratic", "c"),
        ("Trig", "d"),
        ("Areas of triangles", "e"),
        ("Q1a", ""),
        ("Poetry", ""),
    ],
)
def test_suggestions_rank_skills_by_shared_words(topic, expected):
    assert "".join(skill.id for skill in INDEX.suggest_skills(topic)) == expected


@pytest.mark.parametrize(
    ("topic", "expected"),
    [
        ("Solving equations", "two_step_equations"),
        ("DECIMALS", "decimal_arithmetic"),
        ("Probability", "simple_probability"),
        ("Transformation", "reflection_translation"),
        ("bidmas", "order_of_operations"),
        ("Q4b Reverse percentage", "reverse_percentages"),
        ("Factorizing", "factorise_common"),
        ("Problem solving", None),
        ("Complex numbers", None),
        ("Section A", None),
        ("", None),
    ],
)
def test_topic_matches_the_course_skill_that_teachers_mean(topic, expected):
    skill = SkillIndex(load_bank("course").skills).match_skill(topic)
    assert (skill and skill.id) == expected
