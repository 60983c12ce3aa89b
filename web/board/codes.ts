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

/** How a deal's tiles look, where that is not as they play. */
export interface Faces {
  /** What is drawn for an okey and for a false joker, such as the face printed on it. */
  J?: string;
  F?: string;
  /** The only jokers that show what they stand for. By default all do. */
  labelled?: readonly string[];
  areDown?: boolean;
}

/** What is drawn for a tile, which may lie in a `meld`. */
export function faceOf(code: string, faces: Faces = {}, meld: readonly string[] = []): string {
  const own = bare(code);
  if (own !== code && (faces.labelled?.includes(code) ?? true))
    return lacksColours(meld) ? code.replace(/=\D/, "=") : code;
  if (faces.areDown) return "back";
  return ((own === "J" || own === "F") && faces[own]) || own;
}

/** In a set that lacks several colours, an okey stands for a bare number. */
function lacksColours(meld: readonly string[]): boolean {
  const numbers = new Set(meld.flatMap((code) => code.match(/\d+/) ?? []));
  const absent = COLOURS.length - meld.filter((code) => !code.includes("=")).length;
  return meld.length > 2 && numbers.size === 1 && absent > 1;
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

/**
 * The groups in a field, to draw before the engine has answered.
 * Anything but plain codes gives nothing: reading it is the engine's work.
 */
export function plainCodes(value: unknown): string[][] {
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

export function tableText(melds: readonly (readonly string[])[]): string {
  return melds.map((meld) => meld.join(" ")).join(" | ");
}
