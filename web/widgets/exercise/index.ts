// <okey-exercise>: a question that the engine judges, with hints, a played solution and stars.
import { html, nothing, type PropertyValues } from "lit";
import { state } from "lit/decorators/state.js";
import type { WrittenTask } from "#ops";
import strings from "#strings/exercise";
import { OTHER_FIELDS, TASK_FIELDS } from "#widgets/exercise";
import { randomSeed } from "../../base/numbers.ts";
import { buttonView } from "../../base/views.ts";
import type { Faces } from "../../board/codes.ts";
import { indicatorView } from "../../board/tiles.ts";
import { goPast, reveal } from "../../element/scrolling.ts";
import { define, OkeyWidget, Problem } from "../../element/widget.ts";
import type { Values } from "../../links/link.ts";
import { MOST_STARS, starStyles, starsAfter, starsLabel, starsView } from "../../progress/stars.ts";
import { AnswerForm } from "./answer-form.ts";
import { Count } from "./count.ts";
import exerciseCss from "./exercise.css";
import { Hints } from "./hints.ts";
import { parts } from "./parts.ts";
import { Pick } from "./pick.ts";
import { asReal, sketchOf, taskOf } from "./posing.ts";
import { drawsView, indicatorOnFelt, needsLabels } from "./position-views.ts";
import type { ProgressSaver } from "./progress-saver.ts";
import type { Answer, ExerciseHost, Hint, Judgement, Phase, Posed, Task } from "./protocol.ts";
import { YesNo } from "./yes-no.ts";

const WAYS = { "yes-no": YesNo, pick: Pick, count: Count };
const OF_THE_POSITION = [...TASK_FIELDS, "indicator"];
/** A shorter rack is taken in at a glance. */
const WORTH_SORTING = 9;
/** What one go at an exercise, through any variants, has cost when it begins. */
const NO_COST = { mistakes: 0, hints: 0, sawSolution: false, missedTopics: [] as string[] };

export class OkeyExercise extends OkeyWidget implements ExerciseHost {
  protected override refuges = [".actions button", '.tile[tabindex="0"]', ".reply, .check, .help"];

  readonly say = this.translated(strings);
  @state() posed: Posed = { kind: "yes-no", position: {} };
  @state() phase: Phase = "trying";
  @state() held: ExerciseHost["held"];
  @state() isReal = false;
  @state() form = new AnswerForm(this);
  @state() private hints = new Hints(this);
  @state() private cost = NO_COST;
  /** What is asked in place of the exercise that the attributes give. */
  @state() private variant: WrittenTask | undefined;
  @state() private isGuided = false;
  #saver: ProgressSaver | undefined;
  #written: Task = { task: "" };

  get pointed(): Omit<Hint, "message"> {
    return (this.phase === "trying" && this.hints.given.at(-1)) || {};
  }

  get guiding(): boolean {
    return this.#glows && this.phase === "trying";
  }

