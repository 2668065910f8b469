// Wraps simcord's menus, so that a closed one shows the option that its message marks as chosen, as Discord's do.
// simcord's page reads that only the first time, and afterwards keeps whatever the menu in that place last held.

import { initSelectDrafts as initRemembering } from "./simcord-select-drafts.js";

export function initSelectDrafts(options) {
  let openKey;
  const drafts = initRemembering({
    ...options,
    changed: (report) => {
      openKey = report.dropdown?.key;
      options.changed(report);
    },
  });

  function renderOptions(modal = false) {
    const original = drafts.renderOptions(modal);
    if (modal) return original;
    const fresh = new Set([openKey]);
    return {
      ...original,
      draftValue: (key) => (fresh.has(key) ? original.draftValue(key) : undefined),
      onInit: (key, values) => {
        if (!fresh.has(key)) original.onReconcileDraft(key, values);
        fresh.add(key);
        original.onInit(key, values);
      },
    };
  }

  return { ...drafts, renderOptions };
}
