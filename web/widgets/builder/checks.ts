// The requests that must all succeed before a draft is offered for copying.

import type { ReplayRequest } from "#ops";
import { plainCodes } from "../../board/codes.ts";
import type { Request } from "../../engine/protocol.ts";
import { type Fields, structured } from "../../links/link.ts";
import { taskOf } from "../exercise/posing.ts";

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
