"""A match in Portable Game Notation."""

import textwrap

from games.board.chess.notation import san
from games.board.chess.position import BLACK, START, WHITE
from games.board.chess.state import State
from games.engine import Transcript

_LINE_LENGTH = 79


def write(transcript: Transcript[State], time_control: tuple[int, int] | None) -> str:
    start, result = transcript.start, _result(transcript)
    tags = {
        "Event": "Świetlica",
        "Site": "?",
        "Date": f"{transcript.date:%Y.%m.%d}" if transcript.date else "????.??.??",
        "Round": "-",
        "White": transcript.names[start.seat_of(WHITE)],
        "Black": transcript.names[start.seat_of(BLACK)],
        "Result": result,
    }
    if time_control:
        tags["TimeControl"] = "{}+{}".format(*time_control)
    if start.fen != START:
        tags |= {"SetUp": "1", "FEN": start.fen}
    position = start.position
    words: list[str] = []
    for move in transcript.moves:
        if position.side == WHITE or not words:
            words.append(f"{position.number}{'.' if position.side == WHITE else '...'}")
        words.append(san(position, move))
        position = position.after(move)
    header = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    return f"{header}\n{textwrap.fill(' '.join([*words, result]), _LINE_LENGTH, break_on_hyphens=False)}\n"


def _result(transcript: Transcript[State]) -> str:
    if transcript.outcome is None:
        return "*"
    if not transcript.outcome.winners:
        return "1/2-1/2"
    return "1-0" if transcript.outcome.winners == (transcript.start.white,) else "0-1"


def _escaped(value: str) -> str:
    return " ".join(value.split()).replace("\\", "\\\\").replace('"', '\\"')
