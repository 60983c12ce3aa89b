import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Article } from "../../web/widgets/builder/article.ts";
import { stored } from "./local-storage.ts";

const [A, B, C] = ["R1", "R2", "R3"].map((tiles) => ({ widget: "tiles", tiles }));
const VERSION_1 = `{"format": "okey-school/article", "version": 1, "data": [
  {"widget": "tiles", "tiles": "R1"}, {"widget": "tiles", "tiles": "R2"}]}`;

beforeEach(() => void stored.set("okey-school/article", VERSION_1));

function tabAt(at: number): Article {
  const article = new Article();
  article.open(article.store.value[at], at);
  return article;
}

test("a copy is changed, and not the widget that it was made from", () => {
  const tab = tabAt(0);
  tab.duplicate();
  tab.save(C);
  assert.deepEqual(new Article().store.value, [A, C, B]);
});

test("a widget is found again when another tab has moved it", () => {
  const tab = tabAt(1);
  tabAt(0).remove();
  tab.save(C);
  assert.deepEqual(new Article().store.value, [C]);
});

test("when two tabs change one widget, both changes are kept", () => {
  const tab = tabAt(0);
  tabAt(0).save({ ...A, title: "Theirs" });
  tab.save(C);
  assert.deepEqual(new Article().store.value, [{ ...A, title: "Theirs" }, B, C]);
});
