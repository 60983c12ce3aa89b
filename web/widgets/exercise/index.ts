// <okey-exercise>: a question that the engine judges, with hints, a played solution and stars.
import { html, nothing, type PropertyValues, unsafeCSS } from "lit";
import type { WrittenTask } from "#ops";
import strings, { type ExerciseStrings } from "#strings/exercise";
import { OTHER_FIELDS, TASK_FIELDS } from "#widgets/exercise";
import { randomSeed } from "../../base/seed.ts";
import type { Faces } from "../../board/codes.ts";
import { indicatorView } from "../../board/tiles.ts";
import { goPast, reveal } from "../../element/scrolling.ts";
import { OkeyWidget, Problem } from "../../element/widget.ts";
import type { Fields } from "../../links/link.ts";
import { MOST_STARS, starStyles, starsLabel, starsView } from "../../progress/stars.ts";
import type { AnswerForm, ExerciseHost } from "./answer-form.ts";
import { Attempt } from "./attempt.ts";
import { Count } from "./count.ts";
import exerciseCss from "./exercise.css";
import { Hints } from "./hints.ts";
import { OneStep } from "./one-step.ts";
import { outcomeView, solutionWords } from "./outcome.ts";
import { parts } from "./parts.ts";
import { Pick } from "./pick.ts";
import { asReal, sketchOf, taskOf } from "./posing.ts";
import type { ProgressSaver } from "./progress-saver.ts";
import type { Answer, Hint, Judgement, Posed, Task } from "./protocol.ts";
import { indicatorOnFelt, needsLabels } from "./scene.ts";
import { YesNo } from "./yes-no.ts";

const WAYS = { "yes-no": YesNo, pick: Pick, count: Count };
const OF_THE_POSITION = [...TASK_FIELDS, "indicator"];
/** A shorter rack is taken in at a glance. */
const WORTH_SORTING = 9;

class OkeyExercise extends OkeyWidget implements ExerciseHost {
  static override fields = [...TASK_FIELDS, ...OTHER_FIELDS];
  static override styles = [OkeyWidget.styles, starStyles, unsafeCSS(exerciseCss)];

  posed: Posed = { kind: "yes-no", position: {} };
  attempt = new Attempt();
  held: ExerciseHost["held"];
  isReal = false;
  #form: AnswerForm = new OneStep(this);
  readonly #hints = new Hints(() => this.#form.soFar);
  #saver: ProgressSaver | undefined;
  #task: Task = { task: "" };
  /** The exercise as its attributes give it, and the variant that is asked in its place. */
  #written: Task = { task: "" };
  #variant: WrittenTask | undefined;
  #ownHints: Hint[] = [];
  #isGuided = false;
  /** The verdict that ended the try. */
  #last: Judgement | undefined;

  get say(): ExerciseStrings {
    return strings[this.language];
  }

  get pointed(): Omit<Hint, "message"> {
    return (this.attempt.phase === "trying" && this.#hints.given.at(-1)) || {};
  }

  /** A guided count has no tile to light up, so it starts with a hint that costs nothing. */
  get guiding(): boolean {
    return this.#isGuided && this.posed.kind !== "count" && this.attempt.phase === "trying";
  }

  get #freeHints(): Hint[] {
    const free = this.#isGuided && this.posed.kind === "count";
    return free ? (this.posed.hints?.slice(0, 1) ?? []) : [];
  }

