"""What players are told when the fault is the bot's."""

from games.engine import Text

FAULT = Text(
    "That hit a bug, and nothing has changed. The bot's host can find it in the log as {id}.",
    "Wystąpił błąd i nic się nie zmieniło. Osoba utrzymująca bota znajdzie go w logu jako {id}.",
)
NOT_SAVED = Text(
    "The bot cannot reach its database just now, so that was not played. Try again in a moment.",
    "Bot nie ma teraz dostępu do bazy danych, więc to nie zostało zapisane. Spróbuj za chwilę.",
)
TAP_AGAIN = Text("That took too long. Please tap again.", "To trwało za długo. Dotknij jeszcze raz.")
