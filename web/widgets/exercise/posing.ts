// An exercise's attributes, as a request and as a first drawing.
import { NUMBERS, TASK_FIELDS } from "#widgets/exercise";
import { plainCodes } from "../../board/codes.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import type { Posed, Task } from "./protocol.ts";

/** A task's first word says how it is answered. */
const KINDS = ["pick", "count", "arrange", "play"] as const;

export function taskOf(widget: Pick<OkeyWidget, "field">): Task {
  const values = TASK_FIELDS.map((name) => {
    const value = widget.field<unknown>(name);
    return [name, NUMBERS.includes(name) && value !== undefined ? Number(value) : value];
  });
  // With no `rules`, the task's own game decides.
  return { ...Object.fromEntries(values), rules: widget.field("rules") ?? null };
}

export function sketchOf(widget: OkeyWidget): Posed {
  const groups = (name: string): string[][] => plainCodes(widget.field(name));
  const row = (name: string): string[] => groups(name).flat();
  const task = String(widget.field("task"));
  return {
    kind: KINDS.find((kind) => kind === task.split("-")[0]) ?? "yes-no",
    single: task === "pick-okey" || task === "pick-discard",
    choices: widget.field("choices") ? row("choices") : row("rack"),
    position: {
      indicator: row("indicator")[0],
      tiles: groups("tiles"),
      table: [...groups("table"), ...groups("meld")],
      tile: row("tile")[0],
      rack: row("rack"),
      seen: row("seen"),
      picked: row("picked"),
    },
  };
}

/** The position as a real table has it: with an indicator, and the rack unsorted. */
export function asReal(posed: Posed): Posed {
  const { position, choices, real } = posed;
  if (!real) return posed;
  const indicator = real.indicator ?? undefined;
  return {
    ...posed,
    position: { ...position, indicator, rack: real.rack },
    choices: isPickedFromRack(posed) ? real.rack : choices,
  };
}

export function isPickedFromRack({ position, choices }: Posed): boolean {
  return String(position.rack ?? "") === String(choices);
}
