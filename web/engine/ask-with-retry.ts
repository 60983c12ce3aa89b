import { ask, EngineFailure, engineStatus, onEngineStatus } from "./client.ts";
import type { Op, ReplyTo, Request } from "./protocol.ts";

function retried(): Promise<void> {
  return new Promise((resolve) => {
    const stop = onEngineStatus(() => {
      if (engineStatus().phase === "failed") return;
      stop();
      resolve();
    });
  });
}

/** Asks again after each failure has been retried, so no move is lost. Nothing if cancelled. */
export async function askWithRetry<O extends Op>(
  request: Request<O>,
  signal?: AbortSignal,
): Promise<ReplyTo<O> | undefined> {
  for (;;) {
    try {
      return await ask<O>(request, { signal });
    } catch (error) {
      if (signal?.aborted) return undefined;
      if (!(error instanceof EngineFailure)) throw error;
      if (engineStatus().phase === "failed") await retried();
    }
  }
}
