// The worker's script: runs the job that it is sent.

import { BoardError } from "../../api/error.js";
import type { Table } from "../../engine/evidence.js";
import { JOBS, type JobName, type Reply } from "./jobs.js";

const reply = (message: Reply, transfer: Transferable[] = []): void => postMessage(message, { transfer });

addEventListener("message", async ({ data: { name, input } }: MessageEvent<{ name: JobName; input: never }>) => {
  try {
    const result = await JOBS[name](input, (linksLeft) => reply({ kind: "progress", linksLeft }));
    // A large board's marks are megabytes, which the page would otherwise stop to copy.
    const { table } = result as { table?: Table };
    reply({ kind: "result", result }, table ? [table.marks.cells.buffer] : []);
  } catch (error) {
    const { code, params } = error instanceof BoardError ? error : new BoardError("internal");
    reply({ kind: "refusal", code, params });
    if (!(error instanceof BoardError)) throw error;
  }
});
