"""Helper processes, which paint and think while the bot goes on answering."""
