"""Mafia, with the bot as its narrator."""
