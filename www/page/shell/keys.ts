// The widget takes keys only while it has the focus. On its own page, it also gets those that nothing else takes.

import { redo, undo } from "../../state/editing.js";
import { canEdit } from "../../state/gestures.js";
import { back, forward, togglePlay } from "../../state/reader.js";
import type { Loaded, State } from "../../state/state.js";
import type { Page } from "./page.js";

const TAKES_TEXT = "input, textarea, select, [contenteditable], dialog, dialog *";
const TAKES_SPACE = "button, summary";

function actionFor(state: State, event: KeyboardEvent): ((state: Loaded) => State) | undefined {
  const target = event.composedPath()[0] as Element;
  const key = event.key.toLowerCase();
  if (event.defaultPrevented || event.altKey || target.matches(TAKES_TEXT) || !canEdit(state)) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return undefined;
    return key === "y" || event.shiftKey ? redo : undo;
  }
  if (key === " ") return target.matches(TAKES_SPACE) ? undefined : togglePlay;
  return { ",": back, ".": forward }[key];
}

export function bindPageKeys({ store }: Page): void {
  addEventListener("keydown", (event) => {
    const action = actionFor(store.state, event);
    if (!action) return;
    event.preventDefault();
    store.dispatch(action);
  });
}
