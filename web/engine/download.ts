// Fetches the runtime's two files side by side, compiling the WebAssembly as it arrives.

import { script, wasm } from "okey:runtime";
import { EngineFailure, type RuntimeFile } from "./protocol";

/** Everything that starting a worker needs, kept so that a restart downloads nothing. */
export interface Runtime {
  wasm: WebAssembly.Module;
  /** A blob's address, since a page cannot start a worker from another origin's. */
  script: string;
}

const STALLED_AFTER_MS = 20_000;
const TOTAL_BYTES = script.bytes + wasm.bytes;

/** Read a body to its end. The size is checked, as a proxy may pass off part of a file as whole. */
async function read(response: Response, file: RuntimeFile, arrived: (bytes: number) => void) {
  if (!response.ok || !response.body) throw new Error(`${response.status} for ${response.url}`);
  const parts: BlobPart[] = [];
  const reader = response.body.getReader();
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    length += part.value.length;
    arrived(part.value.length);
  }
  if (length !== file.bytes) throw new Error(`${response.url} did not arrive whole`);
  return parts;
}

/** `fresh` passes over the browser's cache, which may hold the damaged file that failed before. */
export async function download(fresh: boolean, report: (share: number) => void): Promise<Runtime> {
  if (typeof WebAssembly !== "object" || typeof Worker !== "function") {
    throw new EngineFailure("unsupported");
  }
  const stop = new AbortController();
  let received = 0;
  let watchdog = 0;

  function arrived(bytes: number): void {
    if (stop.signal.aborted) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stop.abort(new EngineFailure("stalled")), STALLED_AFTER_MS);
    received += bytes;
    if (received === TOTAL_BYTES) clearTimeout(watchdog);
    report(received / TOTAL_BYTES);
  }

  const request = (file: RuntimeFile) =>
    fetch(new URL(file.path, import.meta.url), {
      signal: stop.signal,
      priority: "low",
      // A file's name holds its hash, so a cached copy is never out of date.
      cache: fresh ? "reload" : "force-cache",
    });

  async function compile(): Promise<WebAssembly.Module> {
    const response = await request(wasm);
    // Streaming is refused where the host does not label the file application/wasm.
    const streamed = WebAssembly.compileStreaming(response.clone()).catch(() => undefined);
    const parts = await read(response, wasm, arrived);
    try {
      return (await streamed) ?? (await WebAssembly.compile(await new Blob(parts).arrayBuffer()));
    } catch (error) {
      throw new EngineFailure("unsupported", error);
    }
  }

  try {
    arrived(0);
    const reading = request(script).then((response) => read(response, script, arrived));
    const [module, code] = await Promise.all([compile(), reading]);
    const blob = new Blob(code, { type: "text/javascript" });
    return { wasm: module, script: URL.createObjectURL(blob) };
  } catch (error) {
    stop.abort(error instanceof EngineFailure ? error : new EngineFailure("download", error));
    throw stop.signal.reason;
  } finally {
    clearTimeout(watchdog);
  }
}
