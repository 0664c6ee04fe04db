import { h, setAttribute, setText } from "../dom.js";
import type { Beat } from "../draw/frame.js";
import type { Widget } from "../player/widget.js";
import type { Panel } from "./panel.js";

/** The numbers are those of the comments in `src/search.rs`. A line for one puzzle only names it. */
const LINES: [number, string, string?][] = [
  [1, "queue = [start]; seen = {start}", "snakes"],
  [1, "queue = [exit]; seen = {exit}", "maze"],
  [2, "while queue:"],
  [3, " cell = queue.pop_front()"],
  [4, " for next in moves(cell):"],
  [5, "  if next in seen: continue"],
  [6, "  seen.add(next); queue.push(next)"],
  [6, "  dist[next] = dist[cell] + 1"],
  [7, "  if next == goal: return dist[next]", "snakes"],
  [8, "return -1", "snakes"],
  [8, "return mean(dist)", "maze"],
];

function currentLine({ run, since, step }: Beat): number {
  const { puzzle, highest, stepCount } = run.facts;
  if (step === 0) return 1;
  if (step === stepCount) return puzzle === "snakes" && !highest ? 7 : 8;
  if (step - since > 1) return run.spansCells(since, step) ? 2 : 4;
  const { hop } = run.moment(step);
  return hop ? (hop.fresh ? 6 : 5) : 3;
}

export function codePanel({ say }: Widget): Panel {
  const title = h("p", { class: "title" });
  const lines = LINES.map(([number, text, only]) => ({
    number,
    only,
    node: h("code", {}, text.replace(/^ +/, "$&$&")),
  }));
  return {
    node: h("div", { class: "code", part: "code" }, title, ...lines.map(({ node }) => node)),
    update(beat) {
      const [current, { puzzle }] = [currentLine(beat), beat.run.facts];
      setText(title, say("code"));
      for (const { number, only = puzzle, node } of lines) {
        node.toggleAttribute("hidden", only !== puzzle);
        setAttribute(node, "aria-current", number === current && "step");
      }
    },
  };
}
