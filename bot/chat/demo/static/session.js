// Wraps simcord's polling, so that a change shows at once and whole.

import { createSession as createPolling } from "./simcord-session.js";
import { preloadPictures } from "./assets.js";
import { showChannels } from "./channels.js";
import { updateCountdowns } from "./countdowns.js";
import { scrollToAnswer } from "./scrolling.js";
import { act, shown } from "./shown.js";
import { fingerLifted } from "./taps.js";

const READS = 3;

export function createSession(options) {
  let following = false;

  async function read(signal) {
    let snapshot;
    // The bot may replace a picture before it is fetched. The next snapshot then has the new one.
    for (let attempt = 0; attempt < READS; attempt++) {
      snapshot = await options.read(signal);
      if (await preloadPictures(snapshot)) break;
    }
    await fingerLifted();
    return snapshot;
  }

  async function install(snapshot) {
    const accepted = await options.install(snapshot);
    if (accepted) {
      scrollToAnswer(shown.snapshot, snapshot);
      shown.snapshot = snapshot;
    }
    updateCountdowns();
    return accepted;
  }

  async function follow() {
    if (following) return;
    following = true;
    try {
      for (let revision = 0; ; ) {
        const news = await act({ kind: "wait", revision });
        revision = news.revision;
        // Twice, since the first call may only join a read that began before the change.
        if (shown.snapshot.publishedRevision < revision) await session.readState();
        if (shown.snapshot.publishedRevision < revision) await session.readState();
        showChannels(news);
      }
    } catch {
      // simcord's own polling reports a lost connection, and its next success starts this again.
      following = false;
    }
  }

  const session = createPolling({ ...options, read, install, tick: () => { options.tick(); follow(); } });
  return session;
}
