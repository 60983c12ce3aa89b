import { html, type TemplateResult } from "lit";
import type { RankedDiscard, WeighedChoice } from "#ops";
import strings from "#strings/rack";
import { buttonView } from "../../base/views.ts";
import type { Board } from "../../board/board.ts";
import { tableText } from "../../board/codes.ts";
import type { Held, Rack } from "../../board/rack.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import type { Fields } from "../../links/link.ts";
import { type Sorting, sorted } from "../../turn/sorting.ts";
import type { Move } from "../../turn/turn.ts";

export interface Lab extends OkeyWidget {
  readonly bench: Bench;
  adopt(fields: Fields): void;
  /** Has the coach grade the reader's play, if it has ended with a discard. */
  grade(): Promise<void>;
}

/** Where the rack of one game is worked on. It states facts, and leaves advice to the coach. */
export interface Bench {
  /** Whether the engine has read the position. */
  readonly ready: boolean;
  /** The attributes that the reader's arranging and playing have changed. */
  readonly fields: { rack: Rack; [name: string]: unknown };
  /** The reader's own moves in 101 and their discard, even while a choice is on the board. */
  readonly played: Move[];
  readonly thrown: string | undefined;
  readonly discards?: RankedDiscard[];
  clear(): void;
  load(): Promise<unknown>;
  relabel(): Promise<unknown>;
  /** Puts one of the coach's choices on the board or, with none, the reader's own play back. */
  show(choice: WeighedChoice | undefined): void;
  view(help: unknown, advice: unknown): TemplateResult;
}

export function discardOf({ moves }: WeighedChoice): string | undefined {
  const last = moves[moves.length - 1];
  return "tile" in last ? last.tile : undefined;
}

/** The buttons under the rack: they sort it, or, while tiles are selected, move those. */
export function rackButtons(host: OkeyWidget, board: Board): TemplateResult {
  const say = strings[host.language];
  const { selected } = board;
  const sort = (by: Sorting) => async (): Promise<void> => {
    const rack = await sorted(host, board, by);
    if (rack) board.arrange(rack);
  };
  const gather = (): void => {
    board.arrange(board.rack.gathering(selected));
    board.selection.picks = [];
  };
  const arrow = (label: string, sign: string, step: number): TemplateResult =>
    html`<button type="button" aria-label=${label} @click=${() => board.nudge(selected, step)}>${sign}</button>`;
  // The first button serves both rows, so that the keyboard's focus outlives a change of row.
  return html`<div class="row rack-buttons">
    ${selected[0] ? buttonView(say.group, gather, "quiet") : buttonView(say.sortRuns, sort("runs"), "quiet")}
    ${
      selected[0]
        ? html`<span class="row" dir="ltr" data-repeats>${arrow(say.moveLeft, "←", -1)}${arrow(say.moveRight, "→", 1)}</span>`
        : buttonView(say.sortPairs, sort("pairs"), "quiet")
    }</div>`;
}

/** The `rack` attribute that draws a rack again, gaps and all. */
export function rackText(rack: Rack, printed: readonly string[]): string | undefined {
  // An okey that was given as `J` stays one, under any indicator.
  const faces = [...printed];
  const given = ({ code }: Held): string => (code === "J" && faces.shift()) || code;
  return tableText(rack.without([]).groups.map((group) => group.map(given))) || undefined;
}
