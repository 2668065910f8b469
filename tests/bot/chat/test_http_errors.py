"""Discord's refusals as they are logged. The bodies have the shapes given in its reference, under Error Messages."""

from types import SimpleNamespace

import discord
import pytest

from bot.chat.http_errors import describe
from bot.faults import report


def refusal(body, status=400):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), body)


def complaint(message, code="BAD"):
    return {"_errors": [{"code": code, "message": message}]}


def invalid(errors):
    return refusal({"code": 50035, "message": "Invalid Form Body", "errors": errors})


def test_every_field_is_named_with_its_complaint():
    row = {"components": {"2": {"label": complaint("Must be 80 or fewer in length.")}}}
    assert describe(invalid({"components": {"0": row}, "content": complaint("Can't be used, and won't be.")})) == (
        "HTTP 400, code 50035: Invalid Form Body; components.0.components.2.label: Must be 80 or fewer in length.; "
        "content: Can't be used, and won't be."
    )


def test_a_complaint_about_the_whole_body_keeps_its_code():
    too_large = invalid(complaint("Command exceeds maximum size (8000)", "APPLICATION_COMMAND_TOO_LARGE"))
    assert describe(too_large).endswith("; the whole body: APPLICATION_COMMAND_TOO_LARGE")


@pytest.mark.parametrize(
    "said",
    [
        'Value "hunter2" is not snowflake.',
        "Value 'hunter2' is not a valid enum value.",
        'Value "a" hunter2 "b" is not int.',
        'Value "hunter2\nhunter2" is not int.',
        "Cannot fetch https://example.invalid/webhooks/1/hunter2",
    ],
)
def test_the_refused_value_is_left_out(said):
    described = describe(invalid({"nonce": complaint(said)}))
    assert f"; nonce: {said.split()[0]} " in described
    assert "hunter2" not in described


def test_a_proxy_s_page_is_left_out():
    assert describe(refusal("<html>No /webhooks/1/hunter2 here</html>", 502)) == "HTTP 502 Bad Gateway"


def test_a_long_list_is_cut():
    described = describe(invalid({str(index): complaint("Wrong.") for index in range(25)}))
    assert described.endswith("; 9: Wrong.; and 15 more")


def test_a_fault_s_log_entry_has_discord_s_complaint_and_no_other_error_s_message(logged_errors):
    refused, wrapped = invalid({"content": complaint("Too long.")}), RuntimeError("hunter2")
    wrapped.__cause__ = refused
    for error in (refused, wrapped, ValueError("hunter2")):
        report(error, "testing")
    entries = [record.getMessage() for record in logged_errors]
    logged_errors.clear()
    assert ["code 50035: Invalid Form Body; content: Too long." in entry for entry in entries] == [True, True, False]
    assert "hunter2" not in "".join(entries)
