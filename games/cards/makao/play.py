"""What cards do in Makao: laying them, drawing them, and passing the turn."""

from dataclasses import replace

from games.cards.makao import texts
from games.cards.makao.state import Rules, State
from games.engine import Seat, Step, Text
from games.kit.card_games.hands import DRAWS, PLAYS, RESHUFFLED, YOU_DRAW
from games.kit.cards import SUIT_NAMES, Cards, in_order, rank, shown, without
from games.kit.turns import put

MORE = "+"
SECONDS_TO_CATCH = 8.0


def lay(rules: Rules, state: State, cards: Cards, wish: str, step: Step) -> State:
    """Put cards on the pile. The wish is a suit, a rank, nothing, or MORE to leave the series open."""
    seat = state.turns.current
    if wish in ("", MORE):
        played = PLAYS(who=Seat(seat), cards=shown(*cards))
    else:
        played = texts.ASKS(who=Seat(seat), cards=shown(*cards), wish=SUIT_NAMES.get(wish, wish))
    hand = without(state.hands[seat], *cards)
    must_call = len(hand) <= 1 and wish != MORE and not state.called
    blocks = bool(state.cards_owed) and cards[0] in rules.blockers
    state = replace(
        state,
        hands=put(state.hands, seat, hand),
        pile=state.pile + cards,
        series=state.series + len(cards),
        silent_until=put(state.silent_until, seat, step.now + SECONDS_TO_CATCH if must_call else None),
        suit_asked="",
        turned_back_by=state.turned_back_by if blocks else None,
        idle_turns=0,
    )
    if blocks:
        step.tell(texts.BLOCKS(played=played))
        return end_turn(rules, replace(state, cards_owed=0), step)
    if wish == MORE:
        step.tell(played)
        return state
    return _act(rules, state, wish, played, step)


def draw(rules: Rules, state: State, step: Step) -> State:
    seat = state.turns.current
    if state.cards_owed:
        return end_turn(rules, replace(take(rules, state, seat, state.cards_owed, step), cards_owed=0), step)
    if state.rank_asked:
        return end_turn(rules, take(rules, state, seat, 1, step), step)
    state = take(rules, state, seat, None if rules.draws_until_fit else 1, step)
    return state if any(rules.fits(state, card) for card in state.hands[seat]) else end_turn(rules, state, step)


def wait(rules: Rules, state: State, step: Step) -> State:
    seat = state.turns.current
    step.tell(texts.LOSES_TURNS(who=Seat(seat), n=state.turns_owed))
    return end_turn(rules, replace(state, resting=put(state.resting, seat, state.turns_owed - 1), turns_owed=0), step)


def punish_silence(rules: Rules, state: State, seat: int, step: Step) -> State:
    """The limit on refills does not hold here, or a missed call would cost nothing once it was reached."""
    return take(replace(rules, most_refills=None), state, seat, rules.missed_call_costs, step)


def take(rules: Rules, state: State, seat: int, count: int | None, step: Step) -> State:
    """Give a seat so many cards, or with None as many as it takes to find one that fits."""
    stock, pile = state.stock, state.pile
    in_play = max(1, state.series)
    drawn: list[str] = []
    while len(drawn) != count:
        if not stock and rules.may_refill(state) and len(pile) > in_play:
            stock, pile = step.chance.shuffled(pile[:-in_play]), pile[-in_play:]
            state = replace(state, refills=state.refills + (rules.most_refills is not None))
            step.tell(RESHUFFLED)
        if not stock:
            break
        drawn.append(stock[0])
        stock = stock[1:]
        if count is None and rules.fits(state, drawn[-1]):
            break
    if drawn:
        step.tell(DRAWS(who=Seat(seat), n=len(drawn)))
        step.tell(YOU_DRAW(cards=shown(*drawn)), to=seat)
    else:
        step.tell(texts.NOTHING_TO_DRAW(who=Seat(seat)))
    return replace(
        state,
        hands=put(state.hands, seat, in_order((*state.hands[seat], *drawn))),
        stock=stock,
        pile=pile,
        silent_until=put(state.silent_until, seat, None),
        called=state.called and seat != state.turns.current,
        idle_turns=0 if drawn else state.idle_turns + 1,
        stock_ran_out=not (stock or rules.refills_stock),
    )


def end_turn(rules: Rules, state: State, step: Step) -> State:
    if state.asker == state.turns.current:
        state = replace(state, rank_asked="", asker=None)
    return pass_on(rules, state, step)


def pass_on(rules: Rules, state: State, step: Step) -> State:
    """Give the turn to the next player who is not waiting. One who is cannot answer, so takes any penalty."""
    seat = state.turns.after(state.turns.current if state.turned_back_by is None else state.turned_back_by)
    while state.resting[seat]:
        if state.cards_owed:
            state = take(rules, state, seat, state.cards_owed, step)
        step.tell(texts.LOSES_TURN(who=Seat(seat)))
        resting = put(state.resting, seat, state.resting[seat] + state.turns_owed - 1)
        state = replace(state, resting=resting, cards_owed=0, turns_owed=0)
        seat = state.turns.after(seat)
    return _give_turn(state, seat, turned_back_by=None)


def _give_turn(state: State, seat: int, turned_back_by: int | None) -> State:
    return replace(
        state,
        turns=state.turns.to(seat),
        turned_back_by=turned_back_by,
        called=False,
        series=0,
        turns_played=state.turns_played + 1,
    )


def _act(rules: Rules, state: State, wish: str, played: Text, step: Step) -> State:
    """`played` is told here, where it is known whom the cards attack."""
    seat = state.turns.current
    acting = state.pile[-state.series :] if rules.whole_series_acts else (state.top,)
    # A plain king on top of a fighting one does not disarm it.
    card = next(filter(rules.penalty, reversed(acting)), state.top)
    if rank(card) in rules.asks_rank:
        step.tell(played)
        return pass_on(rules, replace(state, rank_asked=wish, asker=seat), step)
    if wish:
        state = replace(state, suit_asked=wish)
    elif rank(card) == rules.stops:
        state = replace(state, turns_owed=state.turns_owed + len(acting))
    elif rules.penalty(card):
        state = replace(state, cards_owed=state.cards_owed + sum(map(rules.penalty, acting)))
    if not state.under_attack:
        step.tell(played)
        return end_turn(rules, state, step)

    victim = state.turns.before(seat) if card == rules.strikes_back else state.turns.after(seat)
    step.tell(texts.ATTACKS(played=played, victim=Seat(victim)))
    is_next = victim == state.turns.after(seat)
    if rank(card) in rules.answerable and not state.resting[victim]:
        return _give_turn(state, victim, turned_back_by=None if is_next else seat)
    if not is_next:
        state = replace(take(rules, state, victim, state.cards_owed, step), cards_owed=0)
    elif not state.resting[victim]:
        # A penalty that cannot be answered costs the turn, exactly as it does for someone who is waiting.
        resting = put(state.resting, victim, 1)
        state = replace(state, resting=resting, turns_owed=max(0, state.turns_owed - 1))
    return pass_on(rules, state, step)
