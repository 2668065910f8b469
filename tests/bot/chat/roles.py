"""What a button that is named by its role does just now."""

from bot.chat.custom_id import NOTHING, Action, Verb


def without_role(action, screen):
    """The move or the draft that the action stands for on this screen."""
    if action.verb is not Verb.ROLE:
        return action
    button = screen and screen.button(action.argument)
    if not (button and button.enabled):
        return NOTHING
    verb, argument = (Verb.DRAFT, button.draft) if button.move is None else (Verb.MOVE, button.move)
    return Action(verb, action.table, argument, action.stamp)
