from cat_desktop.score_data.item_mapping import ScoreConversion
from cat_desktop.score_data.pipeline import ScorePipeline
from cat_desktop.score_data.sheet_pooling import pool_sheets
from cat_desktop.spreadsheets.reader import parse_pasted_text
from tests.support.sample_sheets import parse_sheet_rows


def build_pool(headings, **options):
    rows = [[f"s{index}", *[index % 3] * len(headings)] for index in range(6)]
    return pool_sheets([parse_sheet_rows([["id", *headings], *rows], **options)])


def apply_q_matrix(pipeline, pool, text):
    pipeline.apply_skills(pool, pipeline.parse_skills(pool, [parse_pasted_text("skills", text)]))


def test_mappings_persist_across_pools_and_unused_skills_are_omitted():
    pipeline = ScorePipeline(None)
    apply_q_matrix(pipeline, build_pool(["Q1", "Q2"]), "item,skills\nQ1,slope\nQ2,graphs")
    blueprint = pipeline.build_score_data(build_pool(["Q1", "Q3"])).blueprint
    assert [(item.id, item.skills) for item in blueprint.items] == [("Q1", ("slope",)), ("Q3", ())]
    assert blueprint.skills == ("slope",)


def test_add_custom_skill_ignores_blank_and_duplicate_names():
    pipeline = ScorePipeline(None)
    for name in (" Linear  graphs", "linear graphs", " "):
        pipeline.add_custom_skill(name)
    assert pipeline.custom_skills == ("Linear graphs",)


def test_bank_item_keeps_its_skills_and_uses_conversion(school):
    bank = school.content.get_bank("fractions")
    item = next(item for item in bank.build_blueprint().items if item.max_score == 1)
    other_skill = next(skill for skill in bank.skills if skill.id not in item.skills)
    pool = build_pool([item.id, "Q2"], known_items=(item.id,))
    pipeline = ScorePipeline(bank)
    apply_q_matrix(pipeline, pool, f"item,skills\n{item.id},{other_skill.id}\nQ2,{other_skill.id}")
    pipeline.apply_conversion(pool, ScoreConversion.FULL)
    data = pipeline.build_score_data(pool)
    assert [spec.skills for spec in data.blueprint.items] == [item.skills, (other_skill.id,)]
    assert data.response_matrix[:3].tolist() == [[0, 0], [0, 1], [1, 2]]
