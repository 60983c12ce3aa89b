// Drills: as many fresh questions of one kind as a minute holds, or ten with no clock.
import { html, nothing, type ReactiveController } from "lit";
import { randomSeed } from "../../base/seed.ts";
import { buttonView, choiceView } from "../../base/views.ts";
import { RealTiles } from "../../house/real-tiles.ts";
import { progressStore, scored } from "../../progress/progress.ts";
import {
  type Answered,
  type Asker,
  linkView,
  missesView,
  Question,
  type QuizHost,
} from "./question.ts";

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
  isTimed: boolean;
  isReal: boolean;
  answers: Answered[];
  msLeft: number;
  isOver?: boolean;
}

/** Against the clock a miss takes a point away, or quick guessing would pay. */
function scoreOf({ answers, isTimed }: Round): number {
  return answers.reduce((score, { right }) => Math.max(0, score + (right ? 1 : -isTimed)), 0);
}

export class Drill implements Asker, ReactiveController {
  readonly #host: QuizHost;
  readonly #question: Question;
  readonly #realTiles: RealTiles;
  #isTimed = true;
  #round: Round | undefined;
  #clock = 0;
  #nod = 0;

  constructor(host: QuizHost) {
    this.#host = host;
    this.#question = new Question(host, this);
    this.#realTiles = new RealTiles(host);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#leave();
  }

  answered(answer: Answered): void {
    this.#round?.answers.push(answer);
    if (answer.right && this.#round?.isTimed) this.#nod = setTimeout(() => this.next(), NOD_MS);
  }

  next(): void {
    const round = this.#round;
    clearTimeout(this.#nod);
    if (!round || round.isOver) return;
    if (!round.isTimed && round.answers.length >= UNTIMED_QUESTIONS) this.#end(round);
    else void this.#question.ask(round.skill, randomSeed(), round.isReal);
  }

  /** A best with the okey starred and the rack sorted is not one with real tiles. */
  #keyOf(skill: string): string {
    const manner = [!this.#isTimed && "untimed", this.#realTiles.isOn && "real"];
    return ["drill", skill, ...manner].filter(Boolean).join("/");
  }

  #begin(skill: string): void {
    this.#leave();
    const key = this.#keyOf(skill);
    const toBeat = this.#host.progress.bests[key] ?? 0;
    const [isTimed, isReal] = [this.#isTimed, this.#realTiles.isOn];
    this.#round = { skill, key, toBeat, isTimed, isReal, answers: [], msLeft: MINUTE_MS };
    if (isTimed) this.#startClock(this.#round);
    this.next();
  }

  /** It runs only while a question is open and in sight, so reading a reason costs no time. */
  #startClock(round: Round): void {
    let then = performance.now();
    this.#clock = setInterval(() => {
      const now = performance.now();
      if (this.#question.isOpen && !document.hidden) round.msLeft -= Math.min(now - then, 1000);
      then = now;
      if (round.msLeft <= 0) this.#end(round);
      this.#host.requestUpdate();
    }, TICK_MS);
  }

  #end(round: Round): void {
    this.#leave();
    this.#round = { ...round, isOver: true };
    progressStore().update(scored(round.key, scoreOf(round)));
    void this.#host.focusOn(".result .title");
  }

  #leave(): void {
    clearInterval(this.#clock);
    clearTimeout(this.#nod);
    this.#question.clear();
    this.#round = undefined;
    this.#host.requestUpdate();
  }

  #name(skill: string): string {
    const names: Record<string, string | undefined> = this.#host.say.skills;
    return names[skill] ?? skill;
  }

  view(): unknown {
    const round = this.#round;
    if (!round) return this.#choiceView();
    return round.isOver ? this.#resultView(round) : this.#roundView(round);
  }

  #choiceView(): unknown {
    const { say, skills, progress } = this.#host;
    const paces = [
      [true, say.timed],
      [false, say.untimed],
    ] as const;
    const setPace = (isTimed: boolean): void => {
      this.#isTimed = isTimed;
      this.#host.requestUpdate();
    };
    return html`<div class="card stack">
      ${choiceView(say.pace, paces, this.#isTimed, setPace)}
      <div class="drills">${skills.map((skill) => {
        const best = progress.bests[this.#keyOf(skill)];
        return html`<button type="button" class="option-card" data-skill=${skill}
          @click=${() => this.#begin(skill)}>${this.#name(skill)}
          <span class="muted best">${best ? say.best(best) : say.start}</span></button>`;
      })}</div>
      ${this.#realTiles.view()}</div>`;
  }

  #roundView(round: Round): unknown {
    const { say } = this.#host;
    const asked = round.answers.length + Number(this.#question.isOpen);
    const left = round.isTimed
      ? html`<span role="timer" class="clock">${say.seconds(Math.ceil(round.msLeft / 1000))}</span>`
      : say.questionOf({ number: Math.max(asked, 1), all: UNTIMED_QUESTIONS });
    const share = round.isTimed ? round.msLeft / MINUTE_MS : 0;
    return html`<div class="card row standing" tabindex="-1" .style=${`--share:${share}`}>
        <b>${left}</b><span class="push score">${say.score(scoreOf(round))}</span>
        ${buttonView(say.stop, () => this.#stop(), "quiet stop")}</div>
      ${this.#question.view(say.nextQuestion)}`;
  }

  #stop(): void {
    this.#leave();
    void this.#host.focusOn(".drills button");
  }

  #resultView(round: Round): unknown {
    const host = this.#host;
    const { say } = host;
    const score = scoreOf(round);
    const right = round.answers.filter((answer) => answer.right).length;
    const isBest = score > round.toBeat;
    return html`<div class="card stack result" data-ready=${isBest}>
      <p class="title" tabindex="-1">${this.#name(round.skill)} · ${say.score(score)}</p>
      <p>${say.rightOf({ right, all: round.answers.length })}
        ${isBest ? html`· <b class="record">${say.newBest}</b>` : round.toBeat ? `· ${say.best(round.toBeat)}` : nothing}</p>
      ${missesView(host, round.answers)}
      <div class="row">${buttonView(say.again, () => this.#begin(round.skill), "primary start")}
        ${buttonView(say.drills, () => this.#stop(), "stop")}
        ${linkView(host, "ready/", say.takeTest, "quiet push")}</div></div>`;
  }
}
