import pytest

from tests.harness import ryf


@pytest.mark.parametrize(
    ("system", "scene", "line"),
    [
        ("comandos", "add Al from=Sentry", "savetemplate Al Mine"),
        ("comandos", "", "weapon Mine skill=rifle damage=2d6 capacity=5 keep"),
        ("warstorm", "cell terrain woods at 2", "keep Mine"),
    ],
)
def test_keeping_a_row_under_a_name_that_is_taken_says_so(system, scene, line):
    first, second = (ryf("run", save, "--system", system, stdin=f"{scene}\n{line}") for save in "ab")
    assert (first.status, second.status) == (0, 0)
    assert "takes the place of Mine" in second.out and "takes the place" not in first.out
