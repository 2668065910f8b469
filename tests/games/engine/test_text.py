import ast
from pathlib import Path

import pytest

from games.engine import Seat, Text
from games.engine.text import PLACEHOLDER, PLURAL_FORMS, Formatter
from tests.games.conformance.screens import GENDERED

ROOT = Path(__file__).parents[3]
CARDS = Text("{n:a card|# cards}", "{n:# karta|# karty|# kart}")


@pytest.mark.parametrize(
    ("n", "said"), [(0, "0 kart"), (1, "1 karta"), (2, "2 karty"), (5, "5 kart"), (12, "12 kart"), (22, "22 karty")]
)
def test_polish_plurals(n, said):
    assert Formatter("pl").format(CARDS(n=n)) == said


def test_an_argument_is_never_read_as_a_template():
    assert str(Text.same("{word} {who}")(word="{who}", who=Seat(0))) == "{who} Player 1"


def sentences_in_the_source():
    for path in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("games/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_text = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text"
            if is_text and all(isinstance(argument, ast.Constant) for argument in node.args):
                yield f"{path.relative_to(ROOT)}:{node.lineno}", *(argument.value for argument in node.args)


def test_every_sentence_is_whole_in_both_languages():
    sentences, faults = list(sentences_in_the_source()), []
    for place, english, polish in sentences:
        fields = {"en": PLACEHOLDER.findall(english), "pl": PLACEHOLDER.findall(polish)}
        if not (english and polish) or {name for name, _ in fields["en"]} != {name for name, _ in fields["pl"]}:
            faults.append((place, "the languages differ"))
        for language, found in fields.items():
            if any(forms and len(forms.split("|")) != len(PLURAL_FORMS[language]) for _, forms in found):
                faults.append((place, "a plural form is missing"))
        if GENDERED.search(polish):
            faults.append((place, "this assumes a gender"))
    assert len(sentences) > 1000
    assert faults == []
