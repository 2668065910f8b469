"""The real bot in a simulated channel, with people who can only do what Discord lets them."""

import random
import re
from contextlib import asynccontextmanager

import simcord

from bot import Settings
from bot.app import App
from bot.chat.custom_id import Action, Verb
from bot.clock import Clock
from bot.tables.heartbeat import IDLE_BEAT_SECONDS
from games import Match
from games.computer import choose
from tests.bot.chat.roles import without_role

QUICK = {
    "workers": 0,
    "emojis": False,
    "think_seconds": 0.01,
    "pacing": 0,
    "gather_seconds": 0,
    "redraw_seconds": 0,
    "taps_per_second": 10_000,
    "requests_per_second": 10_000,
}
NAMES = ("Lis", "Sowa", "Jeż", "Bóbr", "Żubr", "Ryś", "Wilk", "Kruk", "Łoś", "Dzik")
AIMLESS_INPUTS = 40
TEXT, BUTTON, SELECT, GALLERY = 10, 2, 3, 12
GAME_VERBS = (Verb.MOVE, Verb.DRAFT, Verb.ROLE, Verb.SEVERAL, Verb.OPEN_FORM)


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


class Seen:
    """A message as it is right now."""

    def __init__(self, room, message):
        self.message = getattr(message, "message", message)
        self.id = message.id
        self.stored = room.env.backend.get_message(self.message.channel.id, message.id)
        self.parts = list(walk(self.stored.components))
        self.text = self.stored.content or "\n".join(part["content"] for part in self.parts if part["type"] == TEXT)
        self.buttons = [p for p in self.parts if p["type"] == BUTTON and "custom_id" in p and not p.get("disabled")]
        self.menus = [part for part in self.parts if part["type"] == SELECT]
        self.labels = [button.get("label", "") for button in self.buttons]
        self.has_picture = any(part["type"] == GALLERY for part in self.parts)

    def game_controls(self):
        """Each as (action, component, menu option or None)."""
        found = [(Action.unpack(part["custom_id"]), part, None) for part in (*self.buttons, *self.menus)]
        found += [
            (Action.unpack(option["value"]), menu, option)
            for menu in self.menus
            if menu["custom_id"].startswith(Verb.MENU)
            for option in menu["options"]
        ]
        return [control for control in found if control[0].verb in GAME_VERBS]


class HostClocks:
    """The clocks of the bot's machine. Discord's own is the simulator's."""

    def __init__(self, ahead=0.0, pulse=False):
        self.env, self.pulse = None, pulse
        self.ahead = ahead
        """How far the wall clock is ahead of Discord's."""
        self.asleep = 0.0
        """Seconds spent suspended, which the monotonic clock leaves out."""
        self.frozen = 0.0
        """Seconds that none of the clocks has counted, as in some paused virtual machines."""

    def wall(self):
        return self.env.now().timestamp() + self.ahead - self.frozen

    def monotonic(self):
        return self.env.now().timestamp() - self.asleep - self.frozen

    def for_a_new_process(self):
        return Clock(self.wall, self.monotonic, lambda: self.asleep, self.pulse)


