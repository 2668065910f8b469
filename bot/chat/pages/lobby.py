"""The lobby: who is sitting down, and on what terms."""

from collections.abc import Iterator
from typing import Any

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import LEVEL_NAMES, MarkdownFormatter, countdown, first_few, is_large, name_of
from bot.chat.pages.page import GREY, Block, Page, PageButton, Select, SelectOption, in_menus
from bot.chat.pages.screen import lines
from bot.tables.model import Pace
from bot.tables.rules import game_options, lobby, seats
from bot.tables.snapshot import Snapshot
from games import GameInfo
from games.engine import Form, FormField, Language, Offer, Text, Tone, Words
from games.engine.legs import has_two_legs

JOIN, LEAVE, START = Text("Join", "Dołącz"), Text("Leave", "Wyjdź"), Text("Start", "Start")
JOIN_QUEUE = Text("Join the queue", "Dołącz do kolejki")
QUEUE = Text("**In the queue:** {who}", "**W kolejce:** {who}")
SPLIT = Text("Split into more tables", "Podziel na więcej stołów")
ACCEPT, DECLINE = Text("Accept", "Przyjmij"), Text("Decline", "Odrzuć")
CHALLENGED = Text("⚔️ The challenge is waiting for: {who}", "⚔️ Na wyzwanie odpowiada: {who}")
KEPT_UNTIL = Text("The time to answer ends", "Czas na odpowiedź mija")
FREE_SEAT = Text("Stop waiting for {name}", "Nie czekaj na: {name}")
RULES = Text("Rules", "Zasady")
ADD_COMPUTER = Text("Add a computer", "Dodaj komputer")
REMOVE = Text("Remove {name}", "Usuń: {name}")
SEATS = Text("Add a computer, or remove someone", "Dodaj komputer albo usuń kogoś")
REMOVE_OTHERS = Text("Remove someone else", "Usuń kogoś innego")
OPTIONS = Text("Game options", "Opcje gry")
TABLE_SETTINGS = Text("Pace, language, rating", "Tempo, język, ranking")
OTHER_SETTINGS = Text("Table settings", "Ustawienia stołu")
CHOOSE_SIDE = Text("Choose your side", "Wybierz stronę")
ANY_SIDE = Text("Any side", "Dowolna strona")
FACTS = Text("Players: {counts} · about {minutes} min", "Gracze: {counts} · około {minutes} min")
AT_THE_TABLE = Text("**At the table ({n}/{most})**", "**Przy stole ({n}/{most})**")
STARTS_WHEN_BACK = Text("The rematch starts when everyone has joined.", "Rewanż ruszy, gdy wszyscy dołączą.")
WAITS_FOR = Text("The rematch is waiting for: {who}", "Do rewanżu brakuje jeszcze: {who}")
TOO_FEW_BACK = Text(
    "Too few players stayed for a rematch. Others can join, or add a computer.",
    "Na rewanż zostało za mało osób. Ktoś może dołączyć, można też dodać komputer.",
)
YET_TO_VOTE = Text("Yet to vote: {who}", "Jeszcze bez głosu: {who}")
ON_OFF = {True: Text("on", "tak"), False: Text("off", "nie")}
TURN = {True: Text("turn on", "włącz"), False: Text("turn off", "wyłącz")}
"""For a menu's entry, which names a change. "On" and "off" always say how things stand."""
SAVE_TEXTS = Text("Save for the server: {what}", "Zapisz dla serwera: {what}")
MODERATORS_ONLY = Text("For moderators", "Dla moderatorów")
PACE, LANGUAGE = Text("Pace", "Tempo"), Text("Language", "Język")
OUTSIDE_STANDINGS = Text("No turn clock, and no standings", "Bez zegara na ruch i bez rankingu")
RATED = Text("Rated", "Gra rankingowa")
VERIFIABLE = Text("Reveal all cards and the seed at the end", "Ujawnij na koniec karty i ziarno")
PACES: dict[Pace, Text] = {
    "fast": Text("a minute a move", "minuta na ruch"),
    "normal": Text("3 minutes a move", "3 minuty na ruch"),
    "hour": Text("an hour a move", "godzina na ruch"),
    "4-hours": Text("4 hours a move", "4 godziny na ruch"),
    "12-hours": Text("12 hours a move", "12 godzin na ruch"),
    "day": Text("a day a move", "doba na ruch"),
    "2-days": Text("2 days a move", "2 dni na ruch"),
    "3-days": Text("3 days a move", "3 dni na ruch"),
}
LANGUAGES: dict[Language, str] = {"pl": "polski", "en": "English"}


