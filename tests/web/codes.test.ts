import assert from "node:assert/strict";
import { test } from "node:test";
import { faceOf, plainCodes } from "../../web/board/codes.ts";

test("plain codes are read in their groups", () => {
  assert.deepEqual(plainCodes("R4 J=R5, R6 | B13"), [["R4", "J=R5", "R6"], ["B13"]]);
  assert.deepEqual(plainCodes(["R4", "R5"]), [["R4", "R5"]]);
});

test("anything else is left for the engine to read", () => {
  for (const text of ["red 4", "R14", "R4 r5"]) assert.deepEqual(plainCodes(text), []);
});

test("an okey in a set shows a colour only if one colour is absent", () => {
  assert.equal(faceOf("J=Y9", {}, ["R9", "B9", "J=Y9"]), "J=9");
  assert.equal(faceOf("J=K9", {}, ["R9", "B9", "Y9", "J=K9"]), "J=K9");
});

test("real tiles show the okey's printed face, and only the labels that are kept", () => {
  const real = { J: "B12", labelled: ["J=R6"] };
  const shown = ["J", "J=R5", "J=R6", "F=R5", "R4"].map((code) => faceOf(code, real));
  assert.deepEqual(shown, ["B12", "B12", "J=R6", "F", "R4"]);
});
