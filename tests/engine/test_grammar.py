import pytest

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import compose, outline, parse
from ryf_tui.engine.params import Kind, Param

HIT = Command(
    "hit",
    "pegar",
    "Hit",
    "",
    (
        Param("who", "Who").argument(),
        Param("times", "Times", Kind.WHOLE, low=1, high=3).argument(required=False),
        Param("far", "Far", Kind.NUMBER, es="lejos"),
        Param("how", "How", Kind.CHOICE, choices={"hard": "fuerte", "half": "mitad"}),
        Param("loud", "Loud", Kind.FLAG),
    ),
    rolls=True,
)
SAY = Command("say", "decir", "Say", "", (Param("text", "Text", Kind.REST).argument(),))


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("hit O'Brien", {"who": "O'Brien"}),
        ('PEGAR  "Big Al" 2 LEJOS=2,5 how=fuerte', {"who": "Big Al", "times": 2, "far": 2.5, "how": "hard"}),
        ("hit Al dice=00,07,0", {"who": "Al", "dice": (100, 7, 0)}),
        ("hit loud loud", {"who": "loud", "loud": True}),
        ('hit "a=b" loud=no dice=3,7', {"who": "a=b", "loud": False, "dice": (3, 7)}),
        ('hit "say ""hi"""', {"who": 'say "hi"'}),
        ("hit A\x1b[31ml", {"who": "A[31ml"}),
        ('say a=b  "c force', {"text": 'a=b  "c force'}),
        ('say "all quiet"', {"text": "all quiet"}),
    ],
)
def test_a_line_is_read(line, values):
    assert parse(line, [HIT, SAY])[1] == values


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hti Al", 'No command is called "hti"'),
        ("hit", "Who is missing"),
        ("hit Al 4", "from 1 to 3"),
        ("hit Al 1 Bo", "double quotes"),
        ("hit Al fer=2", "Did you mean far?"),
        ("hit Al far=1,400", "thousands"),
        ("hit Al far=nan", "a number"),
        ("hit Al how=ha", "hard | half"),
        ("hit Al far=1 lejos=2", "twice"),
        ('hit "Al', "never closed"),
        ("hit " + "a" * 1997, "2000 characters"),
    ],
)
def test_a_bad_line_names_its_cause(line, cause):
    with pytest.raises(Refused) as refusal:
        parse(line, [HIT, SAY])
    assert cause in str(refusal.value)


@pytest.mark.parametrize("who", ["Al", "Big Al", 'a"b', "a=b", "loud", "force", ""])
def test_a_composed_line_reads_back(who):
    texts = {"who": who, "far": "3"}
    assert outline(compose(HIT, texts), [HIT])[1] == texts
