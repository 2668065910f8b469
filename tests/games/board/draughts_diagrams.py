"""Positions of draughts drawn as text, and a count of the move tree."""

from games import Match
from games.board.draughts.board import NAMES
from games.engine import Mind


def draughts(diagram, game="warcaby", **options):
    """Each row starts with its rank. Capitals are kings, and White is to move."""
    sides = {"w": [], "b": []}
    for rank, *cells in map(str.split, diagram.strip().splitlines()):
        for file, cell in zip("abcdefgh", cells, strict=True):
            if cell != ".":
                sides[cell.lower()].append("K" * cell.isupper() + file + rank)
    return Match(game, seed=1, options=options, position={"white": " ".join(sides["w"]), "black": " ".join(sides["b"])})


def play(match, moves):
    for move in moves.split():
        match.play(match.to_act()[0], move)
    return match


def pieces(match, letter):
    """The squares that hold this letter of a diagram, rank by rank from a1."""
    return " ".join(name for name, cell in zip(NAMES, match.view(None)["cells"], strict=True) if cell == letter)


def perft(match, depth):
    game, step = match.game, Mind("easy").step

    def leaves(state, depth):
        moves = game.moves(state, state.turn)
        if depth == 1:
            return len(moves)
        return sum(leaves(game.apply(state, state.turn, move, step), depth - 1) for move in moves)

    return leaves(match.state, depth)
