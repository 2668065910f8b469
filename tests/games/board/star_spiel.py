"""Trylma set beside OpenSpiel's chinese_checkers, where each hop is an action and a pass ends a run of hops."""

from games import Match
from games.board.halma.boards import star
from games.board.halma.state import MOVES_TO_LEAVE_HOME
from tests.games.board.spiel_bridges import Bridge

# OpenSpiel seats its first player at the top, so its board is ours turned half round.
NAMES = star().names[::-1]


class Trylma(Bridge):
    """OpenSpiel lets a piece leave its goal, and lets one left at home spoil the other side's goal for ever.

    Nor does it know the limit on leaving home, so our match starts with that move already behind it.
    """

    game = "trylma"
    spiel_game = "chinese_checkers"

    def start(self, pyspiel, seed, players=2):
        homes = Match(self.game, players).state.armies
        pieces = [" ".join(star().names[field] for field in army) for army in homes]
        match = Match(self.game, players, seed, position={"pieces": pieces, "made": MOVES_TO_LEAVE_HOME})
        return match, pyspiel.load_game(self.spiel_game, {"players": players}).new_initial_state()

    def spiel_moves(self, state):
        steps, runs, begun = {}, {}, [(state, None, [])]
        for position, start, before in begun:
            for action in position.legal_actions():
                if _is_pass(position, action):
                    continue
                text = position.action_to_string(action)
                origin, end = (NAMES[int(number)] for number in text.replace("=>", "->").split("->"))
                move, actions = f"{start or origin}-{end}", [*before, action]
                if "->" in text:
                    steps[move] = actions
                elif move not in runs:
                    runs[move], after = actions, position.child(action)
                    if after.current_player() == state.current_player():
                        runs[move] = [*actions, next(a for a in after.legal_actions() if _is_pass(after, a))]
                        begun.append((after, start or origin, actions))
        return runs | steps


def _is_pass(state, action):
    return not state.action_to_string(action)[0].isdigit()


def armies(state, players):
    """Each seat's holes, read from OpenSpiel's picture of the board."""
    holes = str(state).partition("Player")[0].split()
    return [{name for name, sign in zip(NAMES, holes, strict=True) if sign == str(seat + 1)} for seat in range(players)]
