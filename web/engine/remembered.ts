// Replies that the engine gave at build time, so that a lesson's own moves need no waiting.

import type { Op, Reply, ReplyTo, Request } from "./protocol";

const replies = new Map<string, string>();
const kinds = new Map<string, Request>();

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function remember(request: Request, reply: Reply<unknown>): void {
  kinds.set(`${request.op} ${request.lang}`, request);
  replies.set(JSON.stringify(request, withSortedKeys), JSON.stringify(reply));
}

/** One request of each op and language: the page's next ones will be like them. */
export function rememberedKinds(): Request[] {
  return [...kinds.values()];
}

/** A copy of the reply remembered for this very request, whatever the order of its keys. */
export function recall<O extends Op>(request: Request<O>): ReplyTo<O> | undefined {
  const reply = replies.get(JSON.stringify(request, withSortedKeys));
  return reply && JSON.parse(reply);
}
