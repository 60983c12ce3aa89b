// Drills: as many fresh questions of one kind as a minute holds, or ten with no clock.

import { html, nothing } from "lit";
import { randomSeed } from "../../base/numbers.ts";
import { buttonView, choiceView } from "../../base/views.ts";
import { tracked } from "../../element/part.ts";
import { hasRealTiles, realTilesView } from "../../house/real-tiles.ts";
import { progressStore } from "../../progress/progress.ts";
import { Quiz } from "./quiz.ts";
import type { Answered } from "./saved-test.ts";

const MINUTE_MS = 60_000;
const TICK_MS = 200;
const UNTIMED_QUESTIONS = 10;
/** Long enough to see that an answer was right. */
const NOD_MS = 450;

interface Round {
  skill: string;
  /** The name of its personal best, and that best as the round began. */
  key: string;
  toBeat: number;
  isReal: boolean;
}

export class Drill extends Quiz {
  @tracked private isTimed = true;
  @tracked private round: Round | undefined;
  @tracked private answers: Answered[] = [];
  @tracked private msLeft = MINUTE_MS;
  @tracked private isOver = false;
  #clock = 0;
  #nod = 0;

  hostDisconnected(): void {
    this.#leave();
  }

  /** Against the clock a miss takes a point away, or quick guessing would pay. */
  get #score(): number {
    const miss = this.isTimed ? -1 : 0;
    return this.answers.reduce((score, { right }) => Math.max(0, score + (right ? 1 : miss)), 0);
  }

  protected answered(answer: Answered): void {
    this.answers = [...this.answers, answer];
    if (answer.right && this.isTimed) this.#nod = setTimeout(() => this.next(), NOD_MS);
  }

  protected next(): void {
    const { round } = this;
    clearTimeout(this.#nod);
    if (!round || this.isOver) return;
    if (!this.isTimed && this.answers.length >= UNTIMED_QUESTIONS) this.#end(round);
    else void this.ask(round.skill, randomSeed(), round.isReal);
  }

  /** A best with the okey starred and the rack sorted is not one with real tiles. */
  #keyOf(skill: string): string {
    const manner = [!this.isTimed && "untimed", hasRealTiles(this.host) && "real"];
    return ["drill", skill, ...manner].filter(Boolean).join("/");
  }

  #begin(skill: string): void {
    this.#leave();
    const key = this.#keyOf(skill);
    const toBeat = progressStore().value.bests[key] ?? 0;
    this.round = { skill, key, toBeat, isReal: hasRealTiles(this.host) };
    this.answers = [];
    this.msLeft = MINUTE_MS;
    this.isOver = false;
    if (this.isTimed) this.#startClock(this.round);
    this.next();
  }

  /** It runs only while a question is open and in sight, so reading a reason costs no time. */
  #startClock(round: Round): void {
    let then = performance.now();
    this.#clock = setInterval(() => {
      const now = performance.now();
      if (this.isOpen && !document.hidden) this.msLeft -= Math.min(now - then, 1000);
      then = now;
      if (this.msLeft <= 0) this.#end(round);
    }, TICK_MS);
  }

  #end(round: Round): void {
    this.#leave();
    this.round = round;
    this.isOver = true;
    this.keepScore(round.key, this.#score);
    void this.host.focusOn(".result .title");
  }

  #leave(): void {
    clearInterval(this.#clock);
    clearTimeout(this.#nod);
    this.question.clear();
    this.isOpen = false;
    this.round = undefined;
  }

  #name(skill: string): string {
    const names: Record<string, string | undefined> = this.say.skills;
    return names[skill] ?? skill;
  }

  view(): unknown {
    const { round } = this;
    if (!round) return this.#choiceView();
    return this.isOver ? this.#resultView(round) : this.#roundView();
  }

  #choiceView(): unknown {
    const { say, skills } = this;
    const paces = [
      [true, say.timed],
      [false, say.untimed],
    ] as const;
    return html`<div class="card stack">
      ${choiceView(say.pace, paces, this.isTimed, (isTimed) => (this.isTimed = isTimed))}
      <div class="drills">${skills.map((skill) => {
        const best = progressStore().value.bests[this.#keyOf(skill)];
        return html`<button type="button" class="option-card" data-skill=${skill}
          @click=${() => this.#begin(skill)}>${this.#name(skill)}
          <span class="muted best">${best ? say.best(best) : say.start}</span></button>`;
      })}</div>
      ${realTilesView(this.host)}</div>`;
  }

  #roundView(): unknown {
    const { say } = this;
    const asked = this.answers.length + Number(this.isOpen);
    const left = this.isTimed
      ? html`<span role="timer" class="clock">${say.seconds(Math.ceil(this.msLeft / 1000))}</span>`
      : say.questionOf({ number: Math.max(asked, 1), all: UNTIMED_QUESTIONS });
    const share = this.isTimed ? this.msLeft / MINUTE_MS : 0;
    return html`<div class="card row standing" tabindex="-1" .style=${`--share:${share}`}>
        <b>${left}</b><span class="push score">${say.score(this.#score)}</span>
        ${buttonView(say.stop, () => this.#stop(), "quiet stop")}</div>
      ${this.questionView(say.nextQuestion)}`;
  }

  #stop(): void {
    this.#leave();
    void this.host.focusOn(".drills button");
  }

  #resultView(round: Round): unknown {
    const { say } = this;
    const score = this.#score;
    const right = this.answers.filter((answer) => answer.right).length;
    const isBest = score > round.toBeat;
    return html`<div class="card stack result" data-ready=${isBest}>
      <p class="title" tabindex="-1">${this.#name(round.skill)} · ${say.score(score)}</p>
      <p>${say.rightOf({ right, all: this.answers.length })}
        ${isBest ? html`· <b class="record">${say.newBest}</b>` : round.toBeat ? `· ${say.best(round.toBeat)}` : nothing}</p>
      ${this.missesView(this.answers)}
      <div class="row">${buttonView(say.again, () => this.#begin(round.skill), "primary start")}
        ${buttonView(say.drills, () => this.#stop(), "stop")}</div></div>`;
  }
}
