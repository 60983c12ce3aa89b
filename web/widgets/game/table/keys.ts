// The table's shortcuts. Those that need a tile (D, and a meld's number) belong to `Selection`.
import type { Table } from "./table.ts";

const SHORTCUTS: Record<string, ((table: Table) => unknown) | undefined> = {
  s: ({ hands }) => hands.fetch("draw"),
  t: ({ hands }) => hands.fetch("take"),
  n: ({ hands, sitting }) => sitting.can("meld") && hands.putDown("new"),
  f: ({ hands, sitting }) => sitting.can("win") && hands.putDown("win"),
  h: ({ coach }) => coach.askHint(),
  u: (table) => table.takeBack(),
};

/** On a keyboard with no Latin letters, a key goes by its place. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

export function heedKey(table: Table, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const closable = table.sheet && table.sheet !== "elsewhere";
  const act = table.sheet ? undefined : SHORTCUTS[letterOf(event)];
  if (closable && event.key === "Escape") table.open(undefined);
  else if (act) void act(table);
  else return;
  event.preventDefault();
  // The page around may have shortcuts of its own on the same keys.
  event.stopPropagation();
}