  get #glows(): boolean {
    return this.isGuided && this.posed.kind !== "count";
  }

  get #stars(): number {
    const { mistakes, hints, sawSolution } = this.cost;
    return sawSolution || this.#glows ? 1 : starsAfter(mistakes + hints);
  }

  get #wantsReal(): boolean {
    return this.#saver?.wantsRealTiles ?? this.flag("real-tiles");
  }

  /** Until the engine has said which tile hides the okey, real tiles lie face down. */
  get faces(): Faces {
    const { real, position } = this.posed;
    const labelled = position.table?.filter(needsLabels).flat() ?? [];
    return this.isReal ? { J: real?.okey ?? undefined, labelled, areDown: !real } : {};
  }

  override field<T = string>(name: string): T | undefined {
    if (!this.variant || !OF_THE_POSITION.includes(name)) return super.field(name);
    return this.variant[name as keyof WrittenTask] as T | undefined;
  }

  protected async load(): Promise<void> {
    this.variant = undefined;
    this.#written = { ...taskOf(this), indicator: this.indicator };
    this.isGuided = this.flag("guided");
    this.cost = NO_COST;
    this.phase = "trying";
    await this.#begin();
  }

  protected override update(changed: PropertyValues): void {
    const hasChanged = this.posed.real && this.isReal !== this.#wantsReal;
    if (hasChanged && this.phase === "trying") void this.#begin();
    super.update(changed);
  }

  /** Sets out the position afresh. */
  async #begin(): Promise<void> {
    const wanted = this.latest.renew();
    this.form.restart?.();
    this.form = new AnswerForm(this);
    this.held = undefined;
    this.hints = new Hints(this);
    this.posed = sketchOf(this);
    if (!this.#chooseForm()) {
      await this.busyWith(import("./all-parts.ts").catch(() => undefined));
      if (wanted.aborted) return;
      if (!this.#chooseForm()) throw new Problem(this.words.notLoaded);
    }
    await this.#pose();
  }

  /** False while a part that this exercise needs has not been fetched. */
  #chooseForm(): boolean {
    const Way = { ...WAYS, ...parts }[this.posed.kind];
    const saves = this.hasAttribute("save-as");
    this.#saver = saves && parts.saver ? (this.#saver ?? new parts.saver(this)) : undefined;
    this.isReal = this.#wantsReal;
    if (!Way || ((saves || this.isReal) && !parts.saver)) return false;
    this.form = new Way(this);
    return true;
  }

  protected override async relabel(): Promise<void> {
    this.form.judgement = undefined;
    this.form.relabel?.();
    await this.#pose();
  }

  protected override position(): Values {
    return { ...super.position(), "save-as": undefined, next: undefined };
  }

  async #pose(): Promise<void> {
    const posed = await this.need({ op: "exercise", ...taskOf(this) });
    if (!posed) return;
    this.posed = this.isReal ? asReal(posed) : posed;
    const own = this.variant ? [] : this.list("hints").map((hint) => ({ message: `${hint}` }));
    // A guided count has no tile to light up, so it starts with a hint that costs nothing.
    this.hints.begin(own, posed.hints ?? [], this.isGuided && !this.#glows ? 1 : 0);
    const isLong = (posed.position.rack?.length ?? 0) >= WORTH_SORTING;
    if (this.isReal && isLong && parts.held) this.held ??= new parts.held(this);
    if (posed.solvable) this.form.read?.();
    else this.problem = posed.message;
  }

  /** A verdict is wanted only in the position and phase that asked for it. */
  async judge(answer: Answer): Promise<Judgement | undefined> {
    if (this.phase !== "trying") return undefined;
    const reply = await this.ask({ op: "judge", ...taskOf(this), answer }, this.latest.renew());
    if (reply?.ok !== false) return reply;
    const { code, message } = reply.error;
    return { status: "wrong", reason: code, explanation: [message], at_fault: [] };
  }

  mark(judgement: Judgement): void {
    const { status, reason, explanation, topic } = judgement;
    const message = explanation.join(" ");
    this.form.judgement = judgement;
    this.announce(status === "wrong" ? `${this.say.notQuite} ${message}` : message);
    reveal(this, ".verdict, .actions");
    if (status === "right") this.#solve(message);
    if (status !== "wrong" || !topic) return;
    this.cost = { ...this.cost, mistakes: this.cost.mistakes + 1 };
    this.#miss(topic);
    // A verdict gives away an answer that is one word or one tap, but not a whole turn.
    const isSpent = this.flag("variants") && !this.form.onBoard && !this.guiding;
    if (isSpent || this.flag("one-try")) this.#enter("missed");
    this.emit("mistake", { reason, message, topic });
  }

  #miss(topic: string | undefined): void {
    const { missedTopics } = this.cost;
    if (!topic || missedTopics.includes(topic)) return;
    this.cost = { ...this.cost, missedTopics: [...missedTopics, topic] };
    this.#saver?.tried(topic, false);
  }

  #solve(message: string): void {
    const stars = this.#stars;
    const { missedTopics, ...cost } = this.cost;
    const { topic } = this.posed;
    this.#enter("solved");
    this.#saver?.solved(stars);
    if (topic && missedTopics.length === 0) this.#saver?.tried(topic, true);
    const earned = this.flag("one-try") ? "" : `${starsLabel(stars, MOST_STARS, this.language)}.`;
    this.announce(`${this.say.solved[stars - 1]} ${earned} ${message}`);
    this.emit("solved", { stars, ...cost, topic });
  }

  /** The controls change with the phase, so the focus that was on them is handed on. */
  #enter(phase: Phase): void {
    const outer = this.getRootNode() as Document | ShadowRoot;
    const hadFocus = outer.activeElement === this;
    this.phase = phase;
    this.latest.renew();
    const first =
      phase === "trying" ? "button.tile, .reply, input" : ".stepping button, .actions button";
    if (hadFocus) void this.focusOn(first, { preventScroll: true });
  }

  async #giveHint(): Promise<void> {
    const hint = this.posed.solvable && (await this.hints.next());
    if (!hint) return;
    this.cost = { ...this.cost, hints: this.cost.hints + 1 };
    reveal(this, ".hint");
    this.announce(hint.message);
    this.emit("hint", { number: this.cost.hints, message: hint.message });
  }

  #showSolution(): void {
    const { posed } = this;
    if (!posed.solvable) return;
    this.cost = { ...this.cost, sawSolution: true };
    this.#miss(posed.topic);
    this.#enter("watching");
    this.form.showSolution?.();
    this.announce(posed.kind === "play" ? this.say.watch : this.form.solutionWords.join(" "));
    this.emit("solution", { topic: posed.topic });
  }

  async #retry(): Promise<void> {
    const request = { op: "variant", ...this.#written, seed: randomSeed() } as const;
    const reply = this.flag("variants") ? await this.ask(request, this.latest.renew()) : null;
    if (reply === undefined || this.phase === "trying") return;
    const variant = reply?.ok && reply.exercise;
    if (this.phase === "solved") this.cost = NO_COST;
    else if (!variant) this.cost = { ...this.cost, sawSolution: true };
    this.isGuided &&= this.phase !== "solved" && !variant;
    this.variant = variant || this.variant;
    this.#enter("trying");
    await this.#begin();
    if (variant) this.announce(`${this.say.fresh} ${this.posed.prompt}`);
    reveal(this, ".head");
  }

  #next(): void {
    this.emit("next");
    if (!this.hasAttribute("next")) goPast(this);
  }

  protected view(): unknown {
    const { phase } = this;
    const { prompt = "…", facts = [], position, kind } = this.posed;
    const earned = phase === "solved" ? this.#stars : 0;
    const best = Math.max(earned, this.#saver?.best ?? 0);
    const indicator = kind === "play" || indicatorOnFelt(this) ? undefined : position.indicator;
    // An author's own words are about the author's own tiles.
    const ownPrompt = !this.variant && this.getAttribute("prompt");
    return html`
      <div class="head ${phase}">
        <p id="prompt" class="label"><bdi>${ownPrompt || prompt}</bdi></p>
        ${this.flag("one-try") ? nothing : starsView(best, this.language)}
      </div>
      ${
        facts.length > 0 || indicator
          ? html`<div class="row">${facts.map((fact) => html`<span class="chip">${fact}</span>`)}
            ${indicatorView(indicator, this.language)}</div>`
          : nothing
      }
      ${this.form.view()}
      ${phase === "trying" ? this.#tryingView() : this.#overView()}`;
  }

  #overView(): unknown {
    const draws = this.phase === "watching" ? this.posed.draws : this.form.judgement?.draws;
    const praise = this.#glows ? this.say.followed : this.say.solved[this.#stars - 1];
    return html`${this.form.outcomeView(praise)}
      <div class="row actions">${this.#actionsView()}</div>
      ${drawsView(this, draws)}${this.#saver?.view()}`;
  }

  #actionsView(): unknown[] {
    const { say, phase, form } = this;
    const next = (look: string): unknown =>
      this.hasAttribute("next") || this.hasAttribute("save-as")
        ? buttonView(this.getAttribute("next") || say.next, () => this.#next(), `next ${look}`)
        : nothing;
    const retry = (label: string, look: string): unknown =>
      buttonView(label, () => this.#retry(), `again ${look}`);
    if (this.flag("one-try")) {
      const watch = buttonView(say.showSolution, () => this.#showSolution(), "quiet push help");
      return [next("primary"), phase === "missed" && form.onBoard ? watch : nothing];
    }
    if (phase === "solved") {
      const again = this.#glows ? retry(say.onYourOwn, "") : retry(say.again, "quiet push");
      return [next("primary"), again];
    }
    const look = phase === "watching" && form.playback ? "" : "primary";
    return [retry(phase === "missed" ? say.tryAgain : say.yourTurn, look), next("quiet push")];
  }

  #tryingView(): unknown {
    const { say, form } = this;
    const { free, given, areSpent } = this.hints;
    const isUnaided = this.flag("one-try");
    const hint = given.length > 0 ? say.anotherHint : say.hint;
    const help = (): unknown => (isUnaided || areSpent ? this.#showSolution() : this.#giveHint());
    const aside = this.guiding ? say.guided : this.variant && say.fresh;
    return html`${aside ? html`<p class="muted aside">${aside}</p>` : nothing}
      ${form.onBoard ? form.feedback() : nothing}
      <div class="row">${form.controls?.()}
        <button type="button" class="quiet push help" @click=${help} aria-disabled=${!this.posed.solvable}
          >${isUnaided ? say.dontKnow : areSpent ? say.showSolution : hint}</button></div>
      ${form.onBoard ? nothing : form.feedback()}
      ${[...free, ...given].map(({ message }) => html`<p class="hint"><bdi>${message}</bdi></p>`)}`;
  }
}

define(OkeyExercise, "exercise", [...TASK_FIELDS, ...OTHER_FIELDS], [starStyles, exerciseCss]);
