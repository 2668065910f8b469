"""The lobby: who is sitting down, and on what terms."""

from collections.abc import Iterator
from typing import Any

from bot.chat.actions import Action, Verb
from bot.chat.page import GREY, Block, Dropdown, Entry, Key, Page
from bot.chat.pages.screen import lines
from bot.chat.voice import LEVEL_NAMES, ChatVoice, name_of
from bot.tables import lobby
from bot.tables.model import Pace
from bot.tables.sitting import Sitting
from games import GameInfo
from games.engine import Form, FormField, Language, Offer, Text, Tone, Words
from games.engine.layout import MENU_LENGTH

JOIN, LEAVE, START = Text("Join", "Dołącz"), Text("Leave", "Wyjdź"), Text("Start", "Start")
RULES = Text("Rules", "Zasady")
ADD_COMPUTER = Text("Add a computer", "Dodaj komputer")
REMOVE = Text("Remove {name}", "Usuń: {name}")
SEATS = Text("Add a computer, or remove someone", "Dodaj komputer albo usuń kogoś")
OPTIONS = Text("Game options", "Opcje gry")
TABLE_SETTINGS = Text("Pace, language, rating", "Tempo, język, ranking")
CHOOSE_SIDE = Text("Choose your side", "Wybierz stronę")
ANY_SIDE = Text("Any side", "Dowolna strona")
FACTS = Text("Players: {counts} · about {minutes} min", "Gracze: {counts} · około {minutes} min")
AT_THE_TABLE = Text("**At the table ({n}/{most})**", "**Przy stole ({n}/{most})**")
STARTS_WHEN_BACK = Text("The rematch starts when everyone has joined.", "Rewanż ruszy, gdy wszyscy dołączą.")
ON_OFF = {True: Text("on", "tak"), False: Text("off", "nie")}
PACE, LANGUAGE = Text("Pace", "Tempo"), Text("Language", "Język")
RATED = Text("Rated", "Gra rankingowa")
VERIFIABLE = Text("Reveal all cards and the seed at the end", "Ujawnij na koniec karty i ziarno")
PACES: dict[Pace, Text] = {
    "fast": Text("a minute a move", "minuta na ruch"),
    "normal": Text("3 minutes a move", "3 minuty na ruch"),
    "day": Text("a day a move", "doba na ruch"),
}
LANGUAGES: dict[Language, str] = {"pl": "polski", "en": "English"}


def lobby_page(sitting: Sitting, voice: ChatVoice, warning: str) -> Page:
    table, info = sitting.table, sitting.info
    title = f"### {voice.say(info.name)}"
    if table.closed:
        return Page.of(lines(title, f"⏹ {voice.say(table.closed)}"), accent=GREY)
    chosen = lobby.options_of(info, table.options)
    changed = [setting(offer.label, _shown(offer, getattr(chosen, name))) for name, offer in _changed(sitting)]
    return Page.of(
        lines(title, voice.say(info.summary), f"-# {voice.say(facts(info))}"),
        lines(*seated(sitting, voice), voice.say(STARTS_WHEN_BACK) if table.expected else ""),
        lines("-# " + " · ".join(map(voice.say, (*terms(sitting), *changed))), warning),
        (*door_keys(sitting, voice), Key(voice.label(RULES), Action(Verb.RULES, argument=info.id), emoji="📖")),
        seats_dropdown(sitting, voice),
        _sides(sitting, voice),
        *_option_blocks(sitting, voice),
        settings_dropdown(sitting, voice),
    )


def facts(info: GameInfo) -> Text:
    return FACTS(counts=lobby.counts_in_words(info.players), minutes=info.minutes)


def setting(label: Words, value: Any) -> Text:
    return Text.same("{label}: {value}")(label=label, value=value)


def seated(sitting: Sitting, voice: ChatVoice) -> Iterator[str]:
    table = sitting.table
    yield voice.say(AT_THE_TABLE(n=len(table.players), most=lobby.capacity(sitting)))
    sides = sitting.info.sides if table.game else ()
    for player in table.players:
        badge = "🤖" if player.level else "👑" if player.user_id == table.host else "🙂"
        notes = [LEVEL_NAMES[player.level]] if player.level else []
        notes += [sides[player.side]] if player.side is not None and player.side < len(sides) else []
        yield " · ".join((f"{badge} {voice.player(player)}", *map(voice.say, notes)))


def terms(sitting: Sitting) -> Iterator[Text]:
    table = sitting.table
    yield setting(PACE, PACES[table.pace])
    if table.rated and lobby.can_be_rated(sitting):
        yield RATED
    if table.verifiable:
        yield VERIFIABLE


