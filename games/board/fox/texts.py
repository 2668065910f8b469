"""What the two sides are called, and all that is said about them."""

from dataclasses import dataclass

from games.engine import Text

PLACES = Text("{who} posts a defender on {field}", "{who} stawia obrońcę na {field}")
PLACE_NOW = Text(
    "Post {n:one more defender|# defenders} in the fortress.",
    "Ustaw w fortecy {n:jeszcze jednego obrońcę|# obrońców|# obrońców}.",
)
WHERE = Text("Where?", "Gdzie?")
WHICH_JUMP = Text("Which jump next?", "Który skok teraz?")
STOP_HERE = Text("Stop here", "Zostań tutaj")
INSIDE_ONLY = Text("A defender starts on a free point of the fortress.", "Obrońca zaczyna na wolnym polu fortecy.")
FORTRESS_TAKEN = Text("The attackers fill the fortress.", "Atakujący zajmują całą fortecę.")
IN_FORTRESS = Text("{crowd}, {n}/9 in the fortress", "{crowd}, w fortecy {n}/9")
NEVER_SIDEWAYS = Text("Attackers never move horizontally.", "Atakujący nie chodzą w poziomie.")
ONE_STEP = Text("This piece moves one point along a line.", "Ten pionek idzie o jedno pole wzdłuż linii.")
STEP_OR_JUMP = Text(
    "Move one point along a line, or jump along it over an enemy to the free point behind.",
    "Idź o jedno pole wzdłuż linii albo przeskocz po niej pionek rywala na wolne pole tuż za nim.",
)
IN_DANGER = Text("⚠️ Can be taken: {fields}.", "⚠️ Grozi bicie: {fields}.")
CHOOSE_POINT = Text("Choose the point to advance to.", "Wybierz pole, na które chcesz wejść.")
WHO_GOES = Text("Who goes to {field}?", "Kto idzie na {field}?")
TO_WIN = Text("taken: {n}/{needed}", "zbite: {n}/{needed}")


@dataclass(frozen=True, slots=True)
class Story:
    hunter_marker: str
    crowd_marker: str
    hunter_aim: Text
    crowd_aim: Text
    captures: Text
    crowd: Text
    trapped: Text
    too_few: Text
    alt: Text


FARMYARD = Story(
    hunter_marker="🦊",
    crowd_marker="🪿",
    hunter_aim=Text("Jump over geese to take them.", "Przeskakuj gęsi, by je porywać."),
    crowd_aim=Text("Leave the fox no way out.", "Osacz lisa, by nie miał ruchu."),
    captures=Text("{who} snatches {n:a goose|# geese}: {move}", "{who} porywa {n:gęś|# gęsi|# gęsi}: {move}"),
    crowd=Text("{n:# goose|# geese}", "{n:# gęś|# gęsi|# gęsi}"),
    trapped=Text("The fox cannot move.", "Lis nie ma ruchu."),
    too_few=Text("Too few geese are left to trap the fox.", "Zostało za mało gęsi, by osaczyć lisa."),
    alt=Text(
        "A cross-shaped board. Fox: {hunters}. Geese: {crowd}.",
        "Plansza w kształcie krzyża. Lis: {hunters}. Gęsi: {crowd}.",
    ),
)
SIEGE = Story(
    hunter_marker="⚪",
    crowd_marker="⚫",
    hunter_aim=Text("Jump over attackers to take them.", "Przeskakuj atakujących, by ich zbijać."),
    crowd_aim=Text("Fill the fortress, or block both defenders.", "Zajmij fortecę albo zablokuj obrońców."),
    captures=Text(
        "{who} takes {n:an attacker|# attackers}: {move}",
        "{who} zbija {n:atakującego|# atakujących|# atakujących}: {move}",
    ),
    crowd=Text("{n:# attacker|# attackers}", "{n:# atakujący|# atakujących|# atakujących}"),
    trapped=Text("Neither defender can move.", "Żaden z obrońców nie ma ruchu."),
    too_few=Text("Too few attackers are left to win.", "Zostało za mało atakujących, by wygrać."),
    alt=Text(
        "A board with a fortress on c5 to e7. Defenders: {hunters}. Attackers: {crowd}.",
        "Plansza z fortecą od c5 do e7. Obrońcy: {hunters}. Atakujący: {crowd}.",
    ),
)
