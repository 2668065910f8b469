// A row of tabs for the channel, the player's DMs and the threads. simcord's page shows one channel.

import { act, objectsIn, shown } from "./shown.js";

const tabs = Object.assign(document.createElement("nav"), { className: "channel-tabs", ariaLabel: "Channels" });
document.querySelector(".channel-header").after(tabs);

/** The newest message that each player has seen in each channel. */
const seen = new Map();
let drawn = "";

function open(channelId) {
  act({ kind: "open", channel_id: channelId }).catch(console.warn);
}

export function showChannels({ viewerId, channels }) {
  if (viewerId !== shown.snapshot.viewerId) return;
  const wanted = channels.map(({ id, name, newest }) => {
    const current = id === shown.snapshot.channelId, key = `${viewerId} ${id}`;
    if (current) seen.set(key, BigInt(newest));
    return { id, name, current, unread: BigInt(newest) > (seen.get(key) ?? 0n) };
  });
  if (JSON.stringify(wanted) === drawn) return;
  drawn = JSON.stringify(wanted);
  tabs.replaceChildren(...wanted.map(({ id, name, current, unread }) => {
    const tab = Object.assign(document.createElement("button"), { textContent: name, ariaCurrent: String(current) });
    if (unread) tab.append(Object.assign(document.createElement("span"), { role: "img", ariaLabel: "unread" }));
    tab.addEventListener("click", () => open(id));
    return tab;
  }));
}

// The bot links to a table by its address on discord.com, where the demo's channels do not exist.
for (const kind of ["click", "auxclick"]) {
  document.addEventListener(kind, (event) => {
    const link = event.target.closest("a[href^='https://discord.com/channels/']");
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    open(link.pathname.split("/")[3]);
  }, true);
}

document.addEventListener("click", (event) => {
  const label = event.target.closest(".mention")?.textContent;
  const message = label && shown.snapshot?.messages[event.target.closest("[data-message-id]")?.dataset.messageId];
  const mention = [...objectsIn(message)].find((token) => token.kind === "channel" && token.label === label);
  if (mention) open(mention.id);
});
