import type { Replies, RequestError, Requests } from "#ops";

export type Op = keyof Requests;

/** A request to `okey.api.handle`. `#ops` is generated from the engine's own types. */
export type Request<O extends Op = Op> = O extends Op ? { op: O } & Requests[O] : never;

export type Reply<T = Replies[Op]> = ({ ok: true } & T) | { ok: false; error: RequestError };
export type ReplyTo<O extends Op> = Reply<Replies[O]>;

/**
 * `download`: a file could not be fetched, or came cut short. `stalled`: it stopped arriving.
 * `crashed`: the worker died. `memory`: the device refused it memory.
 * `unsupported`: WebAssembly or workers are missing or forbidden.
 */
export type FailureKind = "download" | "stalled" | "crashed" | "memory" | "unsupported";

/**
 * Where more is known. `missing`, `refused`: the host answered so. `damaged`: other bytes came.
 * `origin`: the host does not let this page read its files. `policy`: the page's own forbids it.
 * `outdated`: the host's build has been replaced by one that this page cannot use.
 */
export type FailureDetail = "missing" | "refused" | "damaged" | "origin" | "policy" | "outdated";

/** The runtime failed. A request that the engine refuses is a `Reply`, never this. */
export class EngineFailure extends Error {
  constructor(
    readonly kind: FailureKind,
    cause?: unknown,
    readonly detail?: FailureDetail,
  ) {
    super(`The Okey engine is not running (${detail ?? kind})`, { cause });
    this.name = "EngineFailure";
  }
}

export interface EngineStatus {
  phase: "idle" | "loading" | "ready" | "failed";
  /** From 0 to 1, while loading. */
  progress?: number;
  failure?: EngineFailure;
}

/** A worker is sent Python's code and memory, then parts of the engine and requests as JSON text. */
export type Message = [WebAssembly.Module, WebAssembly.Module] | WebAssembly.Module | string;

/**
 * A worker's one answer to each message. To a request, `text` is the reply as JSON, or else the name
 * of a part that must be sent first.
 */
export type Answer = { text: string } | { crash: string; kind: FailureKind; trapped: boolean };
