// The entries' small pictures. Each is drawn once, for both themes, and stored.

import { thumbnail } from "../../element/door.js";
import { Run } from "../../engine/run.js";
import { openJson } from "../../engine/wasm.js";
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

const paint = (run: Run, scheme: keyof Picture): string => thumbnail(run, scheme, PIXELS);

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
