// Ties what the user has typed to the browser's current history entry, so that Back and a reload bring it back.
// The text is stored at every keystroke, which also outlasts a crash. The entry only names it, because browsers
// limit how often an entry may change.

import { forget, keep, newId, recall } from "./history.js";

// A copied tab starts with the same entry, so a page writes only to the drafts that it began.
const begunHere = new Set();

export function updateEntry(changes, url = location.href) {
  try {
    history.replaceState({ ...history.state, ...changes }, "", url);
  } catch {
    // Too many changes in a row. The next one makes up for it.
  }
}

/** @returns {import("./history.js").Form | null} */
export const currentDraft = () => history.state?.form ?? recall(history.state?.draft);

export function saveDraft(form) {
  const id = begunHere.has(history.state?.draft) ? history.state.draft : newId();
  begunHere.add(id);
  const isStored = keep(id, form, false);
  // Without storage, the entry itself holds the text.
  if (!isStored || history.state?.draft !== id || history.state.form)
    updateEntry({ draft: id, form: isStored ? null : form });
}

/** For a draft that has been run, emptied or changed back. */
export function dropDraft() {
  if (!history.state?.draft && !history.state?.form) return;
  if (begunHere.has(history.state.draft)) forget(history.state.draft);
  updateEntry({ draft: null, form: null });
}

/** The state for a new entry that leaves the editor as it is. */
export const carried = (form) =>
  recall(history.state?.draft) && !history.state.form ? { draft: history.state.draft } : { form };