class Room:
    def __init__(self, env, app, host):
        self.env, self.app, self.host = env, app, host
        self.guild = env.create_guild("Klub")
        self.channel = self.guild.create_text_channel("gry")
        self.people = [self.guild.add_member(env.create_user(name)) for name in NAMES]
        self.table_id = None

    @property
    def bot(self):
        return self.app.client

    # Looking

    def board(self, channel=None):
        """The bot's last public message that is more than a line of text."""
        public = [m for m in (channel or self.channel).history() if m.author.bot and not m.flags.ephemeral]
        return [seen for message in public if len((seen := Seen(self, message)).parts) > 1][-1]

    def notices(self):
        public = [Seen(self, m) for m in self.channel.history() if m.author.bot and not m.flags.ephemeral]
        return [seen for seen in public if not seen.parts]

    def dms(self, person):
        return [Seen(self, message) for message in person.user.dm_channel.history() if message.author.bot]

    def answer(self, result):
        return Seen(self, result.followups[-1] if result.followups else result.response)

    def refusal(self, result):
        seen = self.answer(result)
        assert seen.message.flags.ephemeral
        return seen.text

    async def snapshot(self):
        with self.env.time_context():
            return await self.app.tables.get(await self.live_table() or self.table_id)

    async def event(self):
        """The channel's latest night or tournament."""
        rows = await self.app.store.database.run(
            "SELECT id FROM events WHERE channel_id = ? ORDER BY ended_at IS NULL, ended_at", self.channel.id
        )
        return await self.app.events.get(rows[-1][0])

    async def live_table(self):
        found = await self.app.store.tables.live_in_channel(self.channel.id)
        self.table_id = found or self.table_id
        return found

    async def match(self):
        return (await self.snapshot()).match

    async def seated(self):
        """The people by seat, with None for a computer."""
        by_id = {person.id: person for person in self.people}
        return [by_id.get(player.user_id) for player in (await self.snapshot()).table.players]

    def draft_on(self, snapshot, seat, seen):
        """The draft that the bot holds for the board, or for one of the seat's private messages."""
        if seen.id == snapshot.table.board_message:
            return self.app.boards.draft(snapshot).value
        known = self.app.private_messages.get(snapshot.table.id)
        message = known and (known.panels if seen.message.guild else known.dm_hands).get(seat)
        return message.draft.value if message else ""

    async def plain_controls(self, seen, seat):
        """As `game_controls`, with the move or draft that each role stands for."""
        controls = seen.game_controls()
        if not any(action.verb is Verb.ROLE for action, *_ in controls):
            return controls
        snapshot = await self.snapshot()
        match, draft = snapshot.match, self.draft_on(snapshot, seat, seen)
        screen = match.board(draft) if seen.id == snapshot.table.board_message else match.panel(seat, draft)
        return [(without_role(action, screen), *rest) for action, *rest in controls]

    # Doing

    async def slash(self, person, name, channel=None, **options):
        return self._answered(await person.slash(channel or self.channel, name, **options))

    async def tap(self, person, label, on=None):
        """Tap the button, or choose the menu entry, that is labelled so or else starts so."""
        on = on or self.board()
        controls = [(button.get("label", ""), button, None) for button in on.buttons]
        controls += [(option["label"], menu, option) for menu in on.menus for option in menu["options"]]
        fitting = [c for c in controls if c[0] == label] or [c for c in controls if c[0].startswith(label)]
        assert fitting, f"no {label!r} among {[control[0] for control in controls]}"
        return await self.use(person, on, fitting[0][1], fitting[0][2] and [fitting[0][2]["value"]])

    async def press(self, person, verb):
        """Tap the board's button for this, in whatever language it is."""
        board = self.board()
        return await self.use(person, board, next(b for b in board.buttons if b["custom_id"].startswith(f"{verb}|")))

    async def use(self, person, on, component, values=None):
        actor = person if on.message.guild else person.user
        if values is None:
            return self._answered(await actor.click(on.message, custom_id=component["custom_id"]))
        return self._answered(await actor.select(on.message, values, custom_id=component["custom_id"]))

    async def more(self, person, label):
        return await self.tap(person, label, self.answer(await self.tap(person, "More")))

    async def start(self, game, people=2, computers=0, *choices):
        """Open, fill and start a table, with settings such as "Rated: on". Returns the people by seat."""
        await self.slash(self.people[0], "play", game=game, computers=computers)
        for person in self.people[1:people]:
            await self.tap(person, "Join")
        for choice in choices:
            await self.tap(self.people[0], re.sub(r": (on|off)$", r": turn \1", choice))
        await self.tap(self.people[0], "Start")
        return await self.seated()

    async def move(self, person, typed):
        return await self.slash(person, "move", move=typed)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def skip(self, seconds):
        """A long wait, in which the bot's timers all fire late. The bot takes it for time passing as usual."""
        self.app.clock.expect_reading_within(seconds + IDLE_BEAT_SECONDS)
        await self.stop_process(seconds)

    async def suspend(self, seconds):
        """As a laptop sleeps: the monotonic clock stands still."""
        self.host.asleep += seconds
        await self.stop_process(seconds)

    async def freeze(self, seconds):
        """As a virtual machine may be paused: all its clocks stand still."""
        self.host.frozen += seconds
        await self.stop_process(seconds)

    async def stop_process(self, seconds):
        """As between SIGSTOP and SIGCONT: the clocks run on, and the bot does not."""
        self.env._move_clock(self.env._virtual_time + seconds)
        await self.env.settle()

    async def restart(self, after=0):
        """As after a crash: the old bot gets no chance to tidy up."""
        old, self.app = self.app, App(self.app.settings, self.host.for_a_new_process())
        await old.tasks.stop()
        await old.store.close()
        await self.wait(after)
        await self.env.restart_bot(self.bot)
        await self.env.settle()

    async def gateway_event(self, name, *details):
        with self.env._bot_scope():
            self.bot.dispatch(name, *details)
        await self.env.settle()

    async def gateway_outage(self, seconds):
        await self.gateway_event("disconnect")
        await self.wait(seconds)
        await self.gateway_event("resumed")

    async def arrange(self, position):
        """Put the running table's match in a given position."""

        def rearrange(snapshot):
            snapshot.match = Match(snapshot.table.game, len(snapshot.table.players), 1, position=position)
            snapshot.table.players = [
                player.model_copy(update={"turn_began": None}) for player in snapshot.table.players
            ]
            snapshot.table.at = snapshot.now

        table_id = await self.live_table()
        with self.env._bot_scope():
            self.app.tables.publish(await self.app.tables.change(table_id, rearrange))
        await self.env.settle()

    async def forge(self, person, on, custom_id):
        """Tap a button that the message does not have, as a slow or a tampered client might."""
        forged = {"type": 1, "components": [{"type": BUTTON, "style": 2, "label": "?", "custom_id": custom_id}]}
        on.stored.components.append(forged)
        try:
            return self._answered(await person.click(on.message, custom_id=custom_id))
        finally:
            on.stored.components[:] = [part for part in on.stored.components if part is not forged]

    async def tap_as_it_was(self, person, old, label):
        return await self.forge(person, Seen(self, old.message), old.buttons[old.labels.index(label)]["custom_id"])

    def member_who_may(self, permissions):
        role = self.guild.create_role("Rola", permissions=permissions)
        return self.guild.add_member(self.env.create_user("Borsuk"), roles=[role])

    async def tap_a_turn(self, dice, by_dm=False):
        """Someone who owes a move makes one by random taps. Returns the number of taps."""
        match, seated = await self.match(), await self.seated()
        waiting = [seat for seat in match.waiting_for() if seated[seat]]
        if not waiting and dice.random() < 0.7:
            waiting = [seat for seat in match.to_act() if seated[seat]]
        if not waiting:
            await self.wait((match.timer() or 0) + match.game.tempo(match.state).grace + 0.01)
            return 0
        seat = dice.choice(waiting)
        person, before = seated[seat], len(match.inputs)
        # Random play can drag on for hundreds of turns, so after a while the taps follow a computer.
        advice = choose(match, seat, seed=before, effort=1) if before > AIMLESS_INPUTS else None
        screen = self.board()
        if by_dm:
            screen = self.dms(person)[-1]
        elif match.panel(seat) and not any(
            self._leads_on(match, seat, action) for action, *_ in screen.game_controls()
        ):
            screen = self.answer(await self.press(person, Verb.HAND))
        for taps in range(1, 80):
            controls = await self.plain_controls(screen, seat)
            legal = [c for c in controls if c[0].verb is Verb.MOVE and is_legal(match, seat, c[0].argument)]
            others = [control for control in controls if control[0].verb is not Verb.MOVE]
            if not legal + others and screen.id != self.board().id:
                screen = self.board()
                continue
            if advised := [c for c in legal if c[0].argument == advice]:
                legal, others = advised, []
            elif advised := [c for c in others if c[0].verb is Verb.DRAFT and advice == f"discard {c[0].argument}"]:
                legal, others = [], advised
            if (forms := [c for c in others if c[0].verb is Verb.OPEN_FORM]) and worth_typing(match, seat):
                legal, others = [], forms
            action, component, option = dice.choice(legal if legal and dice.random() < 0.8 else legal + others)
            result = await self._operate(person, screen, action, component, option, dice)
            latest = await self.match()
            if any(given.kind == "move" for given in latest.inputs[before:]) or seat not in latest.to_act():
                return taps
            asked = action.verb is Verb.MOVE and match.game.ask_first(match.seen_by(seat), seat, action.argument)
            screen = self.answer(result) if asked else Seen(self, screen.message)
        raise AssertionError(f"no taps make a move for seat {seat}:\n{screen.text}")

    @staticmethod
    def _leads_on(match, seat, action):
        return action.verb is not Verb.MOVE or (is_legal(match, seat, action.argument) and len(match.moves(seat)) == 1)

    async def _operate(self, person, screen, action, component, option, dice):
        if action.verb is Verb.SEVERAL:
            count = dice.randint(component.get("min_values", 1), component.get("max_values", 1))
            values = [option["value"] for option in dice.sample(component["options"], count)]
            return await self.use(person, screen, component, values)
        result = await self.use(person, screen, component, option and [option["value"]])
        if result.modal:
            typed = worth_typing(await self.match(), (await self.seated()).index(person))
            self._answered(await person.submit_modal(result, typed))
        return result

    async def tap_to_the_end(self, seed=1, most_turns=3000, turn=tap_a_turn):
        dice = random.Random(seed)
        for _ in range(most_turns):
            if (await self.snapshot()).table.phase != "playing":
                return await self.match()
            await turn(self, dice)
        raise AssertionError("the game did not end")

    @staticmethod
    def _answered(result):
        assert result.acknowledged, "a tap went unanswered"
        return result


