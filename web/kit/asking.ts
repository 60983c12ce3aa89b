import { ask, EngineFailure, engineStatus, onEngineStatus } from "../engine/client.ts";
import type { Reply, Request } from "../engine/protocol.ts";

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
export async function askPatiently<T>(
  request: Request,
  signal?: AbortSignal,
): Promise<Reply<T> | undefined> {
  for (;;) {
    try {
      return await ask<T>(request, { signal });
    } catch (error) {
      if (signal?.aborted) return undefined;
      if (!(error instanceof EngineFailure)) throw error;
      if (engineStatus().phase === "failed") await retried();
    }
  }
}
