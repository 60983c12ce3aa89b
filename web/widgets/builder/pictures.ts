import type { PictureRequest } from "#ops";
import type { Request } from "../../engine/protocol.ts";
import { type Fields, structured } from "../../links/link.ts";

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
