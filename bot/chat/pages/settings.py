"""Personal settings, and the server's for those who manage it."""

from collections.abc import Mapping
from typing import Any

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.lobby import LANGUAGE, LANGUAGES, ON_OFF, PACE, PACES, setting
from bot.chat.pages.page import Block, ChannelSelect, Page, PageButton, RoleSelect, Select, SelectOption
from bot.tables.preferences import ServerPreferences, UserPreferences
from games.engine import Form, FormField, Text, Tone, Words

YOURS = Text("### Your settings", "### Twoje ustawienia")
SERVERS = Text("### This server\n-# Changes apply to new tables.", "### Ten serwer\n-# Zmiany dotyczą nowych stołów.")
NEEDS_MANAGER = Text(
    "The server's settings need the Manage Server permission.",
    "Ustawienia serwera wymagają uprawnienia Zarządzanie serwerem.",
)
DMS, PINGS = Text("Hands by DM", "Karty w DM"), Text("Pings", "Powiadomienia")
WAYS_TO_PING = {
    True: Text("in the channel", "na kanale"),
    "dm": Text("by DM", "w DM"),
    False: Text("none", "żadnych"),
}
PICTURES, BETTING = Text("Pictures", "Obrazki"), Text("Betting games", "Gry z obstawianiem")
CHANNELS = Text("Games only in these channels (now: all)", "Gry tylko na tych kanałach (teraz: wszystkie)")
LOBBY_ROLE = Text("Role to ping for tables", "Rola wołana do stołów")
THREADS = Text("Threads", "Wątki")
THREAD_RULES = {
    "offer": Text("when the channel is busy", "gdy kanał jest zajęty"),
    "always": Text("for every game", "dla każdej gry"),
    "never": Text("never", "nigdy"),
}
WORD_FILTER = Text("Word filter", "Filtr słów")
OWN_BLOCKED = Text("Added words ({n})", "Dodane słowa ({n})")
BLOCKED_WORDS = Text("Words to block, with commas", "Słowa do blokowania, po przecinku")
ABOUT_BLOCKING = Text(
    "Slurs and the coarsest words in English and Polish are blocked already. Yours match as whole words, "
    "with their usual endings.",
    "Wyzwiska i najgrubsze słowa po polsku i po angielsku są już blokowane. Dodane liczą się jako całe słowa, "
    "z typowymi końcówkami.",
)
AS_MY_APP = Text("as my Discord", "jak w moim Discordzie")
AS_THE_OPENER = Text("as whoever opens the table", "jak u osoby otwierającej stół")


def settings_page(personal: UserPreferences, server: ServerPreferences | None, fmt: MarkdownFormatter) -> Page:
    def switch(verb: Verb, label: Text, name: str, now: bool) -> PageButton:
        action = Action(verb, argument=f"{name}={not now}")
        return PageButton(fmt.label(setting(label, ON_OFF[now])), action, Tone.GOOD if now else Tone.PLAIN)

    def one_of(verb: Verb, label: Text, name: str, now: str | bool | None, named: Mapping[Any, Words]) -> Select:
        options = (
            SelectOption(fmt.label(setting(label, said)), _choice(verb, name, value), value == now)
            for value, said in named.items()
        )
        return Select(fmt.label(label), Action(Verb.MENU), tuple(options))

    mine, ours = Verb.PERSONAL_SETTING, Verb.SERVER_SETTING
    blocks: list[Block] = [
        fmt.format(YOURS),
        (switch(mine, DMS, "dms", personal.dms),),
        one_of(mine, PINGS, "pings", personal.pings, WAYS_TO_PING),
        one_of(mine, LANGUAGE, "language", personal.language, {None: AS_MY_APP, **LANGUAGES}),
    ]
    if server is None:
        return Page.of(*blocks, f"-# {fmt.format(NEEDS_MANAGER)}")
    return Page.of(
        *blocks,
        fmt.format(SERVERS),
        (switch(ours, PICTURES, "pictures", server.pictures), switch(ours, BETTING, "betting", server.betting)),
        (
            switch(ours, WORD_FILTER, "blocks_words", server.blocks_words),
            PageButton(fmt.label(OWN_BLOCKED(n=len(server.blocked_words))), Action(Verb.OPEN_BLOCKED), emoji="✏️"),
        ),
        one_of(ours, LANGUAGE, "language", server.language, {None: AS_THE_OPENER, **LANGUAGES}),
        one_of(ours, PACE, "pace", server.pace, PACES),
        one_of(ours, THREADS, "threads", server.threads, THREAD_RULES),
        ChannelSelect(fmt.label(CHANNELS), Action(ours, argument="channels"), server.channels),
        RoleSelect(fmt.label(LOBBY_ROLE), Action(ours, argument="lobby_role"), server.lobby_role),
    )


def _choice(verb: Verb, name: str, value: object) -> Action:
    return Action(verb, argument=f"{name}={'' if value is None else value}")


def blocked_words_form(server: ServerPreferences) -> Form:
    return Form(WORD_FILTER, ABOUT_BLOCKING, (FormField("words", BLOCKED_WORDS, ", ".join(server.blocked_words)),))
