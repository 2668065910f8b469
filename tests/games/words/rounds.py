"""Rounds of Słówka, written down as briefly as on a slip of paper."""

from games import Match

CATEGORIES = ["zwierzeta", "miasta", "potrawy", "film", "ubrania", "sport"]


def writing(players=2, letter="K", categories=None, points=None, **options):
    position = {"letter": letter, "categories": categories or CATEGORIES[:players], "points": points or [0] * players}
    return Match("slowka", players, seed=1, options=options, position=position)


def judged(*sheets, **setting):
    """Each sheet is "own words | blocks"."""
    match = writing(len(sheets), **setting)
    for seat, sheet in enumerate(sheets):
        own, _, blocks = sheet.partition("|")
        match.play(seat, f"own {own}")
        match.play(seat, f"block {blocks}")
    match.wait(match.timer())
    return match


def accept(match):
    for seat in match.waiting_for():
        match.play(seat, "accept")
    return match


def pick_in_turn(match):
    order = []
    while match.state.phase == "picking":
        order.append(match.waiting_for()[0])
        match.play(order[-1], match.moves(order[-1])[0])
    return order


def status(screen):
    return "\n".join(map(str, screen.status))


def log(match, seat=None):
    return [str(event.text) for event in match.log(seat)]