def lobby_page(snapshot: Snapshot, fmt: MarkdownFormatter, warning: str) -> Page:
    table, info = snapshot.table, snapshot.info
    title = f"### {fmt.format(info.name)}"
    if table.closed:
        return Page.of(lines(title, f"⏹ {fmt.format(table.closed)}"), accent=GREY)
    chosen = game_options.options_at(snapshot, table.options)
    legs = 2 if has_two_legs(chosen) else 1
    changed = [setting(offer.label, option_value(offer, getattr(chosen, name))) for name, offer in _changed(snapshot)]
    return Page.of(
        lines(
            title,
            fmt.format(info.summary),
            f"-# {fmt.format(facts(info, len(table.players), legs))}",
        ),
        lines(*seated(snapshot, fmt), fmt.format(_awaited_status(snapshot)), *_kept_and_queued(snapshot, fmt)),
        lines("-# " + " · ".join(map(fmt.format, (*terms(snapshot), *changed))), warning),
        _challenge_buttons(snapshot, fmt),
        (
            *join_leave_start(snapshot, fmt),
            PageButton(fmt.label(RULES), Action(Verb.RULES, argument=info.id), emoji="📖"),
        ),
        (PageButton(fmt.label(SPLIT), Action(Verb.SPLIT, table.id), emoji="🧵"),)
        if table.queue and table.on_server
        else None,
        *in_menus(seats_select(snapshot, fmt), fmt.label(REMOVE_OTHERS)),
        _sides(snapshot, fmt),
        *_option_blocks(snapshot, fmt),
        settings_select(snapshot, fmt),
    )


def _challenge_buttons(snapshot: Snapshot, fmt: MarkdownFormatter) -> tuple[PageButton, ...]:
    if not snapshot.table.challenged:
        return ()
    return (
        PageButton(fmt.label(ACCEPT), Action(Verb.ANSWER_CHALLENGE, snapshot.table.id, "yes"), Tone.GOOD),
        PageButton(fmt.label(DECLINE), Action(Verb.ANSWER_CHALLENGE, snapshot.table.id, "no"), Tone.RISKY),
    )


def _kept_and_queued(snapshot: Snapshot, fmt: MarkdownFormatter) -> Iterator[str]:
    table = snapshot.table
    if until := seats.kept_until(table):
        yield f"-# {fmt.format(KEPT_UNTIL)} {countdown(table, until)}."
    if table.queue:
        yield fmt.format(QUEUE(who=first_few([player.name for player in table.queue])))


def _awaited_status(snapshot: Snapshot) -> Words:
    table = snapshot.table
    if names := tuple(seats.awaited(table).values()):
        if table.challenged:
            return CHALLENGED(who=names)
        return WAITS_FOR(who=first_few(names)) if all(names) else STARTS_WHEN_BACK
    return TOO_FEW_BACK if table.expected and len(table.players) < snapshot.info.players[0] else ""


def facts(info: GameInfo, players: int = 0, legs: int = 1) -> Text:
    return FACTS(counts=lobby.counts_in_words(info.players), minutes=minutes_in_words(info, players, legs))


def minutes_in_words(info: GameInfo, players: int = 0, legs: int = 1) -> str:
    """For that many players. With 0, the range over every size of table."""
    counts = (players,) if players else info.players
    least, most = legs * min(map(info.minutes_for, counts)), legs * max(map(info.minutes_for, counts))
    return str(least) if least == most else f"{least}–{most}"


def setting(label: Words, value: Any) -> Text:
    return Text.same("{label}: {value}")(label=label, value=value)


def seated(snapshot: Snapshot, fmt: MarkdownFormatter) -> Iterator[str]:
    table = snapshot.table
    yield fmt.format(AT_THE_TABLE(n=len(table.players), most=lobby.capacity(snapshot)))
    sides = snapshot.info.sides
    entries = []
    for player in table.players:
        badge = "🤖" if player.level else "👑" if player.user_id == table.host else "🙂"
        notes = [LEVEL_NAMES[player.level]] if player.level else []
        notes += [sides[player.side]] if player.side is not None and player.side < len(sides) else []
        if is_large(table):
            entries.append(f"{badge.strip('🙂')}{fmt.player(player, short=True)}")
        else:
            entries.append(" · ".join((f"{badge} {fmt.player(player)}", *map(fmt.format, notes))))
    yield (", " if is_large(table) else "\n").join(entries)


def terms(snapshot: Snapshot) -> Iterator[Text]:
    table = snapshot.table
    if table.on_server:
        yield setting(PACE, PACES[table.pace])
    else:
        yield OUTSIDE_STANDINGS
    if table.rated and game_options.can_be_rated(snapshot):
        yield RATED
    if table.verifiable:
        yield VERIFIABLE


def join_leave_start(snapshot: Snapshot, fmt: MarkdownFormatter) -> tuple[PageButton, ...]:
    table_id = snapshot.table.id
    if snapshot.table.place == "bot_dm":
        return (PageButton(fmt.label(START), Action(Verb.START, table_id), Tone.MAIN),)
    leave = PageButton(fmt.label(LEAVE), Action(Verb.LEAVE, table_id))
    if snapshot.table.challenged and len(snapshot.people) == 1 and not seats.free(snapshot):
        return (leave,)
    is_full = len(snapshot.table.players) >= lobby.capacity(snapshot)
    return (
        PageButton(fmt.label(JOIN_QUEUE if is_full else JOIN), Action(Verb.JOIN, table_id), Tone.GOOD),
        leave,
        PageButton(fmt.label(START), Action(Verb.START, table_id), Tone.MAIN),
    )


