// A page's one way to the engine: starts it on first need and queues the requests of all widgets.

import { redrawWidgets } from "../base/changes.ts";
import { EngineFailure, type EngineStatus, type Op, type ReplyTo, type Request } from "./protocol";
import { recall } from "./remembered";
import type { Question, Runtime } from "./runtime";

export { remember } from "./remembered";

interface Job extends Question {
  waitsForRetry: boolean;
  resolve(reply: string): void;
  reject(reason: unknown): void;
}

/** Only ending the worker stops Python, so a cancelled request first gets this long to finish. */
const CANCEL_GRACE_MS = 150;
/** A hidden tab or frame never paints. */
const PAINT_WAIT_MS = 1000;
/** Each report redraws every widget, which would slow a start from the cache. */
const PROGRESS_EVERY_MS = 300;

const queue = new Set<Job>();
let status: EngineStatus = { phase: "idle" };
let runtime: Runtime | undefined;
let nextProgressAt = 0;
let wake = () => {};

export function engineStatus(): EngineStatus {
  return status;
}

/** Start the engine ahead of need. Does nothing once it has been started. */
export function start(): void {
  if (status.phase === "idle") void run();
}

/** Start again after a failure. */
export function retry(): void {
  if (status.phase === "failed") void run();
}

/** Rejects with the signal's AbortError, or with `EngineFailure` unless it `waitsForRetry`. */
export async function ask<O extends Op>(
  request: Request<O>,
  { signal, waitsForRetry = false }: { signal?: AbortSignal; waitsForRetry?: boolean } = {},
): Promise<ReplyTo<O>> {
  if (signal?.aborted) throw reasonOf(signal);
  const known = recall<O>(request);
  if (known) return known;
  if (status.failure && !waitsForRetry) throw status.failure;
  let cancel = () => {};
  const reply = new Promise<string>((resolve, reject) => {
    const job = { request, text: JSON.stringify(request ?? null), waitsForRetry, resolve, reject };
    cancel = () => abandon(job, reasonOf(signal));
    signal?.addEventListener("abort", cancel);
    queue.add(job);
    start();
    wake();
  });
  return JSON.parse(await reply.finally(() => signal?.removeEventListener("abort", cancel)));
}

function reasonOf(signal?: AbortSignal): unknown {
  return signal?.reason ?? new DOMException("The request was cancelled", "AbortError");
}

function abandon(job: Job, reason: unknown): void {
  job.reject(reason);
  queue.delete(job);
  setTimeout(() => runtime?.interrupt(job), CANCEL_GRACE_MS);
}

function announce(next: EngineStatus): void {
  status = next;
  redrawWidgets();
}

function showProgress(progress: number): void {
  if (status.phase !== "loading" || performance.now() < nextProgressAt) return;
  nextProgressAt = performance.now() + PROGRESS_EVERY_MS;
  announce({ phase: "loading", progress });
}

function firstPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    if (performance.getEntriesByType("paint").length) resolve(undefined);
    requestAnimationFrame(() => requestAnimationFrame(resolve));
    setTimeout(resolve, PAINT_WAIT_MS);
  });
}

/** Keep a worker answering the queue until the runtime fails. */
async function run(): Promise<void> {
  announce({ phase: "loading", progress: 0 });
  try {
    // A widget is drawn without this code, which is mostly the unpacker.
    const code = import("./runtime").catch((error) => {
      throw new EngineFailure("download", error);
    });
    const [{ Runtime }] = await Promise.all([code, firstPaint()]);
    runtime ??= new Runtime(queue, showProgress);
    for (;;) await serve(runtime).catch(runtime.recover);
  } catch (error) {
    const failure = error instanceof EngineFailure ? error : new EngineFailure("crashed", error);
    announce({ phase: "failed", failure });
    for (const job of queue) if (!job.waitsForRetry) abandon(job, failure);
  }
}

/** Starts a worker, and answers requests in the order asked. */
async function serve(runtime: Runtime): Promise<never> {
  const thread = await runtime.start();
  announce({ phase: "ready" });
  for (;;) {
    for (const job of queue) {
      job.resolve(await runtime.answer(thread, job));
      queue.delete(job);
    }
    await new Promise<void>((resolve) => {
      wake = resolve;
    });
  }
}
