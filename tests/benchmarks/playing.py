"""Random play for the benchmarks."""


def table_size(info):
    """Four where the game allows it, and otherwise the nearest count."""
    return min(info.players, key=lambda count: abs(count - 4))


def step(match, dice):
    """Make a random move that is owed, or else let the game's own clock act."""
    if waiting := match.waiting_for():
        seat = dice.choice(waiting)
        match.play(seat, dice.choice(match.moves(seat)))
    elif (acting := match.to_act()) and dice.random() < 0.5:
        seat = dice.choice(acting)
        match.play(seat, dice.choice(match.moves(seat)))
    else:
        match.wait(match.timer())
