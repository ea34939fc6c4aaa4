import pytest

from lonetable.common.wording import wording


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (0.029, "2.9%"), (0.7, "70%"), (0.969, "97%"), (0.99, "99%"), (0.9922, ">99%"), (1, "100%")],
)
def test_a_chance_at_a_glance_is_short_and_only_a_certainty_reads_as_one(chance, shown):
    assert wording("en").at_a_glance(chance) == shown


def test_a_fact_of_any_length_is_worded():
    assert "x" * 9000 in wording("en").say("manual-line", text="x" * 9000)
