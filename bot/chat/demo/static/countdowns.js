// Keeps "in 8 seconds" counting. simcord's page writes it once, when it draws the message.

import { objectsIn, shown } from "./shown.js";

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export function updateCountdowns() {
  const times = document.querySelectorAll("time.discord-timestamp");
  if (!shown.snapshot || !times.length) return;
  const tokens = [...objectsIn([shown.snapshot.messages, shown.snapshot.modal])];
  const relative = new Set(tokens.filter((token) => token.style === "R").map((token) => token.unix * 1000));
  const words = new Intl.RelativeTimeFormat(shown.snapshot.profile.locale, { numeric: "auto" });
  for (const time of times) {
    const moment = Date.parse(time.dateTime);
    if (!relative.has(moment)) continue;
    const seconds = Math.round((moment - Date.now()) / 1000);
    const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS.at(-1);
    const text = words.format(Math.round(seconds / length), unit);
    if (time.textContent !== text) time.textContent = text;
  }
}

setInterval(updateCountdowns, 250);
// Opening a menu redraws every message, with the time at which the snapshot was made.
new MutationObserver(updateCountdowns).observe(document.getElementById("preview-app"), { childList: true, subtree: true });
