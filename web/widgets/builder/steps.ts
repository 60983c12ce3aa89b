// The steps of a worked example: the moves that the author plays in the preview, each with a note.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import strings from "#strings/builder";
import { buttonView, typed } from "../../base/views.ts";
import { Part, tracked } from "../../element/part.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import type { Reply } from "../../engine/protocol.ts";
import { structured } from "../../links/link.ts";
import { follows } from "../../turn/line.ts";
import type { Move, Verdict } from "../../turn/turn.ts";
import type { Draft } from "./draft.ts";

interface Step {
  move: Move;
  note: string;
}

/** The preview of a worked example. */
type Table = HTMLElement & { played: Move[] };

function listIn<T>(text: string | undefined): T[] {
  const value = structured<unknown>(text);
  return Array.isArray(value) ? value : [];
}

export class Steps extends Part {
  private readonly say = this.host.translated(strings);
  @tracked private verdicts: Verdict[] = [];
  /** How many steps the preview has gone through. */
  #reached = 0;
  /** The steps before the last change that lost some. */
  @tracked private lost: Step[] | undefined;
  /** The moves up to one that was just refused. It may be a slip, so the author is asked. */
  @tracked private refusal: Move[] | undefined;

  /** `isPlayed` where the preview shows the change already. */
  constructor(
    host: OkeyWidget,
    private readonly draft: Draft,
    private readonly changed: (isPlayed: boolean) => void,
  ) {
    super(host);
  }

  get #steps(): Step[] {
    const { moves, notes } = this.draft.fields;
    const written = listIn<string>(notes);
    return listIn<Move>(moves).map((move, at) => ({ move, note: String(written[at] ?? "") }));
  }

  get played(): Move[] | undefined {
    return this.#reached ? this.#steps.slice(0, this.#reached).map(({ move }) => move) : undefined;
  }

  rewind(): void {
    this.#reached = 0;
    this.refusal = undefined;
  }

  forget(): void {
    this.lost = undefined;
    this.verdicts = [];
  }

  /** Takes the engine's replay of the steps. Gives what is wrong, if a reader could not reach all. */
  judged(reply: Reply<unknown> | undefined): string | undefined {
    const verdicts = (reply as { steps?: Verdict[] } | undefined)?.steps ?? [];
    this.verdicts = verdicts;
    if (verdicts.length >= this.#steps.length) return undefined;
    const { refused } = this.say;
    return refused({ number: verdicts.length, why: verdicts.at(-1)?.message ?? "" });
  }

  #set(steps: Step[], reached: number, isPlayed = false): void {
    const notes = steps.map(({ note }) => note);
    const written = notes.slice(0, notes.findLastIndex(Boolean) + 1);
    const text = (list: unknown[]) => (list.length > 0 ? JSON.stringify(list) : undefined);
    this.draft.set("moves", text(steps.map(({ move }) => move)));
    this.draft.set("notes", text(written));
    this.#reached = reached;
    this.refusal = undefined;
    this.changed(isPlayed);
  }

  /** Where a line of moves leaves the steps, or -1. */
  #parting(line: Move[]): number {
    const steps = this.#steps;
    return line.findIndex((move, at) => !follows(move, this.verdicts[at], steps[at]?.move));
  }

  /** A move that leaves the steps takes the place of those from there on. */
  #along(line: Move[]): Step[] {
    const [steps, parting] = [this.#steps, this.#parting(line)];
    if (parting < 0) return steps;
    if (parting < steps.length) this.lost = steps;
    return [...steps.slice(0, parting), ...line.slice(parting).map((move) => ({ move, note: "" }))];
  }

  readonly record = ({ target, detail }: CustomEvent<{ move: Move; legal: boolean }>): void => {
    if (!this.draft.offers("notes")) return;
    const { played } = target as Table;
    const line = detail.legal ? played : [...played, detail.move];
    const isNew = this.#parting(line) >= 0;
    this.refusal = isNew && !detail.legal ? line : undefined;
    this.#reached = this.refusal ? played.length : line.length;
    if (isNew && detail.legal) this.#set(this.#along(line), line.length, true);
  };

  /** A refused step that is on show goes with the move before it, as it does on the board. */
  readonly undo = ({ target, detail }: CustomEvent<{ move: Move }>): void => {
    if (!this.draft.offers("notes")) return;
    const table = target as Table;
    const at = table.played.length;
    const steps = this.#along([...table.played, detail.move]);
    this.lost = this.#steps;
    const kept = [...steps.slice(0, at), ...steps.slice(Math.max(this.#reached, at + 1))];
    // A preview that steps through the example would still offer the step.
    this.#set(kept, at, !table.hasAttribute("moves"));
  };

  #stepView({ note }: Step, at: number): unknown {
    const steps = this.#steps;
    const verdict = this.verdicts[at];
    const write = (text: string): void => {
      steps[at].note = text;
      this.#set(steps, this.#reached);
    };
    const remove = (): void => {
      this.lost = steps;
      this.#set(
        steps.filter((_, other) => other !== at),
        Math.min(this.#reached, at),
      );
    };
    return html`<li><p class=${verdict?.legal === false ? "error" : ""}>${verdict?.message ?? "…"}</p>
      <div class="row"><input name="note-${at + 1}" dir="auto" maxlength="300" .value=${live(note)}
        aria-label=${this.say.note(at + 1)} placeholder=${this.say.note(at + 1)} @input=${typed(write)}>
        ${buttonView(this.say.replay, () => this.#set(steps, at), "quiet")}
        ${buttonView(this.say.remove, remove, "quiet")}</div></li>`;
  }

  view(): unknown {
    const { say, lost, refusal } = this;
    const steps = this.#steps;
    const restore = (): void => {
      this.lost = undefined;
      this.#set(lost ?? [], 0);
    };
    const keep = (line: Move[]): void => this.#set(this.#along(line), line.length, true);
    return html`<p class="muted">${say.recording}</p>
      ${refusal ? buttonView(say.keepRefused, () => keep(refusal)) : nothing}
      ${steps.length > 0 ? html`<ol class="steps">${steps.map((step, at) => this.#stepView(step, at))}</ol>` : nothing}
      ${lost?.length ? buttonView(say.restore, restore, "quiet") : nothing}`;
  }
}