def is_legal(match, seat, move):
    try:
        return bool(match.understand(seat, move))
    except ValueError:
        return False


def worth_typing(match, seat):
    """The seat's form as it stands, with what a computer would play next. Empty if that is nothing to type."""
    form = match.game.form(match.seen_by(seat), seat)
    verb, _, words = (choose(match, seat, seed=len(match.inputs), effort=1) or "").partition(" ")
    typed = {field.verb: field.value for field in form.fields} if form else {}
    return typed | {verb: words} if verb in typed else {}


def _hold_timers(env):
    """simcord also fires timers in real time, which would make tests slow, and flaky on a busy machine."""
    schedule = env._schedule_timer

    def only_if_imminent(record, *details):
        if record.when - env._virtual_time < 0.01:
            schedule(record, *details)

    env._schedule_timer = only_if_imminent


@asynccontextmanager
async def open_room(database, host=None, **settings):
    host = host or HostClocks()
    app = App(Settings(database=str(database), **QUICK | settings), host.for_a_new_process())
    env, room = simcord.Env(app.client, settle_timeout=120), None
    host.env = env
    _hold_timers(env)
    try:
        await env.start()
        room = Room(env, app, host)
        await env.settle()
        yield room
    finally:
        await env.shutdown()
        last = room.app if room else app
        await last.searches.stop()
        await last.store.close()
    env.raise_errors()
