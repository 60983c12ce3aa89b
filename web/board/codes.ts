// Tile codes as the engine writes them: `R5`, `J`, `F`, `J=R5`. Only their spelling is known here.

import kitStrings from "#strings/kit";
import type { Language } from "../base/language.ts";

export const COLOURS = ["R", "B", "Y", "K"] as const;
const CODE = /^(?:J|F|(?:[JF]=)?[RBYK]?(?:1[0-3]|[1-9]))$/;

/** Every face in the box, one row to a colour. */
export const FACES = COLOURS.map((colour) =>
  Array.from({ length: 13 }, (_, index) => `${colour}${index + 1}`),
);

/** The tile itself, without what it stands for: `J` for `J=R5`. */
export function bare(code: string): string {
  return code.replace(/=.*/, "");
}

/** A tile as a real set has it: the okey by the face printed on it, and no joker labelled. */
export function printedFace(code: string, okey: string): string {
  return bare(code) === "J" ? okey : bare(code);
}

/** A meld to draw. Among tiles of one number, an okey shows a colour only if just one is absent. */
export function asShown(meld: readonly string[]): readonly string[] {
  const numbers = new Set(meld.flatMap((code) => code.match(/\d+/) ?? []));
  const absent = COLOURS.length - meld.filter((code) => !code.includes("=")).length;
  const isOpen = meld.length > 2 && numbers.size === 1 && absent > 1;
  return isOpen ? meld.map((code) => code.replace(/=\D/, "=")) : meld;
}

export function tileName(code: string, language: Language): string {
  const words = kitStrings[language];
  if (code === "back") return words.faceDown;
  const [own = "", standsFor] = code.split("=");
  const colour = COLOURS.find((letter) => own.startsWith(letter));
  if (colour) return words.tile({ colour: words.colours[colour], number: own.slice(1) });
  if (own !== "J" && own !== "F") return own;
  const name = own === "J" ? words.okey : words.falseJoker;
  return standsFor ? words.standingFor({ wild: name, tile: tileName(standsFor, language) }) : name;
}

export function tileNames(codes: readonly string[], language: Language): string {
  return codes.map((code) => tileName(code, language)).join(kitStrings[language].comma);
}

/**
 * The groups in a field, to draw before the engine has answered.
 * Anything but plain codes gives nothing: reading it is the engine's work.
 */
export function sketch(value: unknown): string[][] {
  const parts: unknown[] = Array.isArray(value) ? value : String(value ?? "").split("|");
  const groups = parts
    .map((part) =>
      String(part)
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .filter((group) => group.length > 0);
  const codes = groups.flat();
  if (codes.length > 106 || !codes.every((code) => CODE.test(code))) return [];
  // A list of single codes is one row, as the engine reads it.
  return Array.isArray(value) && codes.length > 1 && codes.length === groups.length
    ? [codes]
    : groups;
}

/** Tiles as the engine plays them, with the okeys given back the `faces` printed on them. */
export function asPrinted(text: string, faces: readonly string[]): string {
  return faces.reduce((tiles, face) => tiles.replace("J", face), text);
}

export function tableText(melds: readonly (readonly string[])[]): string {
  return melds.map((meld) => meld.join(" ")).join(" | ");
}
