"""Time at a running table: the game's own clock, turn clocks, and moves that make themselves."""

from bot.tables.model import Player
from bot.tables.sitting import Notice, Sitting
from games import Match
from games.engine import Mind, Moment, Seat, Text

REMINDER = Text("{who}, it is your turn. Time runs out {when}.", "{who}, twój ruch. Czas minie {when}.")
WARNING = Text(
    "⏳ {who}: time is up {when}. Send what you have: an unsent form never reaches the bot.",
    "⏳ {who}: czas minie {when}. Wyślij, co masz: niewysłany formularz nie dociera do bota.",
)
TIMED_OUT = Text("{who} runs out of time, so the table moves", "{who} nie zdąża, więc ruch wykonuje stół")
REPLACED = Text("{who} is away, so a computer takes the seat", "{who} nie odpowiada, więc miejsce zajmuje komputer")

MISSES_ALLOWED = 3
REMIND_WITH = 1 / 3
"""The part of a turn that is left when the reminder comes."""
FORCED_PAUSE = 1.2
_LONGEST_CHAIN = 50


def advance(sitting: Sitting, until: float) -> None:
    """Let the match's clock run up to a moment. During a grace period it stays just short of the alarm."""
    table, match = sitting.table, sitting.running()
    while until > table.at and not match.outcome:
        timer, left = match.timer(), until - table.at
        if timer is None or left < timer:
            match.wait(left)
            table.at = until
            return
        grace = match.game.tempo(match.state).grace
        if left < timer + grace:
            if (short := timer - 0.002) > 0:
                match.wait(short)
                table.at += short
            return
        match.wait(timer)
        table.at += timer + grace


def play(sitting: Sitting, seat: int, typed: str) -> str:
    match, player = sitting.running(), sitting.table.players[seat]
    before = match.seen_by(None)
    move = match.play(seat, typed)
    if match.game.decision(before, move) is None:
        player.moved_at, player.turn_began = sitting.step, None
    player.deadline = player.act_at = None
    return move


def ring(sitting: Sitting) -> None:
    """Do all that has fallen due, apart from thinking."""
    match, now = sitting.running(), sitting.now
    if (warning := _warning_at(sitting)) is not None and warning <= now:
        alarm = sitting.table.warned_of = match.game.alarm(match.state)
        late = [seat for seat in match.waiting_for() if seat in sitting.people]
        if late and alarm is not None and sitting.wall_time(alarm) > now:
            _notify(sitting, WARNING(when=Moment(alarm)), late)
    advance(sitting, now)
    for seat, player in enumerate(sitting.table.players):
        if seat not in match.waiting_for():
            continue
        if player.act_at is not None and player.act_at <= now and (move := forced_move(match, seat)):
            play(sitting, seat, move)
            _follow_through(sitting, seat)
        elif player.deadline is not None and player.deadline <= now:
            _time_out(sitting, seat)
        elif (reminder := _reminder_at(sitting, player)) is not None and reminder <= now:
            player.reminded = True
            _remind(sitting, seat)


def wind(sitting: Sitting, pacing: float) -> None:
    """After any change: start and stop each seat's clocks."""
    match = sitting.running()
    if match.inputs and match.inputs[-1].kind == "move":
        _follow_through(sitting, match.inputs[-1].seat)
    waiting, acting = match.waiting_for(), match.to_act()
    own_clock = match.game.tempo(match.state).own_clock and match.timer() is not None
    for seat, player in enumerate(sitting.table.players):
        begins = seat in waiting and player.turn_began is None
        if begins:
            player.turn_began, player.act_at = sitting.step, None
        elif seat not in waiting:
            player.turn_began, player.covered = None, False
        _wind_action(sitting, seat, seat in acting, pacing)
        if seat not in waiting or own_clock or player.act_at is not None:
            player.deadline = None
        elif player.deadline is None:
            player.deadline, player.reminded = sitting.now + sitting.table.turn_seconds, False
            if begins and sitting.table.pace == "day" and not _moved_last(match, seat):
                _remind(sitting, seat)


