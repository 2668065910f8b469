#!/bin/sh
# Starts the bot, but at most once in two minutes for each shard: 720 log-ins a day in the worst crash loop.
# Discord resets a token that logs in 1000 times in a day, and Docker's own back-off stops at one minute.
set -eu

shards=$(printf %s "${SWIETLICA_SHARD_COUNT:-}" | tr -cd 0-9)
gap=$((120 * ${shards:-1}))
last=$(date -r last-start +%s 2>/dev/null || echo 0)
left=$((last + gap - $(date +%s)))
if [ "$left" -gt 0 ]; then
  [ "$left" -le "$gap" ] || left=$gap
  echo "The last start was moments ago, so this one waits $left s. Delete $PWD/last-start to restart at once." >&2
  sleep "$left"
fi
touch last-start
exec swietlica run
