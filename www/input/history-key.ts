/** What Ctrl-Z, Ctrl-Y or Ctrl-Shift-Z asks for. Command does as Ctrl does. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  // A browser's autofill sends key events that have no key.
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}
