// What the panels have in common.

import { button, setLabel, svg } from "../dom.js";
import type { Beat } from "../draw/frame.js";
import type { Widget } from "../player/widget.js";
import type { WidgetKey } from "../strings/widget.js";

/** `update` runs only when something that a panel could show has changed. */
export type Panel = { node: HTMLElement; update(beat: Beat): void };

/** Makes a function that tells whether its arguments differ from those of its last call. */
export function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const hasChanged = values.some((value, n) => value !== last[n]);
    last = values;
    return hasChanged;
  };
}

const ICONS = {
  restart: "M6 5v14M19 6l-9 6 9 6z",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  play: "M8 5.5l11 6.5-11 6.5z",
  pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  help: "M9 9.3a3 3 0 1 1 4.6 2.5c-1 .7-1.6 1.2-1.6 2.4M12 18v.1",
  close: "M7 7l10 10M17 7L7 17",
  undo: "M9 6l-4 4 4 4M5 10h9a4.5 4.5 0 0 1 0 9h-2",
  redo: "M15 6l4 4-4 4M19 10h-9a4.5 4.5 0 0 0 0 9h2",
  "zoom-in": "M6 12h12M12 6v12",
  "zoom-out": "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  left: "M18 12H6l5-5m-5 5l5 5",
  right: "M6 12h12l-5-5m5 5l-5 5",
  up: "M12 18V6l-5 5m5-5l5 5",
  down: "M12 6v12l-5-5m5 5l5-5",
} satisfies Partial<Record<WidgetKey, string>>;

export type Icon = keyof typeof ICONS;

/** Gives a button an icon and its name. */
export function setIcon({ say }: Widget, node: HTMLElement, icon: Icon): void {
  if (node.dataset.icon !== icon) node.replaceChildren(svg("0 0 24 24", ICONS[icon]));
  node.dataset.icon = icon;
  setLabel(node, say(icon));
}

/** Buttons that show an icon each, with the function that keeps their names in the right language. */
export function iconButtons<Name extends Icon>(widget: Widget, actions: Record<Name, () => void>) {
  const entries = (Object.keys(actions) as Name[]).map((name) => [name, button(actions[name])] as const);
  const relabel = (): void => {
    for (const [name, node] of entries) setIcon(widget, node, name);
  };
  return { ...(Object.fromEntries(entries) as Record<Name, HTMLButtonElement>), relabel };
}
