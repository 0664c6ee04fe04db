// Small parts that the three ways share.

import { button } from "../../dom.js";

/** The one next step. */
export function mainButton(action: () => void, label: string): HTMLButtonElement {
  return Object.assign(button(action, label), { className: "main" });
}

/** Another way on, which should not compete with the next step. */
export function linkButton(action: () => void, label: string): HTMLButtonElement {
  return Object.assign(button(action, label), { className: "link" });
}
