"""The sentences and buttons of the screens."""

from games.engine import Button, Text, Tone

DICE_SOON = Text("The dice land {when}. Be quick to grab one!", "Kostki spadną {when}. Kto pierwszy, ten lepszy!")
PICK = Text(
    "Pick your category. Writing starts once everyone has one.", "Wybierz kategorię. Piszemy, gdy każdy ma swoją."
)
OTHERS_PICKING = Text("Writing starts once everyone has a category.", "Piszemy, gdy każdy ma swoją kategorię.")
GRAB = Text("Grab a die before someone else does!", "Łap kostkę, zanim zrobi to ktoś inny!")
WRITING_SOON = Text("Writing starts {when}.", "Pisanie rusza {when}.")
LETTER = Text("Letter **{letter}**.", "Litera **{letter}**.")
CLOCK = Text(
    "Letter **{letter}**. Language: **{language}**. Time is up {when}.",
    "Litera **{letter}**. Język: **{language}**. Koniec czasu {when}.",
)
OWN_CLOCKS = Text(
    "Everyone has {seconds} s of their own, and sees the letter once those start. Language: **{language}**. "
    "The last chance to start passes {when}.",
    "Każdy ma własne {seconds} s i widzi literę dopiero, gdy je uruchomi. Język: **{language}**. "
    "Ostatnia szansa na start mija {when}.",
)
CLOSED = Text("Your writing is over. The others are still at it.", "Twoje pisanie się skończyło. Inni jeszcze piszą.")
TASK = Text(
    "Write up to {own} words in your category, and up to {n:# block|# blocks}. "
    "A block strikes the same word on a rival's list.",
    "Wpisz najwyżej {own} słowa ze swojej kategorii i najwyżej {n:# blok|# bloki|# bloków}. "
    "Blok skreśla takie samo słowo rywala.",
)
TASK_SOON = Text(
    "You will write up to {own} words in your category, and up to {n:# block|# blocks}. "
    "A block strikes the same word on a rival's list.",
    "Za chwilę wpiszesz najwyżej {own} słowa ze swojej kategorii i najwyżej {n:# blok|# bloki|# bloków}. "
    "Blok skreśla takie samo słowo rywala.",
)
SUBMIT = Text(
    "⚠️ Only a **submitted** form counts. Submit early: you can reopen it and add more.",
    "⚠️ Liczy się tylko **wysłany** formularz. Wyślij go wcześnie: można go otworzyć znowu i dopisać.",
)
SUBMIT_SHORT = Text("Only a **submitted** form counts.", "Liczy się tylko **wysłany** formularz.")
ABOUT = Text.same("{emoji} **{name}**: {definition}")
SMALL = Text.same("-# {line}")
NAMED = Text.same("{emoji} {name}")
YOURS = Text("Yours: {about}", "Twoja kategoria: {about}")
TO_BLOCK = Text("To block: {categories}", "Do blokowania: {categories}")
LIST = Text.same("{mark}**{name}** ({n}/{limit}): {words}")
WORD = Text.same("{word}")
FAULTY = Text.same("~~{word}~~")
FAULTS = {
    "letter": Text(
        "⚠️ The letter is {letter}, so not counted: {words}.", "⚠️ Nie na {letter}, więc się nie liczy: {words}."
    ),
    "repeat": Text("⚠️ A repeat counts once: {words}.", "⚠️ Powtórka liczy się raz: {words}."),
    "extra": Text("⚠️ Over the limit, so not counted: {words}.", "⚠️ Ponad limit, więc się nie liczy: {words}."),
}
ONE_ENTRY = Text(
    "“{word}” is one entry. Put commas between separate words.",
    "„{word}” to jedno hasło. Osobne słowa oddziel przecinkami.",
)
BY_MESSAGE = Text(
    "Words sent to me by DM go on the list marked ✏️.", "Słowa wysłane do mnie w DM trafiają na listę z ✏️."
)
STILL_OPEN = Text("You are done, but can still make changes.", "Masz „gotowe”, ale wciąż możesz coś zmienić.")
READING = Text("Words are being read out, player by player.", "Czytamy słowa, gracz po graczu.")
REVIEW = Text(
    "The points are given {when}, unless someone challenges a word.",
    "Punkty zostaną przyznane {when}, chyba że ktoś zgłosi sprzeciw.",
)
FLAGS = Text(
    "❓ marks a word that I do not know in its category. It scores unless challenged.",
    "❓ to słowo, którego nie znam w tej kategorii. Liczy się, jeśli nikt go nie zakwestionuje.",
)
BLOCKS_OF = Text("{marker} blocks: {words}", "{marker} blokuje: {words}")
CHALLENGES_LEFT = Text(
    "You have {n:# challenge|# challenges} left.", "Masz jeszcze {n:# sprzeciw|# sprzeciwy|# sprzeciwów}."
)
DOES_IT_FIT = Text("Does **{word}** count? {about}", "Czy uznajemy słowo **{word}**? {about}")
IS_IT_THE_SAME = Text("Are **{word}** and **{cause}** the same word?", "Czy **{word}** i **{cause}** to to samo słowo?")
VOTERS = Text(
    "Voting: {who}. The author and the challenger take sides, so they have no vote.",
    "Głosują: {who}. Autor słowa i zgłaszający sprzeciw są stronami, więc nie głosują.",
)
ALL_VOTE = Text(
    "Everyone votes but the author and the challenger, who take sides.",
    "Głosują wszyscy poza autorem słowa i zgłaszającym sprzeciw, bo to strony sporu.",
)
HONOUR = Text(
    "Nobody else can vote, so the author decides, on their honour: {who}.",
    "Nie ma kto głosować, więc na słowo honoru rozstrzyga autor: {who}.",
)
VOTE_ENDS = Text(
    "The vote ends {when}. A tie, or no vote at all, changes nothing.",
    "Koniec głosowania {when}. Remis albo brak głosów niczego nie zmienia.",
)
SILENCE_DROPS = Text(
    "The vote ends {when}. No dictionary knows this word, so with no votes it is thrown out.",
    "Koniec głosowania {when}. Tego słowa nie ma w słowniku, więc bez głosów odpada.",
)
PAST_ROUND = Text("Round {n}, letter **{letter}**", "Runda {n}, litera **{letter}**")
ROUND_NUMBER = Text("Round {n}", "Runda {n}")
PAST_ROUNDS = Text("Past rounds", "Poprzednie rundy")
POINTS = Text("{n} pt", "{n} pkt")
IS_DONE = Text.same("✅")
ALT = Text(
    "Round {n}, letter {letter}. Categories: {categories}.", "Runda {n}, litera {letter}. Kategorie: {categories}."
)
NOTEPAD_ALT = Text("Your two lists for the letter {letter}.", "Twoje dwie listy na literę {letter}.")
HEAD = Text("🔤 **{letter}** · round {n}", "🔤 **{letter}** · runda {n}")

