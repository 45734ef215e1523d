"""Names that must fit their room."""

import pytest

from pygame_rules.svg.drawing import canvas
from pygame_rules.svg.text import characters, fitted, shortened, text_width

FAMILY, SCOTLAND = "👩‍👩‍👧", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "one", ["🇧🇷", FAMILY, SCOTLAND, "👍🏽", "e\u0323\u0302", "1️⃣", "क्षि", "\u1112\u1161\u11ab"]
)
def test_text_is_never_cut_inside_a_character(one):
    assert characters(one * 3) == (one,) * 3
    for tenths in range(10, 60):
        assert shortened(one * 12, tenths / 10).replace(one, "") == "…"


@pytest.mark.parametrize(
    "names",
    [
        ("Christopher", "Christina", "Christiane"),
        ("Alexandria Montgomery Jr", "Alexandria Montgomery Sr"),
        ("Samantha Jones (red)", "Samantha Jones (blue)"),
        ("Maximilian", "Maximiliana"),
    ],
)
@pytest.mark.parametrize("ems", [4.5, 5, 6, 8])
def test_names_that_are_cut_fit_and_still_differ(names, ems):
    cut = [shortened(name, ems, names) for name in names]
    assert len(set(cut)) == len(names)
    assert max(map(text_width, cut)) <= ems


def test_text_shrinks_before_it_is_cut():
    assert ">Mohammed<" in fitted(canvas(0, 0, 1, 1), "Mohammed", (0, 0), 18, 86).tostring()
    assert "…<" in fitted(canvas(0, 0, 1, 1), "Mohammed", (0, 0), 18, 60).tostring()
