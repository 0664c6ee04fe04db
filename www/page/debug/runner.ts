// Runs a job off the main thread. A worker has one job at a time, so ending it cancels just that.

import script from "worker:./worker.ts";
import { BoardError } from "../../api/error.js";
import { WordedError } from "../state/worded-error.js";
import { JOBS, type JobInput, type JobName, type JobResult, type Reply, type Report, type Request } from "./jobs.js";
import { DEBUG } from "./words.js";

/** What a job gives where no worker may start, as under a strict content security policy. */
const NO_WORKER = Symbol();

/** Milliseconds for which a worker waits for another job, before it ends and so frees its memory. */
const LINGER = 15_000;

/** A page on `file://` can load a worker only from a blob. */
let address: string | undefined;
let idle: Worker | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

function takeWorker(): Worker | undefined {
  clearTimeout(idleTimer);
  const waiting = idle;
  idle = undefined;
  address ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    return waiting ?? new Worker(address);
  } catch {
    return undefined;
  }
}

function keepWorker(worker: Worker): void {
  clearTimeout(idleTimer);
  idle?.terminate();
  idle = worker;
  idleTimer = setTimeout(() => takeWorker()?.terminate(), LINGER);
}

async function inWorker(request: Request, signal: AbortSignal, report: Report): Promise<unknown> {
  const worker = takeWorker();
  if (!worker) return NO_WORKER;
  const finished = new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = () => resolve(NO_WORKER);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind === "progress") report(data.progress);
      else if (data.kind === "result") resolve(data.result);
      else if (data.kind === "refusal") reject(new BoardError(data.code, data.params));
      else reject(new WordedError(DEBUG.crashed));
    };
  });
  worker.postMessage(request);
  try {
    const result = await finished;
    if (result !== NO_WORKER) keepWorker(worker);
    return result;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/** Rejects with the signal's reason once that is aborted. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  signal: AbortSignal,
  report: Report,
): Promise<JobResult<Name>> {
  const result = await inWorker({ name, input }, signal, report);
  return (result === NO_WORKER ? await JOBS[name](input as never, report) : result) as JobResult<Name>;
}
