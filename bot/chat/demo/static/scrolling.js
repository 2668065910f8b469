// Brings the answer to a command or a tap into view. simcord's page would leave it below the edge of a small screen.

const ANSWER_MS = 10_000;
const REDRAW_MS = 1000;
const timeline = document.getElementById("channel-timeline");
let actedAt = -Infinity;

for (const kind of ["click", "keydown"]) window.addEventListener(kind, () => { actedAt = performance.now(); }, true);
for (const kind of ["wheel", "touchmove"]) timeline.addEventListener(kind, () => { actedAt = -Infinity; }, { passive: true });

// Opening a menu draws every message afresh. Pictures would collapse meanwhile, and the menu would scroll out of view.
timeline.addEventListener("click", (event) => {
  if (!event.target.closest(".select-trigger")) return;
  const messages = [...timeline.querySelectorAll("article")].map((message) => [message, message.offsetHeight]);
  for (const [message, height] of messages) message.style.minHeight = `${height}px`;
  setTimeout(() => messages.forEach(([message]) => { message.style.minHeight = ""; }), REDRAW_MS);
}, true);

export function scrollToAnswer(before, after) {
  const newest = (snapshot) => BigInt(snapshot.timeline.at(-1) ?? 0);
  if (before && newest(after) > newest(before) && performance.now() - actedAt < ANSWER_MS) {
    timeline.scrollTop = timeline.scrollHeight;
    // At once, so that simcord notes the new position before it restores the old one.
    timeline.dispatchEvent(new Event("scroll"));
  }
}
