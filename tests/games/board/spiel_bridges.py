"""Our games set beside OpenSpiel's, move for move."""

import random
from abc import ABC, abstractmethod
from typing import ClassVar

from games import Match
from games.board.mills.board import INDEX, MEN, POINTS, mills_through


class Bridge(ABC):
    game: str
    spiel_game: str
    options: ClassVar[dict] = {}

    @abstractmethod
    def spiel_moves(self, state) -> dict[str, list[int]]:
        """OpenSpiel's legal moves in our notation, each with the actions that make it."""

    def differs(self, match, move) -> bool:
        """Whether both allow this move, but would not agree on what follows."""
        return False

    def shared_moves(self, match, state) -> dict[str, list[int]]:
        theirs = self.spiel_moves(state)
        ours = match.moves(match.to_act()[0])
        return {move: theirs[move] for move in ours if move in theirs and not self.differs(match, move)}

    def start(self, pyspiel, seed):
        return Match(self.game, 2, seed, self.options), pyspiel.load_game(self.spiel_game).new_initial_state()

    def random_game(self, pyspiel, seed):
        """Yields both games before every move, and once more when either has ended or no move is shared."""
        match, state = self.start(pyspiel, seed)
        dice = random.Random(seed)
        while True:
            yield match, state
            if match.outcome or state.is_terminal() or not (shared := self.shared_moves(match, state)):
                return
            move = dice.choice(list(shared))
            play_in_both(match, state, move, shared[move])


def play_in_both(match, state, move, actions):
    match.play(match.to_act()[0], move)
    for action in actions:
        state.apply_action(action)


class Checkers(Bridge):
    """OpenSpiel plays English draughts, and each hop of a capture is an action of its own."""

    game = "warcaby-amerykanskie"
    spiel_game = "checkers"
    options: ClassVar[dict] = {"longest_king_capture": False}

    def spiel_moves(self, state):
        moves = {}
        for action in state.legal_actions():
            hop = state.action_to_string(action)
            start, end, after = hop[:2], hop[2:], state.child(action)
            if abs(int(start[1]) - int(end[1])) == 1:
                moves[f"{start}-{end}"] = [action]
            elif after.current_player() == state.current_player():
                moves |= {f"{start}x{rest}": [action, *more] for rest, more in self.spiel_moves(after).items()}
            else:
                moves[f"{start}x{end}"] = [action]
        return moves


class Morris(Bridge):
    """OpenSpiel protects pieces in a mill, and takes one piece for a double mill."""

    game = "mlynek"
    spiel_game = "nine_mens_morris"
    points = tuple(sorted(POINTS, key=lambda name: (-int(name[1]), name[0])))

    def spiel_moves(self, state):
        taking = "Last move formed a mill" in str(state)
        moves = {}
        for action in state.legal_actions():
            start, end = divmod(action, len(self.points))
            prefix = f"{self.points[start - 1]}-" if start else "x" * taking
            moves[prefix + self.points[end]] = [action]
        return moves

    def differs(self, match, move):
        twin = match.copy()
        twin.play(match.state.turn, move)
        return twin.state.owed == 2

    @staticmethod
    def protected(match):
        cells = match.state.cells
        enemies = {name for name in POINTS if cells[INDEX[name]] == MEN[1 - match.state.turn]}
        in_mills = {name for name in enemies if mills_through(cells, INDEX[name])}
        return set() if in_mills == enemies else {f"x{name}" for name in in_mills}


class FourInARow(Bridge):
    game = "cztery-w-rzedzie"
    spiel_game = "connect_four"

    def spiel_moves(self, state):
        return {str(action + 1): [action] for action in state.legal_actions()}


class Reversi(Bridge):
    game = "reversi"
    spiel_game = "othello"

    def spiel_moves(self, state):
        return {state.action_to_string(action): [action] for action in state.legal_actions()}
