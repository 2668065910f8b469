"""The HTTP routes that the bot uses. Paths are spelt as in Discord's OpenAPI description."""

import time

from tests.wire import limits
from tests.wire.api_emojis import EmojiApi
from tests.wire.errors import Refused
from tests.wire.world import BOT, BOT_ID, DM, EPHEMERAL, SILENT, THREAD, Channel, Message, snowflake

COMMAND, TAP, AUTOCOMPLETE, FORM = 2, 3, 4, 5
MESSAGE, THINKING, DEFERRED, UPDATE, SUGGESTIONS, OPEN_FORM = 4, 5, 6, 7, 8, 9
ATTACH_FILES = 1 << 15
_ANSWERS = {
    COMMAND: {MESSAGE, THINKING, OPEN_FORM},
    TAP: {MESSAGE, THINKING, DEFERRED, UPDATE, OPEN_FORM},
    AUTOCOMPLETE: {SUGGESTIONS},
    FORM: {MESSAGE, THINKING, DEFERRED, UPDATE},
}


class Api:
    def __init__(self, discord):
        self._discord = discord

    def routes(self):
        commands, messages = "/applications/{application_id}/commands", "/channels/{channel_id}/messages"
        webhook = "/webhooks/{webhook_id}/{webhook_token}"
        return (
            ("GET", "/users/@me", self.me),
            ("GET", "/oauth2/applications/@me", self.application),
            ("GET", commands, self.list_commands),
            ("PUT", commands, self.sync_commands),
            *EmojiApi(self._discord).routes(),
            ("POST", "/interactions/{interaction_id}/{interaction_token}/callback", self.answer),
            ("POST", webhook, self.follow_up),
            ("PATCH", webhook + "/messages/{message_id}", self.edit_by_token),
            ("DELETE", webhook + "/messages/{message_id}", self.delete_by_token),
            ("POST", messages, self.post),
            ("GET", messages + "/{message_id}", self.fetch),
            ("PATCH", messages + "/{message_id}", self.edit),
            ("DELETE", messages + "/{message_id}", self.delete),
            ("POST", "/channels/{channel_id}/threads", self.open_thread),
            ("POST", "/users/@me/channels", self.open_dm),
        )

    def me(self, body, files):
        return BOT.payload()

    def application(self, body, files):
        names = {"id": str(BOT_ID), "name": BOT.name, "description": "", "icon": None, "verify_key": ""}
        names["integration_types_config"] = {"0": {}, "1": {}} if self._discord.user_install else {"0": {}}
        return names | {"bot_public": True, "bot_require_code_grant": False, "owner": BOT.payload(), "flags": 0}

    def list_commands(self, body, files, application_id):
        return self._discord.commands

    def sync_commands(self, body, files, application_id):
        self._check(limits.of_commands(body))
        by_user = [one["name"] for one in body if 1 in (one.get("integration_types") or ())]
        self._check(f"{name} needs user install" for name in by_user if not self._discord.user_install)
        given = {"application_id": application_id, "description": ""}
        self._discord.commands = [{"id": str(snowflake())} | given | one for one in body]
        return self._discord.commands

    # With an interaction's token

    def answer(self, body, files, interaction_id, interaction_token):
        asked, kind, data = self._discord.interactions[interaction_token], body["type"], body.get("data") or {}
        if asked.answer_type:
            raise Refused(40060)
        if time.monotonic() - asked.sent_at > self._discord.answer_seconds:
            raise Refused(10062)
        if kind not in _ANSWERS[asked.type] or (kind in (DEFERRED, UPDATE) and not asked.message):
            self._check([f"answer {kind} to an interaction of type {asked.type}"])
        if kind == MESSAGE:
            asked.original = self._create(asked.channel, data, files)
            asked.replies.append(asked.original)
        elif kind == THINKING:
            asked.original = Message(asked.channel, BOT, data.get("flags", 0), components=[{"type": 0}])
            asked.channel.messages[asked.original.id] = asked.original
            asked.replies.append(asked.original)
        elif kind in (DEFERRED, UPDATE):
            asked.original = self._change(asked.message, data, files) if kind == UPDATE else asked.message
        else:
            self._check(limits.of_form(data) if kind == OPEN_FORM else limits.of_suggestions(data))
            asked.answer_data = asked.person.forms.setdefault(data["custom_id"], data) if kind == OPEN_FORM else data
        asked.note_answer(kind)
        about, resource = {"id": interaction_id, "type": asked.type}, {"type": kind}
        if kind in (MESSAGE, UPDATE):
            about["response_message_id"], resource["message"] = str(asked.original.id), asked.original.payload()
        return {"interaction": about, "resource": resource}

    def follow_up(self, body, files, webhook_id, webhook_token):
        asked = self._answered(webhook_token)
        self._check(["files on a follow-up with V2 components"] if files else ())
        self._check(["a sixth follow-up"] if asked.channel.installed_by and len(asked.replies) > 5 else ())
        asked.replies.append(self._create(asked.channel, body, files))
        return asked.replies[-1].payload()

    def edit_by_token(self, body, files, webhook_id, webhook_token, message_id):
        asked = self._answered(webhook_token)
        its_own = {str(one.id): one for one in (asked.original, *asked.replies) if one}
        message = asked.original if message_id == "@original" else its_own.get(message_id)
        return self._change(message, body, files).payload()

    def delete_by_token(self, body, files, webhook_id, webhook_token, message_id):
        asked = self._answered(webhook_token)
        its_own = [str(one.id) for one in (asked.original, *asked.replies) if one]
        if message_id not in its_own or not asked.channel.messages.pop(int(message_id), None):
            raise Refused(10008)

    # With the bot's token

    def post(self, body, files, channel_id):
        channel = self._channel(channel_id)
        if channel.recipient and not channel.recipient.takes_dms:
            raise Refused(50007)
        if files and channel.guild_id and not self._discord.permissions & ATTACH_FILES:
            raise Refused(50013)
        nonce = body.get("enforce_nonce") and body["nonce"]
        if not nonce or nonce != channel.last_post[0]:
            channel.last_post = nonce, self._create(channel, body, files)
        return channel.last_post[1].payload()

    def fetch(self, body, files, channel_id, message_id):
        return self._message(channel_id, message_id).payload()

    def edit(self, body, files, channel_id, message_id):
        return self._change(self._message(channel_id, message_id), body, files).payload()

    def delete(self, body, files, channel_id, message_id):
        self._discord.delete(self._message(channel_id, message_id))

    def open_thread(self, body, files, channel_id):
        parent = self._channel(channel_id)
        return self._discord.channel(parent.guild_id, type=THREAD, parent_id=parent.id).payload()

    def open_dm(self, body, files):
        person = self._discord.people[int(body["recipient_id"])]
        person.dm = person.dm or Channel(None, DM, recipient=person)
        self._discord.channels[person.dm.id] = person.dm
        return person.dm.payload()

    def _create(self, channel, body, files):
        self._check(limits.of_message(body, files))
        self._check_uploads(channel, files)
        if not body.get("flags", 0) & EPHEMERAL:
            if channel.locked:
                raise Refused(160005)
            channel.archived = False
        message = Message(
            channel, BOT, body.get("flags", 0), body.get("content") or "", body.get("components") or [], files
        )
        if not message.flags & (SILENT | EPHEMERAL):
            mentioned = (self._discord.people[int(one)] for one in body.get("allowed_mentions", {}).get("users", ()))
            for person in [channel.recipient] if channel.recipient else mentioned:
                person.notifications.append(message.content)
        channel.messages[message.id] = message
        self._discord.publish("MESSAGE_CREATE", message)
        return message

    def _change(self, message, body, files):
        self._check(limits.of_message(body, files))
        if message is None or message.id not in message.channel.messages:
            raise Refused(10008)
        if message.channel.archived and not message.private:
            raise Refused(50083)
        self._check_uploads(message.channel, files)
        message.components, message.edits = body["components"], message.edits + 1
        message.files = files if "attachments" in body else message.files
        message.stuck_menus.clear()
        self._discord.publish("MESSAGE_UPDATE", message)
        return message

    def _check_uploads(self, channel, files):
        if files and channel.guild_id in self._discord.uploads_limited_in:
            raise Refused(400001)

    def _answered(self, token):
        asked = self._discord.interactions[token]
        if not asked.answer_type:
            raise Refused(10015)
        if time.monotonic() - asked.sent_at > self._discord.token_seconds:
            raise Refused(50027)
        return asked

    def _channel(self, channel_id):
        if channel := self._discord.channels.get(int(channel_id)):
            if channel.installed_by:
                self._discord.complaints.append("a request to a channel that the bot is not a member of")
                raise Refused(50001)
            return channel
        raise Refused(10003)

    def _message(self, channel_id, message_id):
        message = self._channel(channel_id).messages.get(int(message_id))
        if message is None or message.private:
            raise Refused(10008)
        return message

    def _check(self, complaints):
        if found := list(complaints):
            self._discord.complaints += found
            raise Refused(50035, "emoji" if "emoji" in found[0] else "label")
