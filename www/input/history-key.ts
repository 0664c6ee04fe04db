/** The Latin letter of a shortcut. On a layout with another alphabet, it is the one that the key has in the US. */
export function shortcutKey({ key = "", code }: KeyboardEvent): string {
  // A browser's autofill sends key events that have no key.
  const isOtherAlphabet = /[^\p{ASCII}\p{Script=Latin}]/u.test(key) && /^Key/.test(code);
  return (isOtherAlphabet ? code.slice(3) : key).toLowerCase();
}

/** What Ctrl-Z, Ctrl-Y or Ctrl-Shift-Z asks for. Command does as Ctrl does. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = shortcutKey(event);
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}
