// A `Turn` on a `Board`, with its standing, verdicts and controls. Add `turnStyles` to the host.

import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import type { ReplayReply } from "#ops";
import { buttonView, type Tone, verdictView } from "../base/views.ts";
import { Board, boardStyles, type Objection, type Owner } from "../board/board.ts";
import { codesOf, draw, type Held } from "../board/rack.ts";
import { indicatorView } from "../board/tiles.ts";
import { tracked } from "../element/part.ts";
import type { OkeyWidget } from "../element/widget.ts";
import { Detour } from "./line.ts";
import turnCss from "./turn.css";
import { type Move, Turn } from "./turn.ts";

export const turnStyles = [boardStyles, unsafeCSS(turnCss)];

/** Rack tiles, by code, and a meld, by number, to light up. */
export interface Pointing {
  tiles?: readonly string[];
  meld?: number | null;
}

/** How an exercise wants its turn shown. */
export interface Manner {
  /** With real tiles, nothing is counted for the reader. */
  readonly isReal?: boolean;
  readonly shownIndicator?: string;
  /** Whether the opening is to be made with pairs. */
  readonly wantsPairs?: boolean;
}

export class TurnBoard extends Turn implements Owner {
  readonly board: Board = new Board(this.host, this);
  readonly detour = new Detour(this);
  /** The last move that a verdict offered, and the reader only accepted. */
  offered: Move | undefined;
  /** A word on how to move or on what is at risk, which stands until the next verdict. */
  @tracked private advice: { text: string; over: unknown } | undefined;

  constructor(
    host: OkeyWidget,
    onMove: Turn["onMove"],
    private readonly manner: Manner = {},
  ) {
    super(host, onMove);
  }

  lay(tiles: Held[]): Objection {
    if (tiles.length < 2) return this.words.pickMore;
    void this.play({ do: "meld", tiles: codesOf(tiles) }, tiles);
  }

  discard(tile: Held): void {
    void this.play({ do: "discard", tile: tile.code }, [tile]);
  }

  advise(text: string): void {
    this.advice = { text, over: this.verdict ?? this.moves };
    this.host.announce(text);
  }

  look(tile: Held): { classes?: string } {
    return this.before?.rack.indexOf(tile.id) === -1 ? { classes: "fresh" } : {};
  }

  /** The standing, the table, the places for a new meld and the discard, and the rack. */
  boardView({ tiles = [], meld }: Pointing = {}): TemplateResult {
    const { board, now, before } = this;
    board.hinted = draw(now.rack.tiles, tiles);
    const look = (number: number) => ({ classes: number === meld ? "hinted" : "" });
    return html`${this.#standingView()}${board.view(
      { melds: now.table, before: before?.table, look },
      [
        indicatorView(this.manner.shownIndicator ?? this.host.indicator, this.language),
        board.newMeldView(),
        board.discardView(now.reply?.discarded),
      ],
    )}`;
  }

  /** The engine's word on the last move; before any, `idle`. `extra` goes below the sentence. */
  verdictView(idle: unknown = this.words.howToPlay, extra: unknown = nothing): TemplateResult {
    const { verdict, now } = this;
    if (this.advice?.over === (verdict ?? now.moves)) return verdictView(this.advice.text);
    if (!verdict) return verdictView(idle);
    let tone: Tone = verdict.legal && !verdict.fine ? "good" : "bad";
    if (verdict.legal && now.reply?.finished) tone = "win";
    return verdictView(html`<p>${verdict.message}</p>${this.#otherWayView()}${extra}`, tone);
  }

  /** Undo and start over. `before` runs first, for a host that keeps state of its own. */
  undoView(before?: () => void): TemplateResult {
    const backTo = (count: number) => (): void => {
      before?.();
      this.board.selection.picks = [];
      this.backTo(count);
      this.board.arrange(this.rack);
    };
    const played = this.moves.length;
    const undo = (): void => {
      const move = this.moves.at(-1);
      backTo(played - 1)();
      if (!this.detour.line) this.host.emit("undo", { move });
    };
    return html`${buttonView(this.words.undo, undo, "", played > 0)}
      ${buttonView(this.words.reset, backTo(0), "", played > 0 || this.verdict !== undefined)}`;
  }

  movesView(): unknown {
    const steps = this.now.reply?.steps ?? [];
    return html`<details class="moves"><summary>${this.words.moves} (${steps.length})</summary>
      <ol>${steps.map((step) => html`<li>${step.message}</li>`)}</ol></details>`;
  }

  #standingView(): TemplateResult {
    const { words } = this;
    const { reply } = this.now;
    const { isReal, wantsPairs } = this.manner;
    // The engine's `opened` waits for the move after the opening, as more melds may still join it.
    const justNow = reply?.opening?.opens && (reply.opening.pairs > 0 ? "pairs" : "melds");
    const opened = reply ? words.opened[justNow || reply.opened] : "…";
    if (isReal) return html`<div class="row standing"><span class="chip">${opened}</span></div>`;
    const standing = html`<span class="chip">${opened} ${openingView(reply, wantsPairs)}</span>`;
    // Until then its penalty is that of a player who never opened.
    if (justNow && reply.opened === "none")
      return html`<div class="row standing">${standing}</div>`;
    const outcome = reply?.finished
      ? html`<b>${reply.with_okey ? words.finishedWithOkey : words.finished}</b>`
      : html`${words.penalty} <b class="penalty">${reply?.penalty ?? "…"}</b>`;
    const fine = html`<span class="error">+ ${words.fine} <b>${reply?.fine}</b></span>`;
    return html`<div class="row standing">${standing}
      <button type="button" class="chip push" @click=${() => reply && this.advise(reply.penalty_message)}
        >${outcome}${reply?.fine ? fine : nothing}<span class="why" aria-hidden="true">?</span></button></div>`;
  }

  /** Where the last move had a choice, a button that makes it the other way. */
  #otherWayView(): unknown {
    const { verdict } = this;
    const last = this.moves.at(-1);
    if (!verdict?.legal || last?.do !== "place") return nothing;
    const end = verdict.ends?.find((other) => other !== verdict.end);
    // Trying for the okey of a set is a common mistake, and a reader must be able to make it.
    const tempted =
      !this.manner.isReal &&
      !verdict.end &&
      this.before?.table[last.to - 1].some((code) => code[0] === "J");
    const actions = verdict.actions ?? (tempted ? ["exchange" as const] : []);
    const action = actions.find((other) => other !== verdict.action);
    const way = end ?? action;
    if (!way) return nothing;
    const replay = (): void => {
      this.backTo(this.moves.length - 1);
      this.offered = { ...last, end, action };
      void this.play(this.offered);
    };
    return buttonView(this.words.otherWay[way], replay, "quiet other-way");
  }
}

/** The count toward an opening, in points or in pairs. */
function openingView(reply: ReplayReply | undefined, wantsPairs = false): unknown {
  if (!reply?.opening || reply.opened !== "none") return nothing;
  const { pairs, points } = reply.opening;
  const unit = pairs > 0 || (wantsPairs && points === 0) ? "pairs" : "points";
  return html`<b class="opening ${reply.opening.opens ? "reached" : ""}" dir="ltr"
    >${reply.opening[unit]}/${reply.opening.needed[unit]}</b>`;
}