def shift(sitting: Sitting, seconds: float) -> None:
    """Give back time in which nobody could play."""
    table = sitting.table
    table.at += seconds
    table.touched_at += seconds
    for player in table.players:
        player.deadline = player.deadline and player.deadline + seconds
        player.act_at = player.act_at and player.act_at + seconds
    if table.vote:
        table.vote.until += seconds


def due_times(sitting: Sitting) -> list[float | None]:
    """When `ring` next has something to do. Computers' moves are timed by their `act_at`."""
    match, players = sitting.running(), sitting.table.players
    timer = match.timer()
    alarm = None if timer is None else sitting.table.at + timer + match.game.tempo(match.state).grace
    clocks = (time for player in players for time in (player.deadline, _reminder_at(sitting, player)))
    return [alarm, _warning_at(sitting), *clocks]


def plays_itself(player: Player) -> bool:
    return player.level is not None or player.covered or player.autoplay


def moves_made(match: Match) -> int:
    return sum(given.kind != "wait" for given in match.inputs)


def _wind_action(sitting: Sitting, seat: int, may_act: bool, pacing: float) -> None:
    match, player = sitting.running(), sitting.table.players[seat]
    if may_act and plays_itself(player) and (player.turn_began is not None or player.passed_at != moves_made(match)):
        if player.act_at is None:
            mind = Mind(player.level or "normal", now=match.now)
            player.act_at = sitting.now + pacing * match.game.reaction(match.seen_by(seat), seat, mind)
    elif may_act and forced_move(match, seat):
        player.act_at = player.act_at or sitting.now + pacing * FORCED_PAUSE
    else:
        player.act_at = None


def forced_move(match: Match, seat: int) -> str | None:
    """The seat's only move, where playing it for them gives nothing away and takes no fun away."""
    game = match.game
    if game.hidden or game.free_input or match.to_act() != [seat] or match.waiting_for() != [seat]:
        return None
    only, *others = match.moves(seat)
    return None if others or only in game.ceremonies or game.tempo(match.state).contested else only


def _follow_through(sitting: Sitting, seat: int) -> None:
    """A forced move that follows the same seat's own, as after a throw, needs no pause."""
    for _ in range(_LONGEST_CHAIN):
        if not (move := forced_move(sitting.running(), seat)):
            return
        play(sitting, seat, move)


def _moved_last(match: Match, seat: int) -> bool:
    return any(given.kind == "move" and given.seat == seat for given in match.inputs[-1:])


def _time_out(sitting: Sitting, seat: int) -> None:
    player = sitting.table.players[seat]
    player.missed += 1
    player.covered, player.deadline, player.act_at = True, None, sitting.now
    if player.missed >= MISSES_ALLOWED:
        player.level, player.forfeited = "normal", True
    sitting.remark((REPLACED if player.level else TIMED_OUT)(who=Seat(seat)))


def _reminder_at(sitting: Sitting, player: Player) -> float | None:
    if player.deadline is None or player.reminded:
        return None
    return player.deadline - sitting.table.turn_seconds * REMIND_WITH


def _warning_at(sitting: Sitting) -> float | None:
    match = sitting.running()
    alarm, lead = match.game.alarm(match.state), match.game.tempo(match.state).warning
    if alarm is None or not lead or alarm == sitting.table.warned_of:
        return None
    return sitting.wall_time(alarm) - lead


def _remind(sitting: Sitting, seat: int) -> None:
    left = (sitting.table.players[seat].deadline or sitting.now) - sitting.table.at
    _notify(sitting, REMINDER(when=Moment(sitting.running().now + left)), [seat])


def _notify(sitting: Sitting, text: Text, seats: list[int]) -> None:
    sitting.notices.append(Notice(text(who=tuple(map(Seat, seats))), tuple(seats)))
