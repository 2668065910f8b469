"""The demo's Discord: simcord's simulator and page, made to run by themselves.

simcord is made for tests. Its clock and its page move only when told to, it takes one tap at a time, and it shows one
channel in English. It has no public way to change that, so this package, and no other in the bot, uses private parts
of the one version that is pinned.
"""
