// What a mistake does on this board, in words and as a drawing over the finished search.

import { ComparisonHandle, mistakenRoutes } from "#wasm/bindings.js";
import type { MistakeId } from "../api/debug.js";
import { drawImage, windowNumbers } from "../draw/cells.js";
import type { Frame } from "../draw/frame.js";
import { arc, clamp } from "../draw/geometry.js";
import { drawJumps } from "../draw/jumps.js";
import { trimmed } from "../draw/marks.js";
import type { Pen } from "../draw/pen.js";
import { drawRoll } from "../draw/snakes.js";
import { packed } from "../draw/theme.js";
import { windowOf } from "../draw/viewport.js";
import { type Hop, leaps, type Place } from "../engine/run.js";
import { withBoard } from "../engine/wasm.js";
import { hopText, routeText } from "../panels/words.js";
import { grouped } from "../strings/phrase.js";
import type { Page } from "./page.js";

/** The first line is short enough to be the widget's caption. */
export type Evidence = { lines(): string[]; overlay?: Frame["overlay"]; free?(): void };

type Routes = { wrong: Hop[]; right: Hop[]; illegal?: number; missed?: number };

/** How many moves of a long route are drawn on each side of the marked one, and how many are spelled out. */
const [DRAWN, SPELLED] = [150, 14];
const UNREACHED = 2 ** 32 - 1;

export function evidenceFor(page: Page, id: MistakeId, given: string): Evidence {
  if (id === "start-counted" || id === "integer-division") return { lines: () => [] };
  if (page.run.facts.puzzle === "snakes")
    return routes(
      page,
      withBoard(page.board, (board) => mistakenRoutes(board, id) as Routes),
    );
  if (id !== "exit-not-counted" && id !== "sum-overflow" && id !== "printf-rounding") {
    return distances(
      page,
      withBoard(page.board, (board) => ComparisonHandle.of(board, id) as ComparisonHandle),
    );
  }
  const { sum, reached, answer } = page.run.facts;
  const values = { sum, reached, answer, given, fewer: reached - 1, wrapped: sum | 0, mean: sum / reached };
  return { lines: () => [page.say(`sum-${id}`, values)] };
}

function mark(pen: Pen, place: Place, text: string): void {
  const [{ x, y }, font] = [pen.at(place), clamp(pen.size * 0.21, 8, 15)];
  pen.badge(
    text,
    { x: x + pen.size * 0.33 - (text.length - 1) * font * 0.25, y: y - pen.size * 0.3 },
    pen.theme.snake,
    font,
  );
}

function routes(page: Page, { wrong, right, illegal, missed }: Routes): Evidence {
  const { run, say, widget } = page;
  const at = illegal ?? missed ?? 0;
  const marked = (illegal === undefined ? right : wrong)[at];
  const end = marked && (run.inspect(marked.landed.cell, 0).jump ?? marked.landed.cell);
  const spelled = (route: Hop[]): string =>
    route.length === 0 ? say("none") : routeText(run, route.slice(0, SPELLED)) + (route.length > SPELLED ? " → …" : "");
  const near = (route: Hop[]): Hop[] => route.slice(Math.max(0, at - DRAWN), at + DRAWN);
  const verdict = (hop: Hop): string =>
    illegal === undefined
      ? say("missed", { n: at + 1, move: hopText(run, hop, widget.say) })
      : say("illegal", { n: at + 1, landed: hop.landed.cell, end: end ?? 0, to: hop.to.cell });
  return {
    lines: () => [
      ...(marked ? [verdict(marked)] : []),
      say("right-route", { route: spelled(right) }),
      say("wrong-route", { route: spelled(wrong) }),
    ],
    overlay(pen) {
      const { route, portal, snake } = pen.theme;
      drawJumps(
        pen,
        near(right)
          .filter(leaps)
          .map((hop) => [hop.landed, hop.to]),
        false,
      );
      for (const hop of near(right)) drawRoll(pen, hop, route);
      // The mistaken route sags where the right one arches, so the two can share squares.
      for (const { from, landed, to } of near(wrong)) {
        for (const [a, b] of [
          [from, landed],
          [landed, to],
        ] as const) {
          const curve = arc(pen.at(a), pen.at(b), pen.size * (b.column >= a.column ? -0.3 : 0.3));
          if (a.cell !== b.cell) pen.arrow(trimmed(pen, curve, 0.2), portal, Math.max(1.6, pen.unit * 0.04), 4);
        }
      }
      if (!marked) return;
      pen.ring(marked.landed, snake, 3);
      mark(pen, marked.landed, illegal === undefined ? "!" : "✕");
    },
  };
}

function distances({ say }: Page, comparison: ComparisonHandle): Evidence {
  const count = grouped(comparison.changedCount());
  return {
    lines: () => [say("changed", { count })],
    free: () => comparison.free(),
    overlay(pen, { run: { facts }, view }) {
      const window = windowNumbers(facts, view);
      pen.faded(pen.size < 24 ? 0.55 : 0.16, () =>
        drawImage(pen, facts, comparison.image(packed(pen.theme.snake), window)),
      );
      if (pen.size < 24) return;
      const [{ row, column, columns }, pairs] = [windowOf(facts, view), comparison.pairs(window)];
      for (let n = 0; n < pairs.length / 2; n++) {
        const [place, wrong] = [
          { row: row + Math.floor(n / columns), column: column + (n % columns) },
          pairs[n * 2 + 1],
        ];
        if (pairs[n * 2] !== wrong) mark(pen, place, `≠${wrong === UNREACHED ? "∞" : wrong}`);
      }
    },
  };
}
