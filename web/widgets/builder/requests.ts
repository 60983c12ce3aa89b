import type { PictureRequest, ReplayRequest } from "#ops";
import { plainCodes } from "../../board/codes.ts";
import type { Request } from "../../engine/protocol.ts";
import { type Fields, structured } from "../../links/link.ts";
import { taskOf } from "../exercise/posing.ts";

/** The requests that must all succeed before a draft is offered for copying. */
export function checksFor(widget: string, fields: Fields): Request[] {
  const field = <T>(name: string) => structured<T>(fields[name]);
  const [tiles, table, rack] = ["tiles", "table", "rack"].map(field<string>);
  const opened = field<ReplayRequest["opened"]>("opened");
  switch (widget) {
    case "exercise":
      return [{ op: "exercise", ...taskOf({ field }) }];
    case "table":
      return ["played", "moves"].map((line) => ({
        op: "replay",
        ...{ table, rack: rack ?? "", opened, moves: field<ReplayRequest["moves"]>(line) ?? [] },
      }));
    case "layoff":
      // Its rows are separate examples, which need not fit in one box of tiles.
      return [
        { op: "position", rack },
        ...plainCodes(table).map((meld) => ({ op: "fits" as const, meld, rack, opened })),
      ];
    case "meld":
      return [{ op: "position", rack }, ...(tiles ? [{ op: "meld" as const, tiles }] : [])];
    default:
      return [{ op: "position", table, rack }];
  }
}

/** The `picture` request for a widget's attributes. `question` is the one that it would ask. */
export function pictured(widget: string, fields: Fields, question?: string): Request<"picture"> {
  const { title, lang, prompt: caption = question } = fields;
  const theme = fields.theme as PictureRequest["theme"];
  const field = (name: string) => structured(fields[name]);
  const rack = field("rack") ?? field("choices") ?? field("tile");
  // The lay-off table's rows are separate examples, not one table.
  const melds =
    widget === "layoff"
      ? { tiles: field("table") }
      : { tiles: field("tiles") ?? field("meld"), table: field("table") };
  return { op: "picture", ...melds, rack, title, caption, theme, lang };
}
