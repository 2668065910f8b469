"""The least that a discord.py bot can do with a tap: answer it with a ready-made PNG. `move_cpu` starts this."""

import io
import sys
from pathlib import Path

import discord
import yarl
from discord import ui
from discord.gateway import DiscordWebSocket


def main(port, token, picture):
    discord.http.Route.BASE = f"http://127.0.0.1:{int(port)}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{int(port)}/gateway")
    client, png = (
        discord.Client(
            intents=discord.Intents(guilds=True), max_messages=None, allowed_mentions=discord.AllowedMentions.none()
        ),
        Path(picture).read_bytes(),
    )

    @client.event
    async def on_interaction(interaction):
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png")))
        view.add_item(ui.ActionRow(ui.Button(label="Move", custom_id="move")))
        view.stop()
        await interaction.response.edit_message(view=view, attachments=[discord.File(io.BytesIO(png), "board.png")])

    client.run(token, log_handler=None)


if __name__ == "__main__":
    main(*sys.argv[1:])
