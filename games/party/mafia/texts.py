"""The roles' names, the log, refusals and pings."""

from games.engine import Text
from games.party.mafia.state import Role

EMOJI: dict[Role, str] = {"mafia": "🔪", "detective": "🔎", "doctor": "🩺", "citizen": "🏠", "?": ""}
ROLE_NAMES: dict[Role, Text] = {
    "mafia": Text("mafia", "mafia"),
    "detective": Text("detective", "detektyw"),
    "doctor": Text("doctor", "lekarz"),
    "citizen": Text("townsperson", "mieszkaniec"),
}

NIGHT_FALLS = Text("🌙 Night {n} falls", "🌙 Zapada noc {n}")
DAY_BREAKS = Text("☀️ Day {n} breaks", "☀️ Wstaje dzień {n}")
KILLED = Text("{who} is killed in the night", "{who} ginie w nocy")
ALL_SURVIVE = Text("Nobody dies this night", "Tej nocy nikt nie ginie")
VOTES = Text("{who} votes: {whom}", "{who} głosuje: {whom}")
NO_ONE = Text("nobody", "nikt")
VOTED_OUT = Text("{who} is out by {n:# vote|# votes}", "{who} odpada {n:# głosem|# głosami|# głosami}")
ALL_STAY = Text("The town puts nobody out", "Miasto nikogo nie wyrzuca")
RUNOFF = Text("A tie, so there is a runoff: {tied}", "Remis, więc będzie dogrywka: {tied}")
SHOWS = Text("{who} shows their role: {emoji} {role}", "{who} odkrywa rolę: {emoji} {role}")
TOWN_WINS = Text("The town is rid of the mafia.", "Miasto pozbywa się mafii.")
MAFIA_WINS = Text("The mafia takes over the town.", "Mafia przejmuje miasto.")

NIGHT_PING = Text(
    "🌙 Night falls. Dawn: {when}. Make your choice under “My role”: {who}",
    "🌙 Zapada noc. Świt: {when}. Wybierzcie kogoś pod „Moja rola”: {who}",
)
VOTE_PING = Text(
    "🗳 The vote closes {when}. Yet to vote: {who}", "🗳 Głosowanie kończy się {when}. Czekamy na głos: {who}"
)

YOU_ARE_OUT = Text(
    "You are out, so you can only watch. You still win if your side does.",
    "Jesteś poza grą i możesz tylko patrzeć. Nadal wygrywasz, jeśli wygra twoja strona.",
)
USE_THIS_VERB = Text("Your move now is {verb}, with a name.", "Twój ruch to teraz {verb} i czyjeś imię.")
WHO_IS_THAT = Text(
    "Give one player's name, or their number from the board.", "Podaj imię jednej osoby albo jej numer z planszy."
)
ALREADY_OUT = Text("{who} is already out.", "{who} już nie gra.")
NOT_YOURSELF = Text("You cannot choose yourself.", "Nie możesz wybrać siebie.")
NOT_YOUR_OWN = Text("{who} is in the mafia with you.", "{who} jest z tobą w mafii.")
NOT_TWICE = Text(
    "You cannot save the same person two nights running.", "Nie możesz ratować tej samej osoby dwie noce z rzędu."
)
ONLY_THE_TIED = Text("The runoff is between: {tied}.", "W dogrywce są tylko: {tied}.")
ADVICE = Text(
    "Read the votes in History: the mafia seldom votes against its own, and likes to join a crowd.",
    "Przejrzyj głosy w Historii: mafia rzadko głosuje na swoich i lubi dołączać do większości.",
)
