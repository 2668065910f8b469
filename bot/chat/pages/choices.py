"""Personal settings, and the server's for those who manage it."""

from collections.abc import Mapping
from typing import Any

from bot.chat.actions import Action, Verb
from bot.chat.page import Block, ChannelDropdown, Dropdown, Entry, Key, Page
from bot.chat.pages.lobby import LANGUAGE, LANGUAGES, ON_OFF, PACE, PACES, setting
from bot.chat.voice import ChatVoice
from bot.tables.preferences import PersonalChoices, ServerChoices
from games.engine import Text, Tone, Words

YOURS = Text("### Your settings", "### Twoje ustawienia")
SERVERS = Text("### This server\n-# Changes apply to new tables.", "### Ten serwer\n-# Zmiany dotyczą nowych stołów.")
NEEDS_MANAGER = Text(
    "The server's settings need the Manage Server permission.",
    "Ustawienia serwera wymagają uprawnienia Zarządzanie serwerem.",
)
DMS, PINGS = Text("Hands by DM", "Karty w DM"), Text("Pings", "Powiadomienia")
PICTURES, BETTING = Text("Pictures", "Obrazki"), Text("Betting games", "Gry z obstawianiem")
CHANNELS = Text("Games only in these channels (now: all)", "Gry tylko na tych kanałach (teraz: wszystkie)")
THREADS = Text("Threads", "Wątki")
THREAD_RULES = {
    "offer": Text("when the channel is busy", "gdy kanał jest zajęty"),
    "always": Text("for every game", "dla każdej gry"),
    "never": Text("never", "nigdy"),
}
AS_MY_APP = Text("as my Discord", "jak w moim Discordzie")
AS_THE_OPENER = Text("as whoever opens the table", "jak u osoby otwierającej stół")


def settings_page(personal: PersonalChoices, server: ServerChoices | None, voice: ChatVoice) -> Page:
    def switch(verb: Verb, label: Text, name: str, now: bool) -> Key:
        action = Action(verb, argument=f"{name}={not now}")
        return Key(voice.label(setting(label, ON_OFF[now])), action, Tone.GOOD if now else Tone.PLAIN)

    def one_of(verb: Verb, label: Text, name: str, now: str | None, named: Mapping[Any, Words]) -> Dropdown:
        entries = (
            Entry(voice.label(setting(label, said)), Action(verb, argument=f"{name}={value or ''}"), value == now)
            for value, said in named.items()
        )
        return Dropdown(voice.label(label), Action(Verb.MENU), tuple(entries))

    mine, ours = Verb.PERSONAL_SETTING, Verb.SERVER_SETTING
    blocks: list[Block] = [
        voice.say(YOURS),
        (switch(mine, DMS, "dms", personal.dms), switch(mine, PINGS, "pings", personal.pings)),
        one_of(mine, LANGUAGE, "language", personal.language, {None: AS_MY_APP, **LANGUAGES}),
    ]
    if server is None:
        return Page.of(*blocks, f"-# {voice.say(NEEDS_MANAGER)}")
    return Page.of(
        *blocks,
        voice.say(SERVERS),
        (switch(ours, PICTURES, "pictures", server.pictures), switch(ours, BETTING, "betting", server.betting)),
        one_of(ours, LANGUAGE, "language", server.language, {None: AS_THE_OPENER, **LANGUAGES}),
        one_of(ours, PACE, "pace", server.pace, PACES),
        one_of(ours, THREADS, "threads", server.threads, THREAD_RULES),
        ChannelDropdown(voice.label(CHANNELS), Action(ours, argument="channels"), server.channels),
    )
