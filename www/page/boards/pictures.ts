// The entries' small pictures. Each is drawn once, for both themes, and stored.

import { h } from "../../dom.js";
import type { Theme } from "../../draw/theme.js";
import { colourProbes, readTheme } from "../../element/colours.js";
import { adoptStyles } from "../../element/styles.js";
import { Run } from "../../engine/run.js";
import { openJson } from "../../engine/wasm.js";
import { paintThumbnail } from "../examples/thumbnail.js";
import type { Page } from "../shell/page.js";
import type { Summary } from "./entry.js";
import type { Keeper } from "./keeper.js";
import type { Picture } from "./store.js";

const PIXELS = 104;
/** Milliseconds that a board must stay on show to be drawn, so that a run of edits draws only its last. */
const DELAY = 250;
/** A board with more cells is not searched for a picture's sake. It gets one when it is next on show. */
const MAX_CELLS_TO_SEARCH = 40_000;

const after = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The widget's default colours, which its stylesheet gives only inside a document. */
function themeFor(scheme: keyof Picture): Theme {
  const standIn = h("div", { hidden: "" });
  const shadow = standIn.attachShadow({ mode: "open" });
  const probes = colourProbes();
  const root = h("div");
  const box = h("div", { class: "box" }, probes, root);
  box.style.colorScheme = scheme;
  adoptStyles(shadow);
  shadow.append(box);
  document.body.append(standIn);
  const theme = readTheme(probes, root);
  standIn.remove();
  return theme;
}

function paint(run: Run, scheme: keyof Picture): string {
  const canvas = h("canvas");
  // Asked for first, this keeps the canvas off the GPU, from which reading it back is slow.
  canvas.getContext("2d", { willReadFrequently: true });
  paintThumbnail(canvas, run, themeFor(scheme), PIXELS);
  return canvas.toDataURL();
}

async function drawOnShow({ run, store }: Page): Promise<Picture | undefined> {
  const light = paint(run, "light");
  // One theme a task keeps each task short.
  await after(0);
  return store.state.run === run ? { light, dark: paint(run, "dark") } : undefined;
}

async function drawStored(keeper: Keeper, { rows, columns, fingerprint }: Summary): Promise<Picture | undefined> {
  if (rows * columns > MAX_CELLS_TO_SEARCH) return undefined;
  const json = await keeper.store.board(fingerprint);
  if (json === undefined) return undefined;
  const run = new Run(openJson(json));
  try {
    return { light: paint(run, "light"), dark: paint(run, "dark") };
  } finally {
    run.release();
  }
}

/** A listed board's picture, if it has one or one is cheap to draw. */
export async function pictureOf(page: Page, keeper: Keeper, board: Summary): Promise<Picture | undefined> {
  const { fingerprint } = board;
  const stored = await keeper.store.picture(fingerprint);
  if (stored) return stored;
  await after(DELAY);
  if (!keeper.shelf.rowHolding(fingerprint)) return undefined;
  const isOnShow = keeper.tab.current?.board.fingerprint === fingerprint;
  const picture = await (isOnShow ? drawOnShow(page) : drawStored(keeper, board));
  // A store too full for the picture loses nothing by it.
  if (picture) await keeper.store.setPicture(fingerprint, picture).catch(() => {});
  return picture;
}
