// The steps of a worked example: the moves that the author plays in the preview, each with a note.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import strings from "#strings/builder";
import { tracked } from "../../base/tracked.ts";
import { buttonView, typed } from "../../base/views.ts";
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

function listIn<T>(text: string | undefined): T[] {
  const value = structured<unknown>(text);
  return Array.isArray(value) ? value : [];
}

export class Steps {
  @tracked private verdicts: Verdict[] = [];
  /** How many steps the preview has gone through. */
  #reached = 0;
  /** The steps before the last change that lost some. */
  @tracked private lost: Step[] | undefined;

  /** `isPlayed` where the preview shows the change already. */
  constructor(
    readonly host: OkeyWidget,
    private readonly draft: Draft,
    private readonly changed: (isPlayed: boolean) => void,
  ) {}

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
  }

  /** Takes the engine's replay of the steps. Gives what is wrong, if a reader could not reach all. */
  judged(reply: Reply<unknown> | undefined): string | undefined {
    const verdicts = (reply as { steps?: Verdict[] } | undefined)?.steps ?? [];
    this.verdicts = verdicts;
    if (verdicts.length >= this.#steps.length) return undefined;
    const { refused } = strings[this.host.language];
    return refused({ number: verdicts.length, why: verdicts.at(-1)?.message ?? "" });
  }

  #set(steps: Step[], reached: number, isPlayed = false): void {
    const notes = steps.map(({ note }) => note);
    const written = notes.slice(0, notes.findLastIndex(Boolean) + 1);
    const text = (list: unknown[]) => (list.length > 0 ? JSON.stringify(list) : undefined);
    this.draft.set("moves", text(steps.map(({ move }) => move)));
    this.draft.set("notes", text(written));
    this.#reached = reached;
    this.changed(isPlayed);
  }

  /** A move that leaves the steps takes the place of those from there on. */
  readonly record = ({ target, detail }: CustomEvent<Verdict>): void => {
    const line = (target as { played?: Move[] } | null)?.played;
    if (!line || !detail.legal || !this.draft.offers("notes")) return;
    const steps = this.#steps;
    const parting = line.findIndex(
      (move, at) => !follows(move, this.verdicts[at], steps[at]?.move),
    );
    if (parting < 0) return;
    if (parting < steps.length) this.lost = steps;
    const added = line.slice(parting).map((move) => ({ move, note: "" }));
    this.#set([...steps.slice(0, parting), ...added], line.length, true);
  };

  #stepView({ note }: Step, at: number): unknown {
    const say = strings[this.host.language];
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
        aria-label=${say.note(at + 1)} placeholder=${say.note(at + 1)} @input=${typed(write)}>
        ${buttonView(say.replay, () => this.#set(steps, at), "quiet")}
        ${buttonView(say.remove, remove, "quiet")}</div></li>`;
  }

  view(): unknown {
    const say = strings[this.host.language];
    const [steps, lost] = [this.#steps, this.lost];
    const restore = (): void => {
      this.lost = undefined;
      this.#set(lost ?? [], 0);
    };
    return html`<p class="muted">${say.recording}</p>
      ${steps.length > 0 ? html`<ol class="steps">${steps.map((step, at) => this.#stepView(step, at))}</ol>` : nothing}
      ${lost ? buttonView(say.restore, restore, "quiet") : nothing}`;
  }
}
