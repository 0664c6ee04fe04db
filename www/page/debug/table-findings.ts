// What a compared output shows, in the student's own numbering and with the most telling fact first.

import type { MistakeId } from "../../api/debug.js";
import { tableOverlay } from "../../element/door.js";
import type { FirstDifference, Note, TableLayout, TableReading } from "../../engine/evidence.js";
import type { Run } from "../../engine/run.js";
import { isLeap, type Spot } from "../../engine/types.js";
import type { Evidence } from "../../puzzles/debugging.js";
import { grouped, literal, type Phrase, phrase, sentences } from "../../strings/phrase.js";
import type { Page } from "../state/page.js";
import { formatsOf, puzzleOf } from "./finder.js";
import type { JobResult } from "./jobs.js";
import { quoted } from "./outputs.js";
import { TABLES } from "./table-words.js";

/** Writes a cell or a distance, adding the student's own number for it where that differs. */
type Naming = { cell(spot: Spot): Phrase; distance(moves: number): Phrase };

/** How an output writes a cell, if it writes its cells at all. */
function ownName({ summary }: Run, layout: TableLayout, { cell, row, column }: Spot): string | undefined {
  const { shape, order, stride, first } = layout;
  if (shape === "cells") return `${stride ? (row + first) * stride + column + first : cell - 1 + first}`;
  if (shape !== "places" || cell === 0) return undefined;
  const places = {
    drawn: [row, column],
    flipped: [summary.rows - 1 - row, column],
    transposed: [column, row],
    numbered: [Math.floor((cell - 1) / summary.columns), (cell - 1) % summary.columns],
  };
  return places[order].map((index) => index + first).join(", ");
}

function namingOf(page: Page, layout: TableLayout, { habits }: TableReading): Naming {
  return {
    cell(spot) {
      const ours = puzzleOf(page).nameOf(spot);
      const yours = ownName(page.run, layout, spot);
      return !yours || yours === ours.match(/\d+/g)?.join(", ") ? literal(ours) : phrase(TABLES.yours, { ours, yours });
    },
    distance: (ours) => (habits.countsFromOne ? phrase(TABLES.yours, { ours, yours: ours + 1 }) : literal(`${ours}`)),
  };
}

/** What is wrong at the first wrong cell. */
function faultOf(
  page: Page,
  { spot, cause, given, right, sources }: FirstDifference,
  { cell, distance }: Naming,
): Phrase {
  const { faults, wordFor } = puzzleOf(page);
  const by = "by" in cause ? cause.by : undefined;
  const before = distance(Math.min(given ?? Infinity, right ?? Infinity) - 1);
  const [source, another] = sources;
  const values = {
    cell: cell(spot),
    start: cell(page.run.summary.source),
    given: distance(given ?? 0),
    before,
    claim: given === undefined ? TABLES.never : phrase(TABLES.later, { given: distance(given) }),
    source:
      source && !another ? phrase(TABLES.oneSource, { cell: cell(source) }) : phrase(TABLES.anySource, { before }),
    ...("from" in cause && { from: cell(cause.from) }),
    ...(by && { from: cell(by.from), landed: cell(by.landed), to: cell(by.to), roll: by.roll ?? 0, way: wordFor(by) }),
  };
  const tooSoon = given === 0 ? TABLES.atZero : faults.tooSoon;
  const templates = {
    start: TABLES.start,
    wall: faults.wall,
    stayed: faults.stayed,
    missed: by && isLeap(by) ? faults.missedLink : faults.missed,
    linked: sentences(tooSoon, faults.linked),
    misplaced: sentences(tooSoon, faults.misplaced),
    unfounded: tooSoon,
  };
  return phrase(templates[cause.kind] ?? tooSoon, values);
}

function wordsFor(note: Note, { summary }: Run, naming: Naming): Phrase[] {
  switch (note.kind) {
    case "no-distances":
      return [TABLES.noDistances, TABLES.linePlace];
    case "out-of-order":
      return [phrase(TABLES.falls, { ...note, spot: naming.cell(note.spot) }), TABLES.neverFalls];
    case "repeats": {
      const isStart = note.spot.cell === summary.source.cell;
      const repeat = phrase(TABLES.repeats, { ...note, spot: naming.cell(note.spot) });
      return [repeat, TABLES.skipIt, isStart ? TABLES.markStart : TABLES.markOnEntry];
    }
    case "start-is-one":
      return [phrase(TABLES.startIsOne, { answer: summary.answer })];
    case "both-ends":
      return [phrase(TABLES.bothEnds, { spot: naming.cell(note.spot), answer: summary.answer })];
  }
}

export function findingsIn(
  page: Page,
  { crash, table, mistakes }: JobResult<"compare">,
): Evidence & { suspects: MistakeId[] } {
  const lines = crash ? [phrase(TABLES.crashed, { crash: quoted(crash) })] : [];
  if (!table?.reading) return { lines, suspects: [] };
  const { run } = page;
  const puzzle = puzzleOf(page);
  const { first, notes, reading, differing } = table;
  const layout = reading.layouts[reading.chosen] as TableLayout;
  const naming = namingOf(page, layout, reading);
  lines.push(...notes.flatMap((note) => wordsFor(note, run, naming)));
  if (reading.strays > 0) lines.push(phrase(TABLES.strays, { count: grouped(reading.strays) }));

  if (!first) {
    const afterSearch = run.summary.outcome.kind === "measured" ? TABLES.afterMean : TABLES.afterGoal;
    if (lines.length === 0) return { lines: [TABLES.allRight, afterSearch], suspects: [] };
    const areHabits = notes.every(({ kind }) => kind !== "repeats") && !crash && reading.strays === 0;
    return { lines: areHabits ? [TABLES.searchIsRight, ...lines] : [...lines, TABLES.nothingElse], suspects: [] };
  }

  // The cells that these leave without a distance say nothing of the search.
  const has = (kind: Note["kind"]): boolean => notes.some((note) => note.kind === kind);
  if (has("no-distances") || (crash && first.given === undefined)) return { lines, suspects: [] };

  const isInOrder = !has("out-of-order");
  const suspects = mistakes.filter((id) => isInOrder && puzzle.isPossible(id, formatsOf(page)));
  const fault = faultOf(page, first, naming);
  const link = "by" in first.cause && isLeap(first.cause.by) ? first.cause.by : undefined;
  const isUnprinted = first.given === undefined && (layout.shape === "cells" || layout.shape === "places");
  lines.push(sentences(fault, link && puzzle.placeInInput?.(link, formatsOf(page))));
  if (first.cause.kind === "start" && first.given === 1) lines.push(TABLES.mayCountFromOne);
  if (isUnprinted && isInOrder) lines.push(TABLES.neverLeaves);
  lines.push(differing > 1 ? phrase(TABLES.differing, { count: grouped(differing) }) : TABLES.onlyOne);
  const overlay = tableOverlay(run, table.marks, first, fault);
  return { lines, suspects, drawing: { overlay, focus: first.spot } };
}
