// The element's attributes, read. One that makes no sense falls back to its default.

import { type Language, languageOf } from "../strings/phrase.js";

export const PANELS = ["controls", "caption", "queue", "code"] as const;

export type Options = { editable: boolean; panels: readonly string[]; theme: string | null };

/** Frameworks write a false flag as the text "false". */
export const isOn = (host: Element, name: string): boolean => (host.getAttribute(name) ?? "false") !== "false";

export function readOptions(host: Element): Options {
  const panels = host.getAttribute("panels")?.toLowerCase().split(/\W+/) ?? PANELS;
  return { editable: isOn(host, "editable"), panels, theme: host.getAttribute("theme") };
}

/** "10-40", "10-" or "-40". */
export function readRange(text: string | null): [number, number] {
  const [, from, to] = /^\s*(\d*)\s*[-–]\s*(\d*)\s*$/.exec(text ?? "") ?? [];
  const [first, last] = [Number(from || 0), Number(to || Infinity)];
  return [Math.min(first, last), Math.max(first, last)];
}

export function readSpeed(text: string | null): number {
  const speed = Number.parseFloat(text ?? "");
  return speed > 0 ? Math.min(speed, 10_000) : 1;
}

/** The nearest `lang`, looking out of any shadow roots on the way. */
export function nearestLanguage(host: Element): Language {
  const outer = (host.getRootNode() as Partial<ShadowRoot>).host;
  const tag = host.closest("[lang]")?.getAttribute("lang");
  return tag == null && outer instanceof Element ? nearestLanguage(outer) : languageOf(tag ?? "");
}

/** A node's text, with a line end wherever markup makes one: `5 2<br>1 1` must not become `5 21 1`. */
export function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  const edge = /^(BR|P|DIV|PRE|LI|TR)$/.test(node.nodeName) ? "\n" : /^T[DH]$/.test(node.nodeName) ? " " : "";
  return edge + Array.from(node.childNodes, textOf).join("") + (node.hasChildNodes() ? edge : "");
}
