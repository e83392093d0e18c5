"""Generators of expression input, for the tests and the marking benchmark."""

import random

KEYS = {
    "number": "7/3",
    "expression": "sqrt(x+1)*y",
    "equation": "x^2+y^2=25",
    "set": "{-2, 4}",
    "interval": "(-inf, 2]",
    "point": "(1, -9)",
    "points": "(1, 2), (3, 4)",
    "ratio": "2:3",
    "time": "16:20",
    "duration": "1:45",
    "prime-factors": "132",
    "vector": "(5, -4)",
    "sequence": "1, 2, 3",
    "solution": "x=1, y=2",
    "bearing": "45",
    "general-solution": "pi/6 + k*pi",
}
_TEMPLATES = {
    "points": "({}, -{}/7), (sqrt({}), {}.5)",
    "ratio": "{} : {}/4 : {}.5",
    "time": "{}:{}+{}",
    "duration": "{}:{}",
    "prime-factors": "{}*{}*{}",
    "vector": "({}/4, -{}, sqrt({}))",
    "sequence": "{}, {}.25, -{}/6",
    "solution": "x={}/4, y=-{}.5",
    "bearing": "{}+{}/2",
    "general-solution": "{}*pi/12 + 2*k*pi/{}, ±{}*pi/6 + k*pi",
}
_FRAGMENTS = [
    *"0123456789xxxyy++--*/^^(())[]{}|,;.=<> %°!±√π∞∪∅²³½₂_\\e≤≠⟨⟩R\u0305\x00\ud800٣😀",
    *[
        "sin",
        "tan",
        "ln",
        "log",
        "log_",
        "sqrt",
        "abs",
        "arcsin",
        "frac",
        " or ",
        " and ",
        "10^",
        "9^9",
        "...",
        "inf",
        "x=",
        "0.5",
        "1/3",
    ],
]


def sample_keystrokes(rng: random.Random) -> str:
    return "".join(rng.choices(_FRAGMENTS, k=rng.choice([1, 2, 3, 4, 5, 7, 10, 30])))


def sample_formula(rng: random.Random, depth: int, variables: str = "xy") -> str:
    """Return a syntactically valid formula, which is often undefined or very large."""
    if depth == 0 or rng.random() < 0.1:
        numbers = ["0", "1", "2", "3", "7", "12", "0.5", "999", "pi", "e", "(1/3)", "10^50"]
        return rng.choice([*numbers, *variables * 6])
    left, right = (sample_formula(rng, depth - 1, variables) for _ in range(2))
    if rng.random() < 0.3:
        name = rng.choice(["sin", "tan", "ln", "log_2", "sqrt", "cbrt", "abs", "arcsin", "-"])
        return f"({name}({left}))"
    return f"({left}{rng.choice('++--**/^')}{right})"


def sample_answer(rng: random.Random, kind: str) -> str:
    if kind in _TEMPLATES:
        return _TEMPLATES[kind].format(*(rng.randint(2, 59) for _ in range(4)))
    variables = "xy" if kind in ("expression", "equation") else ""
    left, right = (sample_formula(rng, rng.randint(0, 5), variables) for _ in range(2))
    templates = {"equation": "{}={}", "set": "{}; {}", "interval": "({}; {}]", "point": "({}; {})"}
    return templates.get(kind, "{}").format(left, right)


def build_pathological_cases() -> list[tuple[str, str, str, str]]:
    """Return (kind, key, answer, options) cases that are designed to be slow."""
    answers = [
        "9^9^9^9",
        "(" * 240 + "x" + ")" * 240,
        "√" * 400 + "x",
        "-" * 499 + "x",
        "x" * 500,
        "9" * 500,
        "0." + "3" * 490 + "...",
        "0." + "12" * 245,
        "1 " * 250,
        "|" * 499 + "x",
        "x+" + "sinx-sinx+" * 48 + "0",
        "x+0*" + "ln|x-1|" * 60,
        "x" + "/x" * 240,
        "a" * 500,
        "x+" + "7^3000-7^3000+" * 34 + "0",
        "x+0*10^3000*" + "sin(x)" * 80,
        "999!" * 100,
        "x+0*" + "(x+9^999)^12" * 30,
        "x+0*sqrt((x^6-9^900x+1)(x^6-7^900x^3+5))",
        "x=" * 250,
        "(x+1)^999999",
        "x+0*" + "".join(f"|x^5-{n}x+1|" for n in range(2, 40)),
        "½" * 500,
        "x" * 10**6,
        "ﷺ" * 500,
        "[" * 500,
        "(" * 28 + "x<" * 100,
        "{x|" * 160,
        "x≠1" + ",2" * 240,
        "(" * 14 + "x<1" + ")" * 14,
        "(" * 25 + "1+" * 200,
        ";".join(["±ln2"] * 99),
        "x^" * 249 + "x",
        "x+0*" + "(3^3000)^(1/12)" * 30,
        "x" + "/2" * 249,
        "1" + ".1" * 249,
        "a1" * 250,
    ]
    cases = [(kind, key, text, "") for kind, key in KEYS.items() for text in answers]
    cases += [("equation", "y=x", f"y-({text})=0", "") for text in answers]
    forms = ["", "factored", "expanded", "simplified"]
    return cases + [("expression", "x", text, form) for text in answers for form in forms]
