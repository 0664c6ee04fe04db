// The element's attributes, read. One that makes no sense falls back to its default.

import type { Highlight } from "../draw/types.js";
import { GRAINS, type Grain } from "../engine/types.js";

export const PANELS = ["controls", "caption", "queue", "code"] as const;
export const SHOWN = ["labels", "distances", "tree", "legend"] as const;

export type Settings = {
  defaultStep: number;
  grain: Grain | undefined;
  speed: number;
  autoplay: boolean;
  loop: boolean;
  editable: boolean;
  practice: boolean;
  range: { first: number; last: number };
  panels: readonly (typeof PANELS)[number][];
  /** None for the default, in which the legend comes with the panels. */
  show: readonly (typeof SHOWN)[number][] | undefined;
  highlight: Highlight;
  theme: "light" | "dark" | "auto";
};

type Attribute = string | null;

/** Frameworks write a false flag as the text "false". */
export const isOn = (value: Attribute): boolean => value !== null && value !== "false";

/** The known words in a list. An empty list or "none" gives none, and one of only unknown words gives nothing. */
function readList<Word extends string>(value: Attribute, known: readonly Word[]): Word[] | undefined {
  const words =
    value
      ?.toLowerCase()
      .match(/[^\s,;|]+/g)
      ?.filter((word) => word !== "none") ?? [];
  const found = known.filter((word) => words.some((written) => written.split(/\W+/).includes(word)));
  return value === null || (words.length > 0 && found.length === 0) ? undefined : found;
}

/** "10-40", "10-" or "-40". The dash may be an en dash. */
function readRange(value: Attribute): Settings["range"] {
  const [, from, to] = /^\s*(\d*)\s*[-\u2013]\s*(\d*)\s*$/.exec(value ?? "") ?? [];
  const ends = [Number(from || 0), Number(to || Infinity)];
  return { first: Math.min(...ends), last: Math.max(...ends) };
}

function readSpeed(value: Attribute): number {
  const speed = Number.parseFloat(value ?? "");
  return speed > 0 ? Math.min(speed, 10_000) : 1;
}

/** A highlight's words as they were written. Space after a colon does not end one. */
export const highlightWords = (value: string): string[] => value.match(/(?:[^\s,:]|:\s*)+/g) ?? [];

/** As in "7 12 frontier route:36". */
export function readHighlight(value: Attribute): Highlight {
  const words = highlightWords(value?.toLowerCase() ?? "");
  const numbers = (pattern: RegExp): number[] => words.flatMap((word) => pattern.exec(word)?.[1] ?? []).map(Number);
  return { cells: numbers(/^(\d+)$/), frontier: words.includes("frontier"), routes: numbers(/^route:\s*(\d+)$/) };
}

export function readSettings(attribute: (name: string) => Attribute): Settings {
  const theme = attribute("theme");
  return {
    defaultStep: Math.trunc(Number(attribute("step"))) || 0,
    grain: GRAINS.find((grain) => grain === attribute("grain")),
    speed: readSpeed(attribute("speed")),
    autoplay: isOn(attribute("autoplay")),
    loop: isOn(attribute("loop")),
    editable: isOn(attribute("editable")),
    practice: isOn(attribute("practice")),
    range: readRange(attribute("range")),
    panels: readList(attribute("panels"), PANELS) ?? PANELS,
    show: readList(attribute("show"), SHOWN),
    highlight: readHighlight(attribute("highlight")),
    theme: theme === "light" || theme === "dark" ? theme : "auto",
  };
}
