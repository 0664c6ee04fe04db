// Whom a key or a paste is meant for.

const TEXT_FIELD = "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";

/** Whether an event's first target matches. That may be a field of the widget's. */
export const targets = (event: Event, selector: string): boolean =>
  Boolean((event.composedPath()[0] as Element).matches?.(selector));

export const hasDialog = (): boolean => document.querySelector("dialog[open]") !== null;

export const isInBox = (event: Event): boolean => targets(event, "#source");

/** Whether an event is meant for a dialog, or for a text field other than the board's text box. */
export const isInOtherField = (event: Event): boolean => hasDialog() || (targets(event, TEXT_FIELD) && !isInBox(event));
