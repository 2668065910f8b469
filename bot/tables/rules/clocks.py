"""Time at a running table: the game's own clock, turn clocks, and the forced moves that the table plays."""

from bot.tables.model import Outlook, Player
from bot.tables.snapshot import Notice, Snapshot
from games import Match
from games.engine import Mind, Moment, Seat, Text

REMINDER = Text("{who}, it is your turn. Time runs out {when}.", "{who}, twój ruch. Czas minie {when}.")
WARNING = Text(
    "{who}, send what you have! ⏳ The time is up {when}, and an unsent form never reaches the bot.",
    "{who}, wyślij, co masz! ⏳ Czas minie {when}, a niewysłany formularz nie dociera do bota.",
)
TIMED_OUT = Text("{who} runs out of time, so the table moves", "{who} nie zdąża, więc ruch wykonuje stół")
REPLACED = Text("{who} is away, so a computer takes the seat", "{who} nie odpowiada, więc miejsce zajmuje komputer")
OFFER_LAPSES = Text("The offer of a draw lapses", "Propozycja remisu wygasa")

MISSES_ALLOWED = 3
REMIND_WITH = 1 / 3
"""The part of a turn that is left when the reminder comes."""
FORCED_PAUSE = 1.2
"""Seconds before a forced move is played at the start of a turn, so that people see the position first."""
_LONGEST_CHAIN = 50


def advance(snapshot: Snapshot, until: float) -> None:
    """Run the match's clock up to a wall time.

    A game may allow a grace period after its alarm, for taps that lag. Until that has passed too, the match's clock
    stops just short of the alarm, so that such taps still count.
    """
    table, match = snapshot.table, snapshot.running()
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


def play(snapshot: Snapshot, seat: int, typed: str) -> str:
    """Play one move and stop the seat's clocks. Returns the move as the game spells it."""
    match, player = snapshot.running(), snapshot.table.players[seat]
    before = match.seen_by(None)
    move = match.play(seat, typed, snapshot.table.blocklist)
    if snapshot.table.vote and snapshot.table.vote.motion == "draw":
        # The offer was for the position in which it was made.
        snapshot.table.vote = None
        snapshot.remark(OFFER_LAPSES)
    if match.game.decision(before, move) is None:
        player.moved_at, player.turn_began = snapshot.step, None
    player.deadline = player.act_at = None
    return move


def run_due(snapshot: Snapshot) -> None:
    """Do all that has fallen due: warnings, the game's alarm, forced moves, time-outs and reminders."""
    match, now = snapshot.running(), snapshot.now
    if (warning := _warning_at(snapshot)) is not None and warning <= now:
        alarm = snapshot.table.warned_of = match.game.alarm(match.state)
        tempo = match.game.tempo(match.state)
        late = [seat for seat in people_awaited(snapshot) if tempo.warned is None or seat in tempo.warned]
        if late and alarm is not None and snapshot.wall_time(alarm) > now:
            text = tempo.notice or (REMINDER if tempo.time_bank else WARNING)
            _notify(snapshot, text, alarm, late)
    advance(snapshot, now)
    if (reminder := _long_wait_reminder_at(snapshot)) is not None and reminder <= now:
        snapshot.table.long_wait_reminded = True
        _tell_of_long_wait(snapshot)
    reminded = []
    for seat, player in enumerate(snapshot.table.players):
        if seat not in match.waiting_for():
            continue
        if player.act_at is not None and player.act_at <= now and (move := forced_move(match, seat)):
            play(snapshot, seat, move)
            _play_forced_moves(snapshot, seat)
        elif player.deadline is not None and player.deadline <= now:
            _time_out(snapshot, seat)
        elif (reminder := _reminder_at(snapshot, player)) is not None and reminder <= now:
            player.reminded = True
            reminded.append(seat)
    _remind(snapshot, reminded)


def update(snapshot: Snapshot, pacing: float) -> None:
    """Start the clocks of seats that have come to owe a move, and stop the others."""
    match = snapshot.running()
    if match.inputs and match.inputs[-1].kind == "move":
        _play_forced_moves(snapshot, match.inputs[-1].seat)
    waiting, acting = match.waiting_for(), match.to_act()
    own_clock = match.game.tempo(match.state).own_clock and match.timer() is not None
    reminded = []
    if (long_wait := match.game.tempo(match.state).long_wait) != snapshot.table.long_wait:
        snapshot.table.long_wait, snapshot.table.long_wait_reminded = long_wait, False
        _tell_of_long_wait(snapshot)
    for seat, player in enumerate(snapshot.table.players):
        begins = seat in waiting and player.turn_began is None
        if begins:
            player.turn_began, player.act_at = snapshot.step, None
        elif seat not in waiting:
            player.turn_began, player.covered = None, False
        _schedule_action(snapshot, seat, seat in acting, pacing)
        if seat not in waiting or own_clock or player.act_at is not None or not snapshot.table.on_server:
            player.deadline = None
        elif player.deadline is None:
            player.deadline, player.reminded = snapshot.now + snapshot.table.turn_seconds, False
            if begins and snapshot.table.is_slow and not _moved_last(match, seat):
                reminded.append(seat)
    _remind(snapshot, reminded)


def shift(snapshot: Snapshot, seconds: float) -> None:
    """Move every deadline later, to give back time in which nobody could play."""
    table = snapshot.table
    table.at += seconds
    table.touched_at += seconds
    for player in table.players:
        player.deadline = player.deadline and player.deadline + seconds
        player.act_at = player.act_at and player.act_at + seconds
    if table.vote:
        table.vote.until += seconds
    if table.outlook:
        table.outlook = table.outlook.later(seconds)


