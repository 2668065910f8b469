"""Tapping out the move that a computer would make. On an open board, random play takes far longer to end."""

from itertools import islice

from bot.chat.custom_id import Verb
from games.computer import choose
from tests.bot.chat.room import Seen
from tests.games.conformance.screens import DRAFTS_EXPLORED, buttons_of


async def tap_a_good_turn(room, dice):
    match = await room.match()
    (seat,) = match.waiting_for()
    person, screen = (await room.seated())[seat], room.board()
    taps = taps_towards(match, choose(match, seat, seed=dice.getrandbits(32), effort=40))
    for tap in taps:
        controls = await room.plain_controls(screen, seat)
        _, component, option = next(c for c in controls if (c[0].verb, c[0].argument) == tap)
        await room.use(person, screen, component, option and [option["value"]])
        screen = Seen(room, screen.message)
    return len(taps) or await room.tap_a_turn(dice)


def taps_towards(match, move):
    """The fewest taps on the board that make this move, or none if no button in reach carries it."""
    ways, seen = [("", [])], {""}
    for draft, taps in islice(ways, DRAFTS_EXPLORED):
        for button in buttons_of(match.board(draft)):
            if button.move == move:
                return [*taps, (Verb.MOVE, move)]
            if button.draft is not None and button.draft not in seen:
                seen.add(button.draft)
                ways.append((button.draft, [*taps, (Verb.DRAFT, button.draft)]))
    return []
