import assert from "node:assert/strict";
import { test } from "node:test";
import { type Format, LARGEST_BYTES } from "../../web/storage/format.ts";
import { Store } from "../../web/storage/store.ts";
import "./local-storage.ts";

const TEXT: Format<string> = { name: "text", version: 1, empty: () => "", read: String };

test("what is too large to read again is not written over what can be read", () => {
  const store = new Store(TEXT);
  store.update(() => "kept");
  store.update(() => "x".repeat(LARGEST_BYTES));
  assert.equal(store.trouble, "full");
  assert.equal(new Store(TEXT).value, "kept");
});
