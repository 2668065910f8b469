"""The controls of the game nights that release 1.0.0 posted, when a night was a table's lobby."""

from bot.chat.custom_id import Action, Verb
from bot.chat.pages.event import act
from bot.events.service import EventService

_CONTROLS = {
    Verb.JOIN: "join",
    Verb.LEAVE: "leave",
    Verb.START: "start",
    Verb.VOTE_GAME: "vote",
    Verb.ADD_COMPUTER: "computer",
    Verb.REMOVE: "remove",
    Verb.TABLE_SETTING: "set",
    Verb.RULES: "rules",
}


class OldNightControls:
    def __init__(self, events: EventService) -> None:
        self._events = events

    async def updated(self, action: Action) -> Action:
        """Such a night has become an event with its table's id. Any other action is returned as it is."""
        if action.verb is Verb.THREAD and action.argument.startswith("night,"):
            return Action(Verb.NIGHT, argument=" ".join(action.argument.replace(",", " ").split()[1:4]))
        if action.table and action.verb in _CONTROLS and await self._events.exists(action.table):
            return act(action.table, _CONTROLS[action.verb], action.argument)
        return action
