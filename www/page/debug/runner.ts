// Runs each job in a worker of its own. Ending the worker cancels the job and frees its memory.

import script from "worker:./worker.ts";
import { BoardError } from "../../api/error.js";
import { JOBS, type JobName, type Reply, type Report } from "./jobs.js";

/** A page on `file://` can load a worker only from a blob. */
let address: string | undefined;

/** The caller aborts `signal` once it has the result or no longer wants it. */
export function runJob(name: JobName, input: unknown, signal: AbortSignal, report: Report): Promise<unknown> {
  // No worker may start under a strict content security policy. Browsers either throw or fire an error.
  const runHere = async () => JOBS[name](input as never, report);
  address ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  let worker: Worker;
  try {
    worker = new Worker(address);
  } catch {
    return runHere();
  }
  signal.addEventListener("abort", () => worker.terminate());
  worker.postMessage({ name, input });
  return new Promise((resolve, reject) => {
    worker.onerror = () => resolve(runHere());
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind === "progress") report(data.linksLeft);
      else if (data.kind === "result") resolve(data.result);
      else reject(new BoardError(data.code, data.params));
    };
  });
}
