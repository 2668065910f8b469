"""What the bot sends, held against Discord's limits and its own description of the API."""

import json

import pytest
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from bot.chat.custom_id import Verb
from tests.wire import until
from tests.wire.process import REPOSITORY
from tests.wire.tables import controls_for
from tests.wire.world import THREAD

OPENAPI = REPOSITORY.parent / "shared" / "data" / "discord-openapi.json"
GAMES = ("warcaby", "makao", "yatzy", "statki", "kapsle", "remik", "kolko-i-krzyzyk")


async def use_every_route(club):
    discord, (host, guest) = club.discord, club.people[:2]
    await club.running_bot()
    for game in GAMES:
        table = await club.table(game)
        saved = await table.saved()
        await discord.slash(table.person(saved, 0), table.channel, "move", typing="move", move="").answer()
        await (await table.play()).answer()
        await table.after(len(saved.moves) + 1)
        await table.caught_up()
    await discord.slash(host, table.channel, "board").answer()
    for command in ("help", "games", "rules", "settings", "stats", "leaderboard", "forget-me", "tables"):
        await discord.slash(guest, table.channel, command).answer()
    await discord.slash(host, table.channel, "play", typing="game", game="").answer()
    await discord.slash(host, discord.channel(club.guild), "night").answer()
    await discord.slash(host, discord.channel(club.guild), "tournament", game="warcaby").answer()
    await discord.slash(host, discord.channel(club.guild), "play").answer()
    daily = discord.slash(guest, table.channel, "daily")
    await until(lambda: daily.original and controls_for(daily.original, Verb.DAILY), "the puzzle")

    busy = discord.slash(host, table.channel, "play", game="slowka")
    await until(lambda: busy.told)
    await discord.tap(host, busy.original, "Play in a thread").answer()
    thread = await until(lambda: next((c for c in discord.channels.values() if c.type == THREAD and c.board), None))
    for person, verb in ((guest, Verb.JOIN), (host, Verb.START)):
        edits = thread.board.edits
        discord.tap(person, thread.board, controls_for(thread.board, verb)[0])
        await until(lambda edits=edits: thread.board.edits > edits)

    await use_a_form(club)


async def use_a_form(club):
    table = await club.table("slowka")

    async def with_a_form():
        saved = await table.saved()
        match = saved.match
        for seat in match.waiting_for() if not match.game.form(match.seen_by(0), 0) else ():
            await table.send(saved, seat, match.moves(seat)[0]).answer()
        shown = [table.board(saved), table.hand(saved, 0)]
        forms = [(one, control) for one in shown if one for control in controls_for(one, Verb.OPEN_FORM)]
        return forms and (table.person(saved, 0), *forms[0])

    opened = await club.discord.tap(*await until(with_a_form, "a form to be offered")).answer()
    field = next(part["component"] for part in opened.answer_data["components"] if "component" in part)
    await club.discord.submit(opened, {field["custom_id"]: "kot"}).answer()


def objections(description, method, path, body):
    schema = description["paths"][path][method.lower()]["requestBody"]["content"]["application/json"]["schema"]
    error = best_match(Draft202012Validator(schema | {"components": description["components"]}).iter_errors(body))
    return [f"{method} {path} at {error.json_path}: {error.message[:300]}"] if error else []


def with_ids_as_text(body):
    """Discord takes an id as a number too, and discord.py sends some so, but the description has only text."""
    if isinstance(body, list):
        return [with_ids_as_text(item) for item in body]
    if not isinstance(body, dict):
        return body
    body = {key: with_ids_as_text(value) for key, value in body.items()}
    if "filename" in body:
        body["id"] = str(body["id"])
    if "recipient_id" in body:
        body["recipient_id"] = str(body["recipient_id"])
    return body


@pytest.mark.slow
async def test_every_kind_of_payload_is_within_the_limits_and_fits_the_openapi_description(club):
    traffic = club.discord.traffic
    traffic.payloads = []
    await use_every_route(club)
    assert club.discord.complaints == []
    assert {one.answer_type for one in club.discord.interactions.values()} >= {4, 7, 8, 9}
    assert set(traffic.requests) >= {"sync_commands", "post", "edit", "edit_by_token", "open_thread", "open_dm"}

    if not OPENAPI.exists():
        pytest.skip("the limits hold, but Discord's OpenAPI description is not in ../shared/data")
    description = json.loads(OPENAPI.read_text(encoding="utf-8"))
    sent = [(method, path, with_ids_as_text(body)) for method, path, body in traffic.payloads]
    assert [objection for payload in sent for objection in objections(description, *payload)] == []
    assert objections(description, "POST", "/channels/{channel_id}/messages", {"components": [{"type": 99}]})
