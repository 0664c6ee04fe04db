// What the widget watches outside itself, for as long as it is in a document.

import type { Widget } from "./widget.js";

const DARK = "(prefers-color-scheme: dark)";

export const prefersDark = (): boolean => matchMedia(DARK).matches;
export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function watchSurroundings(widget: Widget, signal: AbortSignal): void {
  const { host, stage, invalidate } = widget;

  const size = new ResizeObserver(invalidate);
  size.observe(stage.canvas.parentElement ?? host);
  const sight = new IntersectionObserver((entries) => {
    widget.isOnScreen = entries.at(-1)?.isIntersecting ?? false;
    if (widget.isOnScreen) invalidate();
  });
  sight.observe(host);
  const language = new MutationObserver(() => widget.configure());
  for (const root of [document, host.getRootNode()])
    language.observe(root, { subtree: true, attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => {
    for (const observer of [size, sight, language]) observer.disconnect();
  });

  document.addEventListener("visibilitychange", invalidate, { signal });
  matchMedia(DARK).addEventListener("change", () => widget.configure(), { signal });
  // The stylesheet runs a transition whenever one of the canvas's colours changes.
  widget.root.addEventListener("transitionend", (event) => event.pseudoElement && invalidate(), { signal });
  const watchRatio = (): void => {
    invalidate();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { signal, once: true });
  };
  watchRatio();
}
