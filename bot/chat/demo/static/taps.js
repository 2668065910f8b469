// Sends each tap on a button straight away. simcord's page would drop those made while another is being answered.

import { act, objectsIn, shown } from "./shown.js";

/** On a touch screen, the click comes a moment after the finger has lifted. */
const CLICK_DELAY_MS = 100;
let lastTap = Promise.resolve();
let press = Promise.resolve();
let lift = () => {};

/** Redrawing a message replaces its buttons, and a tap that began on the old one would be lost. */
export function fingerLifted() {
  return press;
}

document.addEventListener("pointerdown", (event) => {
  lift();
  if (event.target.closest("button.component-button:enabled")) press = new Promise((resolve) => { lift = resolve; });
}, true);
for (const kind of ["pointerup", "pointercancel", "contextmenu"]) {
  document.addEventListener(kind, () => setTimeout(lift, CLICK_DELAY_MS), true);
}

document.addEventListener("click", (event) => {
  const key = event.target.closest("button.component-button")?.dataset.controlKey;
  if (!key || !shown.snapshot) return;
  const { messages, channelId, viewerId } = shown.snapshot;
  const messageId = key.split(":")[1];
  const button = [...objectsIn(messages[messageId])].find((part) => part.control_key === key);
  if (!button?.custom_id) return;
  event.stopPropagation();
  const tap = { kind: "tap", viewer_id: viewerId, channel_id: channelId, message_id: messageId, custom_id: button.custom_id };
  // One after another, so that they arrive in order. The server does not wait for the bot's answer.
  lastTap = lastTap.then(() => act(tap)).catch(console.warn);
}, true);
