"""All that is said in a game of battleships."""

from games.engine import Text

MY_FLEET = Text("My fleet", "Moja flota")
IS_READY = Text("{who} has the fleet in place", "{who} ma już ustawioną flotę")
MISSES = Text("{who} fires at {field}: miss", "{who} strzela w {field}: pudło")
HITS = Text("{who} fires at {field}: **hit**", "{who} strzela w {field}: **trafiony**")
SINKS = Text(
    "{who} fires at {field}: **hit and sunk**, a {ship}", "{who} strzela w {field}: **trafiony, zatopiony** {ship}"
)
FLEET_SUNK = Text("The last ship goes down.", "Ostatni statek idzie na dno.")
SHIPS = {
    1: Text("one-master", "jednomasztowiec"),
    2: Text("two-master", "dwumasztowiec"),
    3: Text("three-master", "trójmasztowiec"),
    4: Text("four-master", "czteromasztowiec"),
}

NAME_FIELDS = Text(
    "Name fields from a1 to j10, such as `place a1 a2 b2`.", "Podaj pola od a1 do j10, na przykład `postaw a1 a2 b2`."
)
TOUCHING = Text("Ships may not touch, even at a corner: {field}.", "Statki nie mogą się stykać, nawet rogami: {field}.")
TOO_LARGE = Text(
    "No ship has more than four masts: {fields}.", "Żaden statek nie ma więcej niż cztery maszty: {fields}."
)
TOO_MANY = Text(
    "That is one {ship} too many: the fleet has {n}.",
    "To o jeden {ship} za dużo: we flocie {n:jest jeden|są #|jest #}.",
)
NO_SHIP = Text("You have no ship on {field}.", "Na {field} nie ma twojego statku.")
INCOMPLETE = Text(
    "Place the whole fleet first. Still missing: {ships}.", "Najpierw ustaw całą flotę. Brakuje: {ships}."
)
NOT_YET = Text("Firing starts when both fleets are ready.", "Ostrzał zacznie się, gdy obie floty będą gotowe.")
WAIT = Text(
    "Your fleet is ready. The other is still being placed.", "Twoja flota jest gotowa. Rywal jeszcze ustawia swoją."
)
ALREADY_SHOT = Text("You have already fired at {field}.", "Pole {field} jest już ostrzelane.")
ONLY_WATER = Text(
    "{field} touches a wreck, so it is only water.", "Pole {field} przylega do wraku, więc jest tam tylko woda."
)
NAME_A_TARGET = Text(
    "Fire at one field from a1 to j10, such as `e5`.", "Strzel w jedno pole od a1 do j10, na przykład `e5`."
)

PLACE_FLEETS = Text(
    "Each of you has a shuffled fleet. See or change it under **My fleet**, then tap **Ready**.",
    "Floty są już rozlosowane. Swoją obejrzysz i zmienisz pod **Moja flota**, a potem naciśnij **Gotowe**.",
)
KEEP_OR_CHANGE = Text(
    "Keep this fleet, shuffle it, or place ships by hand.", "Zostaw tę flotę, wylosuj inną albo ustaw statki ręcznie."
)
FIRST_MAST = Text(
    "Next: a {ship}. Pick the column, then the row of its first mast.",
    "Teraz {ship}. Wybierz kolumnę, a potem rząd pierwszego masztu.",
)
NEXT_MAST = Text(
    "Next: a {ship}. Add {n:the last mast|# more masts}, in any shape.",
    "Teraz {ship}. Dostaw {n:ostatni maszt|jeszcze # maszty|jeszcze # masztów}, w dowolnym kształcie.",
)
NO_ROOM = Text(
    "There is no room left for a {ship}. Move another ship.", "Nie mieści się już {ship}. Przestaw inny statek."
)
AIM = Text("Pick a column, then a row.", "Wybierz kolumnę, a potem rząd.")
READY, PLACING = Text("ready", "gotowe"), Text("placing ships", "ustawia statki")
AFLOAT = Text("{n:# ship|# ships} afloat", "{n:# statek|# statki|# statków} na wodzie")

READY_BUTTON = Text("Ready", "Gotowe")
SHUFFLE = Text("Shuffle", "Losuj")
CLEAR = Text("Place by hand", "Ustaw ręcznie")
START_AGAIN = Text("Clear", "Wyczyść")
MOVE_A_SHIP = Text("Move a ship", "Przestaw statek")
TYPE = Text("Type", "Wpisz")
WHICH_SHIP = Text("Which ship?", "Który statek?")
WHICH_FIELD = Text("Which field?", "Które pole?")
FORM_NOTE = Text(
    "One ship of four masts, two of three, three of two and four of one. Ships may not touch.",
    "Jeden czteromasztowiec, dwa trójmasztowce, trzy dwumasztowce i cztery jednomasztowce. Statki nie mogą się stykać.",
)
FORM_LABEL = Text("The fields of all masts", "Pola wszystkich masztów")

KEY = Text(
    "`o` miss · `X` hit · `#` sunk · `~` water by a wreck",
    "`o` pudło · `X` trafiony · `#` zatopiony · `~` woda przy wraku",
)
FLEET_OF = Text("Fleet {n}", "Flota {n}")
YOUR_FLEET = Text("Your fleet", "Twoja flota")
ENEMY_FLEET = Text("Enemy fleet", "Flota rywala")
ALT_WATERS = Text(
    "{title}. Afloat: {afloat}. Hit: {hits}. Last shot: {last}.",
    "{title}. Na wodzie: {afloat}. Trafione: {hits}. Ostatni strzał: {last}.",
)
ALT_FLEET = Text("Your ships: {ships}.", "Twoje statki: {ships}.")

BESIDE_A_HIT = Text("It is next to a ship that you have hit.", "To pole sąsiaduje z trafionym okrętem.")
ROOM_FOR_SHIPS = Text(
    "The ships still afloat fit there in about as many ways as anywhere.",
    "Pozostałe okręty mieszczą się tam na niemal najwięcej sposobów.",
)
ANY_FLEET = Text("A fleet placed at random is hard to guess.", "Losowo ustawioną flotę trudno odgadnąć.")
