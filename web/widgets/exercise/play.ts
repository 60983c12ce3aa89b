import { html, nothing } from "lit";
import { plainCodes } from "../../board/codes.ts";
import { tracked } from "../../element/part.ts";
import { Line } from "../../turn/line.ts";
import { type Move, startOf, type Verdict } from "../../turn/turn.ts";
import { type Manner, type Pointing, TurnBoard } from "../../turn/turn-board.ts";
import { AnswerForm, sentencesView } from "./answer-form.ts";
import type { ExerciseHost, Judgement } from "./protocol.ts";

/** A turn of 101, judged against its goal after every move. */
export class Play extends AnswerForm implements Manner {
  override readonly onBoard = true;
  readonly isReal = this.host.isReal;
  readonly wantsPairs = this.host.field("goal") === "open-pairs";
  /** Why the turn missed its goal, and the move that ended it. */
  @tracked private missed: { step: Verdict; judgement: Judgement } | undefined;
  readonly #turn: TurnBoard = new TurnBoard(this.host, (...tried) => this.#judge(...tried), this);

  constructor(host: ExerciseHost) {
    super(host);
    const opens = String(host.field("goal")).startsWith("open");
    void this.#turn.begin({
      ...startOf(host),
      opened: host.field("opened") ?? (opens ? "none" : "melds"),
    });
  }

  override soFar(): Move[] {
    return this.#turn.moves;
  }

  get shownIndicator(): string | undefined {
    return this.host.posed.position.indicator;
  }

  override read(): void {
    const { rack = [] } = this.host.posed.position;
    if (this.isReal) this.#turn.rack = this.#turn.rack.holding(rack).arranged([rack]);
  }

  override view(): unknown {
    const { phase, guiding, pointed } = this.host;
    const line = guiding ? new Line(this.#turn, this.#answer) : undefined;
    const next = line?.followed ? line.moves[this.#turn.moves.length] : undefined;
    return html`<div class="stack" data-guide=${next?.do ?? ""}
      ?inert=${phase !== "trying"}>${this.#turn.boardView(next ? pointingAt(next) : pointed)}</div>`;
  }

  override controls(): unknown {
    return this.#turn.undoView();
  }

  override feedback(): unknown {
    const { missed } = this;
    const { verdict, moves } = this.#turn;
    const isUncounted = this.isReal && verdict?.legal && moves.at(-1)?.do === "meld";
    if (isUncounted) return sentencesView([this.host.say.laid], "good");
    if (!missed || missed.step !== verdict) return this.#turn.verdictView();
    return sentencesView([...missed.judgement.explanation, this.host.say.tryAnotherWay], "bad");
  }

  override restart(): void {
    this.#turn.detour.end();
    this.#turn.board.selection.picks = [];
    this.#turn.backTo(0);
  }

  override showSolution(): void {
    this.restart();
    this.#turn.detour.begin(this.#answer);
  }

  override playback(): unknown {
    const { say, words, posed } = this.host;
    const purpose = posed.purposes?.[this.#turn.moves.length - 1];
    const why = purpose ? html`<p>${purpose}</p>` : nothing;
    return html`${this.#turn.detour.line?.view(words.next)}${this.#turn.verdictView(say.watch, why)}`;
  }

  override relabel(): void {
    void this.#turn.relabel();
  }

  get #answer(): Move[] {
    return (this.host.posed.answer as Move[] | undefined) ?? [];
  }

  async #judge(move: Move, step: Verdict): Promise<void> {
    const { moves, now } = this.#turn;
    // A move after the discard is no new mistake.
    if (this.host.phase !== "trying" || (!step.legal && now.reply?.discarded)) return;
    const judgement = await this.host.judge(step.legal ? moves : [...moves, move]);
    if (!judgement) return;
    if (judgement.status === "right") this.#turn.backTo(moves.length);
    if (judgement.status === "wrong" && step.legal) this.missed = { step, judgement };
    // A move that the page itself proposed is no mistake of the learner's.
    const isExcused = judgement.status === "wrong" && move === this.#turn.offered;
    if (judgement.status !== "unfinished" && !isExcused) this.host.mark(judgement);
  }
}

function pointingAt(move: Move): Pointing {
  if (move.do === "meld") return { tiles: plainCodes(move.tiles).flat() };
  return { tiles: [move.tile], meld: move.do === "place" ? move.to : undefined };
}
