from cat_desktop.item_bank.paper_assembly import assemble_paper
from cat_desktop.item_bank.serialization import load_bank
from tests.support.graded_bank import build_graded_bank

BANK = build_graded_bank()


def test_skills_get_equal_shares_from_easy_to_hard():
    item_ids = assemble_paper(BANK, ["number9", "algebra7"], 6, seed=0)
    assert item_ids == [f"{skill}-{grade}" for skill in ("algebra7", "number9") for grade in "234"]


def test_short_paper_is_spread_over_strands_and_levels():
    item_ids = assemble_paper(BANK, [skill.id for skill in BANK.skills], 6, seed=0)
    strands = ("number", "algebra", "geometry")
    assert item_ids == [f"{strand}{level}-3" for level in (8, 11) for strand in strands]


def test_paper_omits_excluded_items_and_stops_when_none_remains():
    item_ids = assemble_paper(BANK, ["number7"], 99, 0, {"number7-3"})
    assert item_ids == [f"number7-{grade}" for grade in "1245"]
    assert assemble_paper(BANK, [], 5, 0) == []


def test_paper_has_no_enemies_and_no_other_skills():
    bank = load_bank("functions")
    skill_ids = {skill.id for skill in bank.skills[:-1]}
    for seed in range(3):
        item_ids = assemble_paper(bank, skill_ids, 200, seed)
        assert len(set(item_ids)) == len(item_ids) > 50
        for item in map(bank.get_item, item_ids):
            assert skill_ids.issuperset(item.skills)
            assert set(item.enemies).isdisjoint(item_ids)
