import assert from "node:assert/strict";
import { test } from "node:test";
import { Latest } from "../../web/engine/latest.ts";

test("newer work aborts all that came before it, and nothing after", () => {
  const latest = new Latest();
  const first = latest.renew();
  const joined = latest.signal;
  assert.deepEqual([first.aborted, joined.aborted], [false, false]);
  const second = latest.renew();
  assert.deepEqual([first.aborted, joined.aborted, second.aborted], [true, true, false]);
});
