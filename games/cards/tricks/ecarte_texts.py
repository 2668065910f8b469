"""What Écarté says."""

from games.engine import Button, Text, Tone

DEALS = Text("{who} deals and turns up {card}", "{who} rozdaje i odkrywa {card}")
SAYS = {
    "propose": Text("{who} proposes an exchange", "{who} proponuje wymianę"),
    "accept": Text("{who} agrees: “How many?”", "{who} zgadza się: „Ile?”"),
    "refuse": Text("{who} refuses: “Please play”", "{who} odmawia: „Proszę grać”"),
    "keep": Text("{who} keeps all five cards", "{who} zostaje przy swoich kartach"),
}
SPOKEN = {
    "accept": ("Ile?", "How many?", "How many"),
    "refuse": ("Proszę grać", "Please play"),
    "keep": ("Bez wymiany", "Keep all"),
}
WINS_LAST_TRICK = Text("🃏 {who} wins the deal's last trick: {why}", "🃏 {who} bierze ostatnią lewę rozdania: {why}")
HIGHER = Text("{card} is higher than {beaten}", "{card} jest wyżej niż {beaten}")
TRUMPED = Text("{card} trumps {beaten}", "atut {card} bije {beaten}")
NOT_FOLLOWED = Text("{beaten} does not follow {card} and is no trump", "{beaten} to nie atut ani kolor {card}")
SCORES = Text("{who} scores a point for {reason}", "{who} zdobywa punkt za {reason}")
FOR_TURNING_KING = Text("turning up a king", "odkrycie króla")
FOR_KING = Text("the king of trumps", "króla atutowego")
FOR_EXCHANGING = Text("the exchange", "wymianę")
FOR_REFUSING = Text("the refusal", "odmowę wymiany")
FOR_THREE = Text("three tricks", "trzy lewy")
FOR_ALL = Text("all five tricks", "wszystkie pięć lew")
REACHES_GOAL = Text("{who} has five points.", "{who} ma pięć punktów.")

PLAY_OR_PROPOSE = Text("Lead a card, or propose an exchange.", "Wyjdź kartą albo zaproponuj wymianę.")
ANSWER = Text("The dealer allows or refuses the exchange.", "Rozdający zgadza się na wymianę albo odmawia.")
EXCHANGE = Text("Exchange {n:one card|up to # cards}.", "Wymień {n:jedną kartę|najwyżej # karty|najwyżej # kart}.")
FOLLOW = Text("Play {suit} or a trump ({trumps}) if you can.", "Dołóż {suit} albo atut ({trumps}), jeśli masz.")
WHICH_CARDS = Text("Cards to exchange", "Karty do wymiany")
TRUMPS = Text("Trumps", "Atut")
NOTE = Text(
    "{points:# point|# points}, {tricks:# trick|# tricks}",
    "{points:# punkt|# punkty|# punktów}, {tricks:# lewa|# lewy|# lew}",
)
DEALER = Text("{note}, deals", "{note}, rozdaje")
YOURS = Text("You: {note}", "Ty: {note}")

PROPOSE = Button(Text("Propose", "Proponuję"), "propose", emoji="🔄")
ACCEPT = Button(Text("How many?", "Ile?"), "accept", tone=Tone.GOOD, emoji="👍")
REFUSE = Button(Text("Please play", "Proszę grać"), "refuse", tone=Tone.RISKY, emoji="✋")
KEEP = Button(Text("Keep all", "Bez wymiany"), "keep")
