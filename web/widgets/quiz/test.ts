// A final test or the placement test: one try at each skill, with real tiles.
import { html, nothing } from "lit";
import { randomSeed } from "../../base/seed.ts";
import { buttonView } from "../../base/views.ts";
import { progressStore, scored, tracksKnown } from "../../progress/progress.ts";
import { Store } from "../../storage/store.ts";
import {
  type Answered,
  type Asker,
  lessonsMissed,
  linkView,
  missesView,
  Question,
  type QuizHost,
} from "./question.ts";
import { type Sitting, sittingFormat } from "./sitting.ts";

function trackOf(lesson: string): string {
  return lesson.split("/")[1];
}

export class Test implements Asker {
  readonly #host: QuizHost;
  readonly #question: Question;
  readonly #name: string;
  readonly #store: Store<Sitting | null>;
  /** The right answers that pass. A placement test has no pass mark. */
  readonly #pass: number | undefined;
  /** The place of the question on show. */
  #at: number | undefined;

  constructor(host: QuizHost, name: string, pass: number | undefined) {
    this.#host = host;
    this.#name = name;
    this.#pass = pass;
    this.#question = new Question(host, this);
    this.#store = new Store(sittingFormat, name);
    this.#store.subscribe(() => {
      // The learner has started afresh on another page.
      if (!this.#store.value) this.#at = undefined;
      host.requestUpdate();
    });
  }

  get #answers(): Answered[] {
    return this.#store.value?.answers ?? [];
  }

  get #score(): number {
    return this.#answers.filter(({ right }) => right).length;
  }

  get #isOver(): boolean {
    return this.#answers.length >= this.#host.skills.length;
  }

  answered(answer: Answered): void {
    const at = this.#at;
    // Another tab may have answered this question already.
    this.#store.update((old) =>
      old && old.answers.length === at ? { ...old, answers: [...old.answers, answer] } : old,
    );
    if (!this.#isOver) return;
    progressStore().update(scored(`test/${this.#name}`, this.#score));
    progressStore().update(tracksKnown(this.#known()));
  }

  next(): void {
    const host = this.#host;
    const sitting = this.#store.value;
    this.#at = sitting && !this.#isOver ? sitting.answers.length : undefined;
    if (sitting && this.#at !== undefined) {
      void this.#question.ask(host.skills[this.#at], sitting.seed + this.#at, true);
    } else void host.focusOn(".result .title");
  }

  #known(): string[] {
    const tracks = this.#answers.map(({ lesson }) => trackOf(lesson));
    if (this.#pass !== undefined) return this.#score >= this.#pass ? tracks : [];
    const weak = lessonsMissed(this.#host, this.#answers).map(trackOf);
    return tracks.filter((track) => !weak.includes(track));
  }

  #begin(): void {
    const seed = randomSeed(2 ** 31);
    this.#store.update(() => ({ seed, answers: [] }));
    this.#question.clear();
    this.next();
  }

  view(): unknown {
    if (this.#at === undefined) return this.#isOver ? this.#resultView() : this.#startView();
    const { say, skills } = this.#host;
    return html`<div class="card row standing" tabindex="-1">
        <b>${say.questionOf({ number: this.#at + 1, all: skills.length })}</b>${this.#pipsView()}</div>
      ${this.#question.view(this.#at + 1 < skills.length ? say.nextQuestion : say.seeResult)}`;
  }

  #pipsView(): unknown {
    const answers = this.#answers;
    const { say, skills } = this.#host;
    const label = say.rightOf({ right: this.#score, all: answers.length });
    return html`<span class="pips push" role="img" aria-label=${label}>${skills.map((_, at) => {
      const { right } = answers[at] ?? {};
      return html`<i data-right=${right ?? nothing}></i>`;
    })}</span>`;
  }

  #bestView(): unknown {
    const { say, progress, skills } = this.#host;
    const best = progress.bests[`test/${this.#name}`];
    if (!best || this.#pass === undefined) return nothing;
    const score = say.rightOf({ right: best, all: skills.length });
    return html`<span class="muted best">${say.best(score)}</span>`;
  }

  #startView(): unknown {
    const { say, skills } = this.#host;
    const [all, pass] = [skills.length, this.#pass];
    const isBegun = this.#store.value !== null;
    return html`<div class="card stack">
      <p>${say.aboutTest(all)} ${pass === undefined ? nothing : say.toPass(pass)}</p>
      <div class="row">
        ${isBegun ? buttonView(say.resume, () => this.next(), "primary resume") : nothing}
        ${buttonView(isBegun ? say.startOver : say.start, () => this.#begin(), isBegun ? "start" : "primary start")}
        <span class="push">${isBegun ? this.#pipsView() : this.#bestView()}</span></div></div>`;
  }

  #resultView(): unknown {
    const host = this.#host;
    const { say } = host;
    const [first] = lessonsMissed(host, this.#answers);
    const isPlacement = this.#pass === undefined;
    const isReady = this.#pass === undefined ? !first : this.#score >= this.#pass;
    const title = isReady ? say.ready : isPlacement ? say.placed : say.notYet;
    const game = this.#name === "101" ? "play/#v=1&rules=101" : "play/";
    return html`<div class="card stack result" data-ready=${isReady}>
      <p class="title" tabindex="-1">${title}</p>
      <div class="row"><b class="score">${say.rightOf({ right: this.#score, all: host.skills.length })}</b>
        ${this.#bestView()}${this.#pipsView()}</div>
      ${missesView(host, this.#answers)}
      <div class="row">
        ${
          isReady || !first
            ? [linkView(host, game, say.play, "primary"), linkView(host, "drills/", say.drills)]
            : linkView(host, first, say.startWith(host.titles[first]), "primary")
        }
        ${buttonView(say.anotherTest, () => this.#begin(), "quiet push start")}</div></div>`;
  }
}
