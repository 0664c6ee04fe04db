// When the element reads a board from its markup: the `board` attribute, or else its text.

/** `read` is the markup as it was last read. */
export type Loading =
  /** Attributes may still be arriving, one by one. */
  | { name: "new" }
  /** The markup must be read once the parser has delivered all of it. */
  | { name: "stale"; read?: string }
  | { name: "current"; read: string };

export type LoadingEvent =
  /** It was connected, or a script is about to use it. */
  | "needed"
  | "text-changed"
  | "attribute-set"
  /** The `board` property was set, and wins until the markup changes. */
  | "property-set";

export type Markup = { isComplete(): boolean; text(): string };

/** The next state, and the text to load if there is one. */
export function nextLoading(
  loading: Loading,
  event: LoadingEvent,
  markup: Markup,
): { loading: Loading; load?: string } {
  const isIgnored =
    loading.name === "new" ? event === "attribute-set" : loading.name === "current" && event === "needed";
  if (isIgnored) return { loading };
  if (event === "property-set") return { loading: { name: "current", read: markup.text() } };

  // Setting the attribute loads it again, even with the same value.
  const before = loading.name === "new" || event === "attribute-set" ? undefined : loading.read;
  if (!markup.isComplete()) return { loading: { name: "stale", read: before } };
  const read = markup.text();
  return { loading: { name: "current", read }, load: read !== before && read.trim() ? read : undefined };
}

/** The parser connects an element before giving it its text, and may deliver that text in pieces. */
function isBeingParsed(node: Node): boolean {
  if (node !== document) return !node.nextSibling && node.parentNode !== null && isBeingParsed(node.parentNode);
  // A script that blocks the parser runs only between whole elements.
  const isBlocked = (document.currentScript as HTMLScriptElement | null)?.async === false;
  return document.readyState === "loading" && !isBlocked;
}

/** A node's text, with a line end wherever markup makes one: `5 2<br>1 1` must not become `5 21 1`. */
function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return (node as Text).data;
  const edge = /^(BR|P|DIV|PRE|LI|TR)$/.test(node.nodeName) ? "\n" : /^T[DH]$/.test(node.nodeName) ? " " : "";
  // Children in a slot are the page's controls, not the board.
  const children = [...node.childNodes].filter((child) => !(child as Element).assignedSlot);
  return edge + children.map(textOf).join("") + (children.length > 0 ? edge : "");
}

export const markupOf = (host: Element): Markup => ({
  isComplete: () => host.hasAttribute("board") || !isBeingParsed(host),
  text: () => host.getAttribute("board") ?? textOf(host),
});
