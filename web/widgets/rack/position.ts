import type { OddsRequest } from "#ops";
import type { OkeyWidget } from "../../element/widget.ts";
import { describedBy } from "../../odds/odds.ts";
import type { Start } from "../../turn/turn.ts";

/** On the lab's board, a player of 101 has opened unless it says otherwise. */
export function positionOf(host: OkeyWidget): Omit<OddsRequest, "op" | "played"> & Start {
  const position = describedBy(host);
  const opened = host.preset === "101" ? (position.opened ?? "melds") : undefined;
  return { ...position, rack: position.rack ?? "", opened };
}
