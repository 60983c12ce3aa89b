// <okey-setup>: a table seen from above, set up step by step. The page's build gives the steps.

import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import strings from "#strings/setup";
import { FIELDS } from "#widgets/setup";
import { buttonView } from "../../base/views.ts";
import { tileView } from "../../board/tiles.ts";
import { define, OkeyWidget } from "../../element/widget.ts";
import setupCss from "./setup.css";

interface Frame {
  stage: "stacks" | "spare" | "indicator" | "rounds" | "shares" | "stock" | "play";
  stacks: { tiles: number; taker?: number }[];
  spare: number;
  racks: number[];
  die?: number | null;
  chosen?: number;
  turned?: boolean;
}

/** In hundredths of the table's width, from its centre. */
type Point = [x: number, y: number];

const STEP = 8.4;
const STACKS_OUT = 29;
const RACKS_OUT = 43.5;
const PILES_OUT = 35;
const DEALERS_STACKS = 6;
const OTHERS_STACKS = 5;
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A point as a seat sees it: `across` to its right, and `out` toward itself. */
function before(seat: number, across: number, out: number): Point {
  return seat === 0 ? [across, out] : before(seat - 1, out, -across);
}

function inRing(index: number): Point {
  if (index < DEALERS_STACKS)
    return before(0, (index - (DEALERS_STACKS - 1) / 2) * STEP, STACKS_OUT);
  const later = index - DEALERS_STACKS;
  const seat = 1 + Math.floor(later / OTHERS_STACKS);
  const along = (later % OTHERS_STACKS) - (OTHERS_STACKS - 1) / 2;
  // A stack is taller than it is wide.
  return before(seat, along * STEP * (seat === 2 ? 1 : 1.3), STACKS_OUT + (seat === 2 ? 0 : 2));
}

function at([x, y]: Point): string {
  return `left:${50 + x}%;top:${50 + y}%`;
}

export class OkeySetup extends OkeyWidget {
  protected override interactive = false;

  private readonly say = this.translated(strings);
  @state() private step = 0;
  #frames!: { names: string[]; all: Frame[] };
  #notes: string[] = [];

  protected load(): void {
    this.#frames = this.field("frames") ?? { names: [], all: [] };
    this.#notes = this.list("notes");
  }

  #go(by: number): void {
    this.step += by;
    this.announce(this.#notes[this.step]);
  }

  protected view(): unknown {
    const all = this.#frames.all.length;
    return html`${this.#tableView(this.#frames.all[this.step])}
      <div class="notes">${this.#notes.map((note, index) => html`<p ?data-shown=${index === this.step}>${note}</p>`)}</div>
      <div class="row" data-repeats>
        ${buttonView(this.say.back, () => this.#go(-1), "back", this.step > 0)}
        <span class="muted">${this.say.step({ number: this.step + 1, all })}</span>
        ${buttonView(this.words.next, () => this.#go(1), "primary next", this.step < all - 1)}
      </div>`;
  }

  #tableView(frame: Frame): unknown {
    const { stage, racks, die, spare, chosen = 0 } = frame;
    const rackView = (name: string, seat: number): unknown =>
      html`<span class="stand seat${seat}" .style=${at(before(seat, 0, RACKS_OUT))}
        >${name} <b>${racks[seat] || ""}</b></span>`;
    return html`<div class="table" data-stage=${stage} aria-hidden="true">
      ${this.#stacksView(frame)}
      <span class="stack-of ${spare ? "" : "gone"}" .style=${at(spare ? [0, 0] : inRing(chosen))}>×1</span>
      ${die ? html`<span class="die" .style=${at([0, 0])}>${PIPS[die - 1].map((pip) => html`<i .style=${`grid-area:${1 + Math.floor(pip / 3)}/${1 + (pip % 3)}`}></i>`)}</span>` : nothing}
      ${stage === "play" ? this.#playView() : nothing}
      ${this.#frames.names.map(rackView)}
    </div>`;
  }

  #stacksView({ stage, stacks, chosen = -1, turned }: Frame): unknown {
    const inOrder = [...stacks.slice(chosen + 1), ...stacks.slice(0, chosen + 1)];
    const left = inOrder.filter(({ tiles }) => tiles > 0);
    const half = Math.ceil(left.length / 2);
    const isGathered = stage === "stock" || stage === "play";
    return stacks.map((stack, index) => {
      const place = left.indexOf(stack);
      const inMiddle: Point = [((place % half) - (half - 1) / 2) * STEP, place < half ? -6 : 6];
      const point =
        place < 0 ? before(stack.taker ?? 0, 0, RACKS_OUT) : isGathered ? inMiddle : inRing(index);
      const isLit = isGathered
        ? place === 0 && stage === "stock"
        : index === chosen && stage === "spare";
      // They leave one after another, so that the order of the deal can be seen.
      const delay = place < 0 ? inOrder.indexOf(stack) % 8 : 0;
      return html`<span class="stack-of ${place < 0 ? "gone" : ""} ${isLit ? "hinted" : ""}"
        .style=${`${at(point)};--_delay:${delay * 0.3}s`}
        >${turned && index === chosen ? tileView(this.indicator ?? "", this.language) : `×${stack.tiles}`}</span>`;
    });
  }

  /** Each player's discards, at their right hand, and the way that play goes round. */
  #playView(): unknown {
    const labels = [this.say.yours, "", "", this.say.toTake];
    return labels.map(
      (
        label,
        seat,
      ) => html`<span class="arrow seat${seat}" .style=${at(before(seat, 0, STACKS_OUT))}></span>
        <span class="discards ${label ? "named" : ""}" .style=${at(before(seat, PILES_OUT, PILES_OUT))}
          ><small>${label}</small></span>`,
    );
  }
}

define(OkeySetup, "setup", FIELDS, [setupCss]);
