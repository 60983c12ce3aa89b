import type { SortRequest } from "#ops";
import type { Board } from "../board/board.ts";
import type { Rack } from "../board/rack.ts";
import type { OkeyWidget, Rules } from "../element/widget.ts";

export type Sorting = NonNullable<SortRequest["by"]>;

/** The board's rack as the engine groups it. `setting` is for rules other than the host's own. */
export async function sorted(
  host: OkeyWidget,
  board: Board,
  by: Sorting,
  setting?: { rules: Rules; indicator: string },
  wanted?: AbortSignal,
): Promise<Rack | undefined> {
  const request = { op: "sort", rack: board.rack.codes, by, ...setting } as const;
  const reply = await host.ask(request, wanted);
  return reply?.ok ? board.rack.arranged([...reply.groups, reply.rest]) : undefined;
}
