// What the panels have in common.

import type { Loaded, State } from "../state/state.js";
import type { Store } from "../state/store.js";

/** A part of the widget. `update` runs after each change of state in which it `isShown`. */
export type Panel = { node: HTMLElement; isShown(state: Loaded): boolean; update(state: Loaded): void };

/** What a panel is built with. */
export type PanelContext = { store: Store; focusBoard(): void };

export const hasPanel = ({ settings }: State, name: State["settings"]["panels"][number]): boolean =>
  settings.panels.includes(name);

/** Makes a function that tells whether its arguments differ from those of its last call. */
export function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const hasChanged = values.some((value, n) => value !== last[n]);
    last = values;
    return hasChanged;
  };
}
