import { plural } from "../../../kit/language.ts";

export const en = {
  daily: "Daily puzzle",
  dailyOf: (day: string) => `The puzzle of ${day}`,
  number: (seed: number) => `Puzzle ${seed}`,
  streak: (days: number) => plural("en", days, { one: "# day so far", other: "# days in a row" }),
  theme: "Theme",
  themes: {
    discard: "Okey: best discard",
    open: "101: open",
    "lay-off": "101: lay off",
    exchange: "101: exchange",
    "lay-off-then-exchange": "101: lay off, then exchange",
    finish: "101: finish",
    "finish-okey": "101: finish with the okey",
  },
  level: "Level",
  levels: ["Easy", "Medium", "Hard"],
  dealing: "Dealing the puzzle…",
  chooseAnother: "You can choose another puzzle above.",
  nextPuzzle: "Next puzzle",
  another: "Another one",
  copyLink: "Copy link",
  sharing: { copied: "Link copied", shown: "Copy this link" },
  solvedOfKind: (count: number) => `${count} of this kind solved`,
};

export type PuzzleStrings = typeof en;
