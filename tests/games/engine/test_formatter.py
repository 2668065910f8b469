"""`Formatter`, and `Voice`, which programs written for 1.0.0 subclass."""

import pytest

from games.engine import Code, Moment, Seat, Text
from games.engine.text import Formatter, Voice

EVERY_KIND = Text.same("{a} {b} {c} {d}")(a=Seat(1), b=Moment(5), c=Code("e4"), d=Text.same("{x}")(x="hi"))


@pytest.mark.parametrize(("base", "method"), [(Formatter, "format"), (Voice, "say"), (Voice, "format")])
def test_a_subclass_decides_how_each_kind_of_argument_is_written(base, method):
    class Marked(base):
        def name(self, seat):
            return f"@{base.name(self, seat)}"

        def moment(self, at):
            return f"t{at}"

        def code(self, code):
            return f"`{code}`"

        def quote(self, untrusted):
            return f"<{untrusted}>"

    assert getattr(Marked("pl"), method)(EVERY_KIND) == "@Gracz 2 t5 `e4` <hi>"


def test_an_overridden_say_still_gets_nested_texts():
    class Bracketed(Voice):
        def say(self, words):
            return f"[{super().say(words)}]"

    assert Bracketed("en").say(EVERY_KIND) == Bracketed("en").format(EVERY_KIND) == "[Player 2 in 5 s e4 [hi]]"
