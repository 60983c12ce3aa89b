import { html, nothing, type TemplateResult } from "lit";
import strings from "#strings/rack";
import { buttonView } from "../../base/views.ts";
import type { Board } from "../../board/board.ts";
import { type Faces, faceOf, tableText } from "../../board/codes.ts";
import type { Rack } from "../../board/rack.ts";
import type { OnDemand } from "../../element/on-demand.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import { type Sorting, sorted } from "../../turn/sorting.ts";

/** Where the rack of one game is worked on. */
export interface Bench {
  /** Whether the engine has read the position. */
  readonly ready: boolean;
  /** The attributes that the reader's arranging and playing have changed. */
  readonly fields: { rack?: Rack; [name: string]: unknown };
  /** Forgets the position. */
  reset(): void;
  load(): Promise<void>;
  relabel(): Promise<void>;
  showAnswer(): Promise<void>;
  view(): TemplateResult;
}

/** A bench's hints and answers. Its code is fetched when help is first wanted. */
export interface Coach {
  /** Whether the answer is on screen. */
  readonly answering: boolean;
  reset(): void;
  hint(): Promise<void>;
  /** Shows the answer, or returns to the reader's own play. */
  toggle(): Promise<void>;
  view(): unknown;
}

export async function loadCoach<T extends Coach>(coach: OnDemand<T>): Promise<T | undefined> {
  await coach.show();
  return coach.panel;
}

export async function showAnswer(coach: OnDemand<Coach>): Promise<void> {
  const panel = await loadCoach(coach);
  if (panel && !panel.answering) await panel.toggle();
}

export function helpButtons(host: OkeyWidget, coach: OnDemand<Coach>): TemplateResult {
  const own = strings[host.language];
  const answering = coach.panel?.answering;
  const hint = buttonView(own.hint, async () => (await loadCoach(coach))?.hint(), "primary");
  const toggle = async (): Promise<void> => (await loadCoach(coach))?.toggle();
  return html`${answering ? nothing : hint}${buttonView(answering ? host.words.backToMine : own.answer, toggle)}`;
}

/** The buttons under the rack: they sort it, or, while tiles are selected, move those. */
export function rackButtons(host: OkeyWidget, board: Board): TemplateResult {
  const own = strings[host.language];
  const { selected } = board;
  const sort = (by: Sorting) => async (): Promise<void> => {
    const rack = await sorted(host, board, by);
    if (rack) board.arrange(rack);
  };
  const gather = (): void => {
    board.arrange(board.rack.gathering(selected));
    board.selection.set([]);
  };
  const arrow = (label: string, sign: string, step: number): TemplateResult =>
    html`<button type="button" aria-label=${label} @click=${() => board.nudge(selected, step)}>${sign}</button>`;
  // The first button serves both rows, so that the keyboard's focus outlives a change of row.
  return html`<div class="row rack-buttons">
    ${selected[0] ? buttonView(own.group, gather, "quiet") : buttonView(own.sortRuns, sort("runs"), "quiet")}
    ${
      selected[0]
        ? html`<span class="row" dir="ltr" data-repeats>${arrow(own.moveLeft, "←", -1)}${arrow(own.moveRight, "→", 1)}</span>`
        : buttonView(own.sortPairs, sort("pairs"), "quiet")
    }</div>`;
}

/** The `rack` attribute that draws a rack again, gaps and all. */
export function rackText(rack: Rack, faces: Faces): string | undefined {
  const { groups } = rack.without([]);
  return (
    tableText(groups.map((group) => group.map(({ code }) => faceOf(code, faces)))) || undefined
  );
}
