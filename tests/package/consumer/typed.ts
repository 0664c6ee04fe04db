import { type Board, BoardError, type BoardErrorCode, parse, solve, steps, stringify } from "bfs-board";
import type { BfsBoardElement } from "bfs-board/element";

const boards: Board[] = parse("2 0", { format: "lanqiao" });
const solution = solve(boards[0]);
const size: number | undefined = solution.puzzle === "maze" ? solution.sum : solution.route?.length;
for (const step of steps("2 0")) if (step.kind === "discover") console.log(step.distance, step.via, size);

const element: BfsBoardElement = document.createElement("bfs-board");
element.board = "2 0";
element.addEventListener("bfs-error", ({ detail }) => {
  const code: BoardErrorCode = detail.error.code;
  console.log(code, detail.error instanceof BoardError, element.board?.rows);
});
// @ts-expect-error: it is read-only
element.stepCount = 1;
// @ts-expect-error: there is no such format
stringify(boards[0], "csv");

element.defaultStep = 3;
element.highlight = element.queue.join(" ");
if (!element.next()) element.playTo(0);
element.addEventListener("bfs-step", ({ detail }) => detail.last?.kind === "expand" && detail.last.cell);
// @ts-expect-error: there is no such grain
element.grain = "row";
