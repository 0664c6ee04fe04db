// The worker's script: runs each job that it is sent.

import { BoardError } from "../../api/error.js";
import type { Table } from "../../engine/evidence.js";
import { JOBS, type Progress, type Reply, type Request } from "./jobs.js";

const reply = (message: Reply, transfer: Transferable[] = []): void => postMessage(message, { transfer });

addEventListener("message", async ({ data: { name, input } }: MessageEvent<Request>) => {
  const report = (progress: Progress): void => reply({ kind: "progress", progress });
  try {
    const result = await JOBS[name](input as never, report);
    // A large board's marks are megabytes, which the page would otherwise stop to copy.
    const { table } = result as { table?: Table };
    reply({ kind: "result", result }, table ? [table.marks.cells.buffer] : []);
  } catch (error) {
    if (!(error instanceof BoardError)) {
      reply({ kind: "crash" });
      throw error;
    }
    reply({ kind: "refusal", code: error.code, params: error.params });
  }
});