def seats_select(snapshot: Snapshot, fmt: MarkdownFormatter) -> Select:
    table = snapshot.table
    add = [
        SelectOption(fmt.label(setting(ADD_COMPUTER, name)), Action(Verb.ADD_COMPUTER, table.id, level), emoji="🤖")
        for level, name in LEVEL_NAMES.items()
    ]
    remove = [
        SelectOption(
            fmt.label(REMOVE(name=name_of(player, fmt.language))),
            Action(Verb.REMOVE, table.id, lobby.key_of(player)),
            emoji="🚪",
        )
        for player in table.players
        if player.user_id != table.host
    ]
    release = [
        SelectOption(fmt.label(FREE_SEAT(name=name)), Action(Verb.REMOVE, table.id, str(user_id)), emoji="🚪")
        for user_id, name in seats.awaited(table).items()
        if name
    ]
    return Select(fmt.label(SEATS), Action(Verb.MENU), (*add, *remove, *release))


def settings_select(snapshot: Snapshot, fmt: MarkdownFormatter) -> Select:
    table = snapshot.table
    changes: list[tuple[Text, Words, str]] = [
        *((PACE, name, f"pace={pace}") for pace, name in PACES.items() if pace != table.pace and table.on_server),
        *((LANGUAGE, name, f"language={code}") for code, name in LANGUAGES.items() if code != table.language),
    ]
    if game_options.can_be_rated(snapshot):
        changes.append((RATED, TURN[not table.rated], f"rated={not table.rated}"))
    if snapshot.info.hidden:
        changes.append((VERIFIABLE, TURN[not table.verifiable], f"verifiable={not table.verifiable}"))
    options = (
        SelectOption(fmt.label(setting(*said)), Action(Verb.TABLE_SETTING, table.id, to)) for *said, to in changes
    )
    return Select(fmt.label(TABLE_SETTINGS if table.on_server else OTHER_SETTINGS), Action(Verb.MENU), tuple(options))


def typed_options(snapshot: Snapshot) -> Form | None:
    chosen = game_options.options_at(snapshot, snapshot.table.options)
    fields = tuple(
        FormField(name, offer.label, str(getattr(chosen, name)))
        for name, offer in chosen.offers().items()
        if not game_options.choices_of(chosen, name)
    )
    return Form(OPTIONS, "", fields) if fields else None


def _sides(snapshot: Snapshot, fmt: MarkdownFormatter) -> Select | None:
    if not snapshot.info.sides:
        return None
    named = (*enumerate(snapshot.info.sides), ("", ANY_SIDE))
    options = tuple(
        SelectOption(fmt.label(name), Action(Verb.SIDE, snapshot.table.id, str(side))) for side, name in named
    )
    return Select(fmt.label(CHOOSE_SIDE), Action(Verb.MENU), options)


def _option_blocks(snapshot: Snapshot, fmt: MarkdownFormatter) -> Iterator[Block]:
    """One menu lists every single change that can be made. An option that takes several values has its own."""
    table_id, chosen = snapshot.table.id, game_options.options_at(snapshot, snapshot.table.options)
    changes: list[SelectOption] = []
    for name, offer in chosen.offers().items():
        now, values = getattr(chosen, name), game_options.choices_of(chosen, name)
        if offer.several:
            options = tuple(SelectOption(fmt.label(offer.name(v)), str(i), v in now) for i, v in enumerate(values))
            yield Select(fmt.label(offer.label), Action(Verb.OPTION_LIST, table_id, name), options, 0, len(values))
        elif not values:
            changes.append(SelectOption(f"{fmt.label(offer.label)}…", Action(Verb.OPEN_OPTIONS, table_id), emoji="✏️"))
        else:
            changes += [
                SelectOption(
                    fmt.label(option_change(offer, v)),
                    Action(Verb.OPTION, table_id, f"{name}={i}"),
                )
                for i, v in enumerate(values)
                if v != now
            ]
    if snapshot.table.on_server and (texts := game_options.text_options(snapshot.table.game)):
        label = SAVE_TEXTS(what=tuple(offer.label for name, offer in chosen.offers().items() if name in texts))
        save = Action(Verb.SAVE_TEXTS, table_id)
        changes.append(SelectOption(fmt.label(label), save, note=fmt.label(MODERATORS_ONLY), emoji="💾"))
    yield from in_menus(Select(fmt.label(OPTIONS), Action(Verb.MENU), tuple(changes)))


def _changed(snapshot: Snapshot) -> list[tuple[str, Offer]]:
    offers = game_options.options_of(snapshot.info, {}).offers()
    return [
        (name, offer)
        for name, offer in offers.items()
        if name in game_options.rated_defaults(snapshot) | snapshot.table.options
    ]


def option_change(offer: Offer, value: Any) -> Text:
    return setting(offer.label, TURN[value] if isinstance(value, bool) else offer.name(value))


def option_value(offer: Offer, value: Any) -> Words | tuple[Words, ...]:
    if isinstance(value, bool):
        return ON_OFF[value]
    return tuple(map(offer.name, value)) if offer.several else offer.name(value)