  get #wantsReal(): boolean {
    return this.#saver?.realTiles.isOn ?? this.flag("real-tiles");
  }

  /** Until the engine has said which tile hides the okey, real tiles lie face down. */
  get faces(): Faces {
    const { real, position } = this.posed;
    const labelled = position.table?.filter(needsLabels).flat() ?? [];
    return this.isReal ? { J: real?.okey ?? undefined, labelled, areDown: !real } : {};
  }

  override field<T = string>(name: string): T | undefined {
    if (!this.#variant || !OF_THE_POSITION.includes(name)) return super.field(name);
    return this.#variant[name as keyof WrittenTask] as T | undefined;
  }

  protected async load(): Promise<void> {
    this.#variant = undefined;
    this.#written = { ...taskOf(this), indicator: this.indicator };
    this.#ownHints = this.list("hints").map((hint) => ({ message: String(hint) }));
    this.#isGuided = this.flag("guided");
    this.attempt = new Attempt();
    await this.#begin();
  }

  protected override update(changed: PropertyValues): void {
    const hasChanged = this.posed.real && this.isReal !== this.#wantsReal;
    if (hasChanged && this.attempt.phase === "trying") void this.#begin();
    super.update(changed);
  }

  /** Sets out the position afresh. */
  async #begin(): Promise<void> {
    const { attempt } = this;
    this.#form.restart();
    this.#form = new OneStep(this);
    this.held = undefined;
    this.#hints.forget();
    this.#task = taskOf(this);
    this.posed = sketchOf(this);
    if (!this.#chooseForm()) {
      await this.busyWith(import("./all-parts.ts").catch(() => undefined));
      if (attempt !== this.attempt) return;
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
    this.#form = new Way(this);
    return true;
  }

  protected override async relabel(): Promise<void> {
    this.#form.relabel?.();
    await this.#pose();
    this.#last = undefined;
  }

  protected override position(): Fields {
    const { "save-as": _key, next: _next, ...fields } = super.position();
    return fields;
  }

  async #pose(): Promise<void> {
    const posed = await this.need({ op: "exercise", ...this.#task });
    if (!posed) return;
    this.posed = this.isReal ? asReal(posed) : posed;
    // The engine's first hint is its vaguest, and would be a step back after an author's own.
    const own = this.#variant ? [] : this.#ownHints;
    this.#hints.begin([...own, ...(posed.hints ?? []).slice(own[0] ? 1 : this.#freeHints.length)]);
    const isLong = (posed.position.rack?.length ?? 0) >= WORTH_SORTING;
    if (this.isReal && isLong && parts.held) this.held ??= new parts.held(this);
    if (posed.solvable) this.#form.read?.();
    else this.problem = posed.message;
  }

  async judge(answer: Answer): Promise<Judgement | undefined> {
    const { attempt } = this;
    const reply = await this.ask({ op: "judge", ...this.#task, answer });
    if (attempt !== this.attempt || attempt.phase !== "trying") return undefined;
    if (reply?.ok !== false) return reply;
    const { code, message } = reply.error;
    return { status: "wrong", reason: code, explanation: [message], at_fault: [] };
  }

  mark(judgement: Judgement): void {
    const { status, reason, explanation, topic } = judgement;
    const message = explanation.join(" ");
    this.#last = judgement;
    this.announce(status === "wrong" ? `${this.say.notQuite} ${message}` : message);
    reveal(this, ".verdict, .actions");
    if (status === "right") this.#solve(message);
    if (status !== "wrong" || !topic) return;
    this.attempt.mistakes++;
    this.#miss(topic);
    // A verdict gives away an answer that is one word or one tap, but not a whole turn.
    const isSpent = this.flag("variants") && !this.#form.onBoard && !this.guiding;
    if (isSpent || this.flag("one-try")) this.#enter("missed");
    this.emit("mistake", { reason, message, topic });
  }

  #miss(topic: string | undefined): void {
    const { missedTopics } = this.attempt;
    if (!topic || missedTopics.has(topic)) return;
    missedTopics.add(topic);
    this.#saver?.tried(topic, false);
  }

  #solve(message: string): void {
    this.attempt.followedGlow = this.guiding;
    const { stars, mistakes, hints, sawSolution, missedTopics } = this.attempt;
    const { topic } = this.posed;
    this.#enter("solved");
    this.#saver?.solved(stars);
    if (topic && missedTopics.size === 0) this.#saver?.tried(topic, true);
    const earned = this.flag("one-try") ? "" : `${starsLabel(stars, MOST_STARS, this.language)}.`;
    this.announce(`${this.say.solved[stars - 1]} ${earned} ${message}`);
    this.emit("solved", { stars, mistakes, hints, sawSolution, topic });
  }

  /** The controls change with the phase, so the focus that was on them is handed on. */
  #enter(phase: Attempt["phase"]): void {
    const outer = this.getRootNode() as Document | ShadowRoot;
    const hadFocus = outer.activeElement === this;
    this.attempt.phase = phase;
    this.requestUpdate();
    const first =
      phase === "trying" ? "button.tile, .reply, input" : ".stepping button, .actions button";
    if (hadFocus) void this.focusOn(first, { preventScroll: true });
  }

  async #giveHint(): Promise<void> {
    const { attempt } = this;
    const hint = await this.#hints.next(async (so_far) => {
      const reply = await this.ask({ op: "exercise", ...this.#task, so_far }, { channel: "hint" });
      return reply?.ok ? reply.hints : undefined;
    });
    if (!hint) return;
    attempt.hints++;
    reveal(this, ".hint");
    this.announce(hint.message);
    this.emit("hint", { number: attempt.hints, message: hint.message });
  }

  #showSolution(): void {
    const { attempt, posed } = this;
    if (!posed.solvable) return;
    attempt.sawSolution = true;
    this.#miss(posed.topic);
    this.#enter("watching");
    this.#form.showSolution();
    this.announce(posed.kind === "play" ? this.say.watch : solutionWords(this).join(" "));
    this.emit("solution", { topic: posed.topic });
  }

  async #retry(): Promise<void> {
    const { attempt } = this;
    const request = { op: "variant", ...this.#written, seed: randomSeed() } as const;
    const reply = this.flag("variants") ? await this.ask(request) : { ok: false as const };
    if (!reply || attempt !== this.attempt || attempt.phase === "trying") return;
    const variant = reply.ok && reply.exercise;
    if (attempt.phase === "solved") this.attempt = new Attempt();
    else if (!variant) attempt.sawSolution = true;
    this.#isGuided &&= attempt.phase !== "solved" && !variant;
    this.#variant = variant || this.#variant;
    const begun = this.#begin();
    this.#enter("trying");
    await begun;
    if (variant) this.announce(`${this.say.fresh} ${this.posed.prompt}`);
    reveal(this, ".head");
  }

  #next(): void {
    this.emit("next");
    if (!this.hasAttribute("next")) goPast(this);
  }

  protected view(): unknown {
    const { phase } = this.attempt;
    const { prompt = "…", facts = [], position, kind } = this.posed;
    const earned = phase === "solved" ? this.attempt.stars : 0;
    const best = Math.max(earned, this.#saver?.best ?? 0);
    const indicator = kind === "play" || indicatorOnFelt(this) ? undefined : position.indicator;
    // An author's own words are about the author's own tiles.
    const ownPrompt = !this.#variant && this.getAttribute("prompt");
    const ways = {
      retry: () => this.#retry(),
      next: () => this.#next(),
      showSolution: () => this.#showSolution(),
    };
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
      ${this.#form.view()}
      ${
        phase === "trying"
          ? this.#tryingView()
          : [outcomeView(this, this.#form, this.#last, ways), this.#saver?.view()]
      }`;
  }

  #tryingView(): unknown {
    const { say } = this;
    const form = this.#form;
    const { given, areSpent } = this.#hints;
    const isUnaided = this.flag("one-try");
    const hint = given.length > 0 ? say.anotherHint : say.hint;
    const help = (): unknown => (isUnaided || areSpent ? this.#showSolution() : this.#giveHint());
    const aside = this.guiding ? say.guided : this.#variant && say.fresh;
    return html`${aside ? html`<p class="muted aside">${aside}</p>` : nothing}
      ${form.onBoard ? form.feedback() : nothing}
      <div class="row">${form.controls()}
        <button type="button" class="quiet push help" @click=${help} aria-disabled=${!this.posed.solvable}
          >${isUnaided ? say.dontKnow : areSpent ? say.showSolution : hint}</button></div>
      ${form.onBoard ? nothing : form.feedback()}
      ${[...this.#freeHints, ...given].map(({ message }) => html`<p class="hint"><bdi>${message}</bdi></p>`)}`;
  }
}

customElements.define("okey-exercise", OkeyExercise);
