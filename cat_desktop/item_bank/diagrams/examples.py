"""The fields of each kind of diagram, with example values. The editor starts from these.

The field names are stored keys. A field whose example is empty is optional.
"""

_POLYGON_OPTIONS = {"names": "", "ticks": "", "heights": ""}
_CHART_OPTIONS = {"y": "", "x_title": "", "y_title": ""}

EXAMPLE_BY_KIND: dict[str, dict[str, str]] = {
    "triangle": {
        "sides": "8 as 8 cm; 6 as 6 cm; _ as x",
        "angles": "_; 90 as right",
        **_POLYGON_OPTIONS,
    },
    "polygon": {
        "points": "(0, 0); (8, 0); (8, 3); (3, 3); (3, 6); (0, 6)",
        "regular": "",
        "sides": "8 cm; 3 cm; _; _; 3 cm; 6 cm",
        "angles": "right",
        **_POLYGON_OPTIONS,
        "lines": "",
        "semicircles": "",
        "hole": "",
    },
    "circle": {
        "points": "210 as A; 330 as B; 100 as C",
        "centre": "O",
        "lines": "OA as 5 cm; OB; AC; BC",
        "angles": "AOB as 120°; ACB as x",
        "tangents": "",
        "shaded": "",
    },
    "sector": {"angle": "70 as 70°", "radius": "6 cm", "arc": ""},
    "angles": {"angles": "65 as 65°; 90 as right; 25 as x"},
    "parallel-lines": {"angle": "60", "angles": "1 as 60°; 7 as x"},
    "bearings": {"bearings": "60 as 060°; 140", "distances": "5 as 5 km; 4", "names": "A; B; C"},
    "cuboid": {"length": "8 as 8 cm", "height": "4 as 4 cm", "depth": "5 as 5 cm"},
    "prism": {"length": "4 as 4 cm", "height": "3 as 3 cm", "depth": "9 as 9 cm", "slant": ""},
    "pyramid": {"length": "6 as 6 cm", "height": "7 as 7 cm", "depth": "6", "slant": ""},
    "cylinder": {"radius": "3 as 3 cm", "height": "8 as 8 cm"},
    "cone": {"radius": "3 as 3 cm", "height": "4 as 4 cm", "slant": ""},
    "sphere": {"radius": "5 as 5 cm"},
    "grid": {
        "x": "-6..6",
        "y": "-6..6",
        "shapes": "(1, 1), (4, 1), (1, 5) as A",
        "points": "(-3, 2) as P",
        "lines": "",
    },
    "number-line": {
        "x": "0..2 step 0.2",
        "numbered": "0; 1; 2",
        "points": "1.4 as A",
        "intervals": "",
    },
    "fraction-bars": {"bars": "3 of 4; 5 of 8"},
    "table": {"rows": "Score | 1 | 2 | 3; Frequency | 4 | 7 | 2"},
    "tree": {
        "first": "Red as 0.3; Blue as 0.7",
        "second": "Red as 0.3; Blue as 0.7; Red as 0.3; Blue as p",
        "third": "",
    },
    "venn": {"sets": "French; German", "regions": "12; 5; 8; 3", "shaded": ""},
    "bar-chart": {"bars": "7 as Bus; 12 as Walk; 4 as Car", **_CHART_OPTIONS},
    "pie-chart": {"slices": "5 as Bus; 4 as Walk; 3 as Car", "angles": ""},
    "histogram": {
        "edges": "0; 10; 15; 20; 40",
        "heights": "0.8; 2.4; 3; 0.6",
        "x": "",
        **_CHART_OPTIONS,
    },
    "line-graph": {"points": "(0, 0); (2, 30); (3, 30); (5, 80)", "x": "", **_CHART_OPTIONS},
    "scatter": {
        "points": "(1, 3); (2, 5); (4, 6); (5, 9); (7, 10)",
        "lines": "",
        "x": "",
        **_CHART_OPTIONS,
    },
    "box-plot": {"boxes": "4, 10, 14, 22, 30 as Class A", "x": "", "x_title": ""},
}
