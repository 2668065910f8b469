"""/daily, and the taps that solve the puzzle and share its result."""

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sender import Sender
from bot.chat.handlers import Routes
from bot.chat.handlers.opening import allowed_here
from bot.chat.pages.daily import DRAFT, MOVE, NEW_DAY, SHARE, daily_page, shared_page
from bot.chat.pages.page import Page
from bot.chat.permissions import answers_in_public
from bot.chat.places import place_of, server_of
from bot.events.daily import DailyPuzzles, Progress
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.snapshot import Refusal
from games.engine import Text

ALREADY_SHARED = Text("You have already shared today's result.", "Dzisiejszy wynik jest już udostępniony.")
NO_RESULT = Text("Finish today's puzzle first: /daily.", "Najpierw skończ dzisiejszą zagadkę: /zagadka.")


class DailyHandlers:
    def __init__(self, puzzles: DailyPuzzles, preferences: Preferences, sender: Sender) -> None:
        self._puzzles, self._preferences, self._sender = puzzles, preferences, sender
        self.routes: Routes = {Verb.DAILY: self._tap}

    async def show(self, reply: Reply) -> None:
        await reply.privately(_page(reply, await self._puzzles.progress(reply.person.id, _now(reply))))

    async def _tap(self, reply: Reply, action: Action) -> None:
        asked, _, argument = action.argument.partition(" ")
        if asked == SHARE:
            await self._share(reply, action.stamp)
        elif asked == MOVE:
            progress = await self._puzzles.try_move(reply.person.id, _now(reply), action.stamp, argument)
            await reply.show(_page(reply, progress, action.stamp))
        elif asked == DRAFT:
            progress = await self._puzzles.progress(reply.person.id, _now(reply))
            await reply.show(_page(reply, progress, action.stamp, argument if action.stamp == progress.stamp else ""))
        else:
            await self.show(reply)

    async def _share(self, reply: Reply, stamp: str) -> None:
        user_id, now = reply.person.id, _now(reply)
        progress = await self._puzzles.progress(user_id, now)
        if not progress.is_day_of(stamp):
            await reply.show(_page(reply, progress, stamp))
            return
        if not progress.attempt.is_over:
            raise Refusal(NO_RESULT)
        if not await allowed_here(reply, await self._preferences.get(ServerPreferences, server_of(reply.interaction))):
            return
        if not await self._puzzles.set_shared(user_id, now, True):
            raise Refusal(ALREADY_SHARED)
        posted = None
        try:
            # The result is a follow-up, since an answer with a new message could not also take the button away.
            await reply.acknowledge()
            posted = await self._sender.follow_up(reply.edit_token(0), shared_page(progress, user_id, reply.fmt))
        finally:
            if posted is None:
                await self._puzzles.set_shared(user_id, now, False)
        await reply.show(_page(reply, await self._puzzles.progress(user_id, now)))


def _now(reply: Reply) -> float:
    return reply.interaction.created_at.timestamp()


def _page(reply: Reply, progress: Progress, tapped_stamp: str | None = None, draft: str = "") -> Page:
    note = None if tapped_stamp is None or progress.is_day_of(tapped_stamp) else NEW_DAY
    may_share = place_of(reply.interaction) != "bot_dm" and answers_in_public(reply.interaction)
    return daily_page(progress, reply.fmt, reply.may_attach, may_share, draft, note)
