// The widget takes keys only while it has the focus. On its own page, it also gets those that nothing else takes.

import { historyKey } from "../../input/history-key.js";
import { redo, undo } from "../../state/editing.js";
import { canEdit } from "../../state/gestures.js";
import { back, forward, togglePlay } from "../../state/reader.js";
import type { Loaded, State } from "../../state/state.js";
import type { Page } from "./page.js";

const TAKES_TEXT = "input, textarea, select, [contenteditable], dialog, dialog *";
const TAKES_SPACE = "button, summary";

const targetOf = (event: Event): Element => event.composedPath()[0] as Element;

/** Whether a key is meant for a field or a dialog. */
export const takesText = (event: KeyboardEvent): boolean => targetOf(event).matches(TAKES_TEXT);

function actionFor(state: State, event: KeyboardEvent): ((state: Loaded) => State) | undefined {
  const { key } = event;
  if (event.defaultPrevented || event.altKey || takesText(event) || !canEdit(state)) return undefined;
  const wanted = historyKey(event);
  if (wanted) return { undo, redo }[wanted];
  if (event.ctrlKey || event.metaKey) return undefined;
  if (key === " ") return targetOf(event).matches(TAKES_SPACE) ? undefined : togglePlay;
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
