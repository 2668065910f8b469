"""Worker processes, which draw pictures and search for computers' moves while the bot goes on answering taps."""
