"""Polish command names, and a Polish app for whoever uses them. simcord's own users only ever have an English one."""

from typing import Any

import simcord

from games.engine import Language

Payload = dict[str, Any]


class AppLanguages:
    """Offers each command under both names. A player's app is in the language of the name that they last typed."""

    def __init__(self, env: simcord.Env, default: Language) -> None:
        self._default = default
        self._chosen: dict[int, Language] = {}
        commands = env.backend.commands[None]
        self._english = {command["name"] for command in commands.values()}
        self._by_polish_name = {_polish(command, "name"): command for command in commands.values()}
        for name, command in self._by_polish_name.items():
            commands.setdefault((name, command["type"]), _in_polish(command) | {"id": str(env.backend.snowflake())})
        # Ahead of the bot, which then gets what Discord would send: English names, and the app's locale.
        env.backend.subscribers.insert(0, self._translate)

    def locale(self, user_id: int) -> str:
        return "pl" if self._chosen.get(user_id, self._default) == "pl" else "en-US"

    def _translate(self, event: str, payload: Any) -> None:
        if event != "INTERACTION_CREATE":
            return
        user_id, data = int(payload.get("member", payload)["user"]["id"]), payload["data"]
        if name := data.get("name"):
            if name not in self._english:
                self._chosen[user_id] = "pl"
                payload["data"] = _in_english(data, self._by_polish_name[name])
            elif name not in self._by_polish_name:
                self._chosen[user_id] = "en"
        payload["locale"] = self.locale(user_id)


def _polish(part: Payload, field: str) -> str:
    return str((part.get(f"{field}_localizations") or {}).get("pl", part[field]))


def _in_polish(part: Payload) -> Payload:
    """A command, one of its options, or one of their choices."""
    texts = {field: _polish(part, field) for field in ("name", "description") if field in part}
    inner = {field: [_in_polish(one) for one in part[field]] for field in ("options", "choices") if part.get(field)}
    return part | texts | inner


def _in_english(typed: Payload, declared: Payload) -> Payload:
    options = {_polish(option, "name"): option for option in declared.get("options") or []}
    inner = [_in_english(option, options[option["name"]]) for option in typed.get("options", [])]
    return typed | {"name": declared["name"]} | ({"options": inner} if inner else {})