def due_times(snapshot: Snapshot) -> list[float | None]:
    """When `run_due` next has something to do. Computers' moves are timed by their `act_at`."""
    match, players = snapshot.running(), snapshot.table.players
    timer = match.timer()
    alarm = None if timer is None else snapshot.table.at + timer + match.game.tempo(match.state).grace
    clocks = (time for player in players for time in (player.deadline, _reminder_at(snapshot, player)))
    return [alarm, _warning_at(snapshot), _long_wait_reminder_at(snapshot), *clocks]


def outlook(snapshot: Snapshot) -> Outlook:
    """A game's alarm may be a secret, such as when a race starts, so it counts only if the table would announce it."""
    match = snapshot.running()
    tempo, alarm = match.game.tempo(match.state), match.game.alarm(match.state)
    is_announced = tempo.time_bank or (tempo.warning and tempo.warned is None)
    ends, own_time_ends = (
        None if time is None else snapshot.wall_time(time)
        for time in (alarm if is_announced else tempo.long_wait, alarm if tempo.warned else None)
    )
    awaited = tuple(people_awaited(snapshot))
    without_a_vote = tuple({*snapshot.people} - {*snapshot.voters}) if snapshot.table.vote else ()
    return Outlook(awaited, tuple(match.gone), ends, tempo.warned or (), own_time_ends, without_a_vote)


def time_bank_ends(snapshot: Snapshot) -> float | None:
    """The wall time at which the seat on turn loses on time, if the game keeps a time bank."""
    match = snapshot.running()
    alarm = match.game.alarm(match.state) if match.game.tempo(match.state).time_bank else None
    return None if alarm is None else snapshot.wall_time(alarm)


def plays_itself(player: Player) -> bool:
    return player.level is not None or player.covered or player.autoplay


def moves_made(match: Match) -> int:
    return len(match.inputs) - match.inputs.waits


def _schedule_action(snapshot: Snapshot, seat: int, may_act: bool, pacing: float) -> None:
    match, player = snapshot.running(), snapshot.table.players[seat]
    if may_act and plays_itself(player) and (player.turn_began is not None or player.passed_at != moves_made(match)):
        if player.act_at is None:
            mind = Mind(player.level or "normal", now=match.now)
            player.act_at = snapshot.now + pacing * match.game.reaction(match.seen_by(seat), seat, mind)
    elif may_act and forced_move(match, seat):
        player.act_at = player.act_at or snapshot.now + pacing * FORCED_PAUSE
    else:
        player.act_at = None


def forced_move(match: Match, seat: int) -> str | None:
    """The seat's only move, if the table may play it for them.

    It never does in a game with secrets, where an instant move would show that the hand held no other. Nor does it
    in a race, or for a move that is the fun of the game, such as a throw.
    """
    game = match.game
    if game.hidden or game.free_input or match.to_act() != [seat] or match.waiting_for() != [seat]:
        return None
    only, *others = match.moves(seat)
    return None if others or only in game.ceremonies or game.tempo(match.state).contested else only


def _play_forced_moves(snapshot: Snapshot, seat: int) -> None:
    """Play at once the forced moves that follow a seat's own move, such as the only way to use a throw."""
    for _ in range(_LONGEST_CHAIN):
        if not (move := forced_move(snapshot.running(), seat)):
            return
        play(snapshot, seat, move)


def _moved_last(match: Match, seat: int) -> bool:
    return any(given.kind == "move" and given.seat == seat for given in match.inputs[-1:])


def _time_out(snapshot: Snapshot, seat: int) -> None:
    player = snapshot.table.players[seat]
    player.missed += 1
    player.covered, player.deadline, player.act_at = True, None, snapshot.now
    if player.missed >= MISSES_ALLOWED:
        player.level, player.forfeited = "normal", True
    snapshot.remark((REPLACED if player.level else TIMED_OUT)(who=Seat(seat)))


def _reminder_at(snapshot: Snapshot, player: Player) -> float | None:
    if player.deadline is None or player.reminded:
        return None
    return player.deadline - snapshot.table.turn_seconds * REMIND_WITH


def _warning_at(snapshot: Snapshot) -> float | None:
    match = snapshot.running()
    alarm, lead = match.game.alarm(match.state), match.game.tempo(match.state).warning
    if alarm is None or not lead or alarm == snapshot.table.warned_of:
        return None
    return snapshot.wall_time(alarm) - lead


def people_awaited(snapshot: Snapshot) -> list[int]:
    people = snapshot.people
    return [seat for seat in snapshot.running().called_upon() if seat in people]


def _long_wait_reminder_at(snapshot: Snapshot) -> float | None:
    table = snapshot.table
    if table.long_wait is None or table.long_wait_reminded:
        return None
    return snapshot.wall_time(table.long_wait) - table.turn_seconds * REMIND_WITH


def _tell_of_long_wait(snapshot: Snapshot) -> None:
    ends, match = snapshot.table.long_wait, snapshot.running()
    if ends is not None and ends > match.now and (seats := people_awaited(snapshot)):
        text = match.game.tempo(match.state).notice or REMINDER
        _notify(snapshot, text, ends, seats)


def _remind(snapshot: Snapshot, seats: list[int]) -> None:
    """One message for them all, so that a large table does not flood its channel."""
    if seats:
        left = min(snapshot.table.players[seat].deadline or snapshot.now for seat in seats) - snapshot.table.at
        _notify(snapshot, REMINDER, snapshot.running().now + left, seats)


def _notify(snapshot: Snapshot, text: Text, deadline: float, seats: list[int]) -> None:
    """`deadline` is on the match's clock."""
    said = text(when=Moment(deadline), who=tuple(map(Seat, seats)))
    snapshot.notices.append(Notice(said, tuple(seats), snapshot.occasion("turn", deadline)))