def door_keys(sitting: Sitting, voice: ChatVoice) -> tuple[Key, ...]:
    table_id = sitting.table.id
    return (
        Key(voice.label(JOIN), Action(Verb.JOIN, table_id), Tone.GOOD),
        Key(voice.label(LEAVE), Action(Verb.LEAVE, table_id)),
        Key(voice.label(START), Action(Verb.START, table_id), Tone.MAIN),
    )


def seats_dropdown(sitting: Sitting, voice: ChatVoice) -> Dropdown:
    table = sitting.table
    add = [
        Entry(voice.label(setting(ADD_COMPUTER, name)), Action(Verb.ADD_COMPUTER, table.id, level), emoji="🤖")
        for level, name in LEVEL_NAMES.items()
    ]
    remove = [
        Entry(
            voice.label(REMOVE(name=name_of(player, voice.language))),
            Action(Verb.REMOVE, table.id, lobby.key_of(player)),
            emoji="🚪",
        )
        for player in table.players
        if player.user_id != table.host
    ]
    return Dropdown(voice.label(SEATS), Action(Verb.MENU), (*add, *remove))


def settings_dropdown(sitting: Sitting, voice: ChatVoice) -> Dropdown:
    table = sitting.table
    changes: list[tuple[Text, Words, str]] = [
        *((PACE, name, f"pace={pace}") for pace, name in PACES.items() if pace != table.pace),
        *((LANGUAGE, name, f"language={code}") for code, name in LANGUAGES.items() if code != table.language),
    ]
    if lobby.can_be_rated(sitting):
        changes.append((RATED, ON_OFF[not table.rated], f"rated={not table.rated}"))
    if table.game and sitting.info.hidden:
        changes.append((VERIFIABLE, ON_OFF[not table.verifiable], f"verifiable={not table.verifiable}"))
    entries = (Entry(voice.label(setting(*said)), Action(Verb.TABLE_SETTING, table.id, to)) for *said, to in changes)
    return Dropdown(voice.label(TABLE_SETTINGS), Action(Verb.MENU), tuple(entries))


def typed_options(sitting: Sitting) -> Form | None:
    chosen = lobby.options_of(sitting.info, sitting.table.options)
    fields = tuple(
        FormField(name, offer.label, str(getattr(chosen, name)))
        for name, offer in chosen.offers().items()
        if not lobby.choices_of(chosen, name)
    )
    return Form(OPTIONS, "", fields) if fields else None


def _sides(sitting: Sitting, voice: ChatVoice) -> Dropdown | None:
    if not sitting.info.sides:
        return None
    named = (*enumerate(sitting.info.sides), ("", ANY_SIDE))
    entries = tuple(Entry(voice.label(name), Action(Verb.SIDE, sitting.table.id, str(side))) for side, name in named)
    return Dropdown(voice.label(CHOOSE_SIDE), Action(Verb.MENU), entries)


def _option_blocks(sitting: Sitting, voice: ChatVoice) -> Iterator[Block]:
    """One menu lists every single change that can be made. An option that takes several values has its own."""
    table_id, chosen = sitting.table.id, lobby.options_of(sitting.info, sitting.table.options)
    changes: list[Entry] = []
    for name, offer in chosen.offers().items():
        now, values = getattr(chosen, name), lobby.choices_of(chosen, name)
        if offer.several:
            entries = tuple(Entry(voice.label(offer.name(v)), str(i), v in now) for i, v in enumerate(values))
            yield Dropdown(voice.label(offer.label), Action(Verb.OPTION_LIST, table_id, name), entries, 0, len(values))
        elif not values:
            changes.append(Entry(f"{voice.label(offer.label)}…", Action(Verb.OPEN_OPTIONS, table_id), emoji="✏️"))
        else:
            changes += [
                Entry(voice.label(setting(offer.label, _shown(offer, v))), Action(Verb.OPTION, table_id, f"{name}={i}"))
                for i, v in enumerate(values)
                if v != now
            ]
    for start in range(0, len(changes), MENU_LENGTH):
        yield Dropdown(voice.label(OPTIONS), Action(Verb.MENU), tuple(changes[start : start + MENU_LENGTH]))


def _changed(sitting: Sitting) -> list[tuple[str, Offer]]:
    offers = lobby.options_of(sitting.info, {}).offers()
    return [(name, offer) for name, offer in offers.items() if name in sitting.table.options]


def _shown(offer: Offer, value: Any) -> Words | tuple[Words, ...]:
    if isinstance(value, bool):
        return ON_OFF[value]
    return tuple(map(offer.name, value)) if offer.several else offer.name(value)