FORM_TITLE = Text("Letter {letter}: {category}", "Litera {letter}: {category}")
OWN_FIELD = Text("{category} (up to {n})", "{category} (najwyżej {n})")
BLOCK_FIELD = Text("Blocks: the others' words (up to {n})", "Bloki: słowa rywali (najwyżej {n})")
OWN_HINT = Text("Words starting with {letter}, with commas", "Słowa na {letter}, po przecinku")
BLOCK_HINT = Text("What will the others write for {letter}?", "Co rywale napiszą na {letter}?")

START = Button(Text("Start", "Start"), "start", tone=Tone.MAIN, emoji="⏱️")
START_NOW = Button(Text("Show the letter and start", "Odkryj literę i zacznij"), "start", tone=Tone.MAIN, role="start")
WRITE = Button(Text("Write", "Pisz"), opens_form=True, tone=Tone.MAIN, emoji="📝")
DONE = Button(Text("Done", "Gotowe"), "done", tone=Tone.GOOD, emoji="✅")
NOTHING_WRITTEN = Text(
    "**You have no words of your own yet.** Finish all the same?",
    "**Nie masz jeszcze własnych słów.** Na pewno kończysz?",
)
DONE_ANYWAY = Button(Text("Finish with no words", "Kończę bez słów"), "done", tone=Tone.RISKY, role="done")
ACCEPT = Button(Text("Accept", "Zgoda"), "accept", tone=Tone.GOOD, emoji="👍")
SWITCHES = {
    "own": Button(Text("DMs to blocks", "DM do bloków"), "list block", emoji="✏️"),
    "block": Button(Text("DMs to my words", "DM do moich słów"), "list own", emoji="✏️"),
}
WORD_VOTES = (
    Button(Text("It counts", "Uznaję"), "vote no", tone=Tone.GOOD),
    Button(Text("Throw it out", "Odrzucam"), "vote yes", tone=Tone.RISKY),
)
AUTHOR_VOTES = (
    Button(Text("I insist", "Obstaję przy nim"), "vote no", tone=Tone.GOOD),
    Button(Text("I withdraw it", "Wycofuję"), "vote yes", tone=Tone.RISKY),
)
STRIKE_VOTES = (
    Button(Text("Different words", "Różne słowa"), "vote yes", tone=Tone.GOOD),
    Button(Text("The same word", "To samo słowo"), "vote no", tone=Tone.RISKY),
)
REMOVE = Text("Remove a word", "Usuń słowo")
CHALLENGE = Text("Challenge a word or a strike", "Zgłoś sprzeciw")
CHALLENGE_WORD = Text("Challenge: {word}", "Sprzeciw: {word}")
