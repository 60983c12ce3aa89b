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

test("work is begun again only for another subject", () => {
  const latest = new Latest();
  const first = latest.renewFor("rack", { tiles: "R1" });
  assert.equal(latest.renewFor("rack", { tiles: "R1" }), undefined);
  assert.equal(first?.aborted, false);
  assert.equal(latest.renewFor("rack", { tiles: "R2" })?.aborted, false);
  assert.equal(first?.aborted, true);
});
