// A final test or the placement test: one try at each skill, with real tiles.
import { html, nothing } from "lit";
import { randomSeed } from "../../base/numbers.ts";
import { buttonView, linkButton } from "../../base/views.ts";
import { tracked } from "../../element/part.ts";
import { pageLink } from "../../links/link.ts";
import { keepBest, progressStore, trackOf } from "../../progress/progress.ts";
import { Store } from "../../storage/store.ts";
import { Quiz } from "./quiz.ts";
import { type Answered, savedTestFormat } from "./saved-test.ts";

export class Test extends Quiz {
  readonly #name = this.host.field("save-as") ?? this.host.field("kind") ?? "test";
  readonly #store = new Store(savedTestFormat, this.#name);
  /** The right answers that pass. A placement test has no pass mark. */
  readonly #pass = this.host.field("pass") ? Number(this.host.field("pass")) : undefined;
  /** The place of the question on show. */
  @tracked private at: number | undefined;

  get #answers(): Answered[] {
    return this.#store.value?.answers ?? [];
  }

  get #score(): number {
    return this.#answers.filter(({ right }) => right).length;
  }

  get #isOver(): boolean {
    return this.#answers.length >= this.skills.length;
  }

  protected answered(answer: Answered): void {
    const { at } = this;
    // Another tab may have answered this question already.
    this.#store.update((old) =>
      old && old.answers.length === at ? { ...old, answers: [...old.answers, answer] } : old,
    );
    if (!this.#isOver) return;
    this.keepScore(`test/${this.#name}`, this.#score);
    if (this.#pass === undefined) this.#place();
    // Its last question names its game: the test of 101 asks for the okey too, and is no test of Okey.
    else if (this.#score >= this.#pass) this.#skip([trackOf(answer.lesson)], "");
  }

  #place(): void {
    const missed = this.missesIn(this.#answers).map(([page]) => page);
    const tracks = this.#answers.map(({ lesson }) => trackOf(lesson));
    const known = tracks.filter((track) => !missed.map(trackOf).includes(track));
    this.#skip(known, missed[0]?.replace(/\/$/, "#") ?? "");
  }

  /** Continue passes over the tracks that are known, and goes on from `last`. */
  #skip(known: string[], last: string): void {
    keepBest({ known });
    progressStore().update((old) => ({ ...old, last }));
  }

  protected next(): void {
    const saved = this.#store.value;
    this.at = saved && !this.#isOver ? saved.answers.length : undefined;
    if (saved && this.at !== undefined) {
      void this.ask(this.skills[this.at], saved.seed + this.at, true);
    } else void this.host.focusOn(".result .title");
  }

  #begin(): void {
    const seed = randomSeed(2 ** 31);
    this.#store.update(() => ({ seed, answers: [] }));
    this.question.clear();
    this.next();
  }

  view(): unknown {
    // The learner may have started afresh on another page.
    if (!this.#store.value) return this.#startView();
    if (this.at === undefined) return this.#isOver ? this.#resultView() : this.#startView();
    const { say, skills } = this;
    return html`<div class="card row standing" tabindex="-1">
        <b>${say.questionOf({ number: this.at + 1, all: skills.length })}</b>${this.#pipsView()}</div>
      ${this.questionView(this.at + 1 < skills.length ? say.nextQuestion : say.seeResult)}`;
  }

  #pipsView(): unknown {
    const answers = this.#answers;
    const { say, skills } = this;
    const label = say.rightOf({ right: this.#score, all: answers.length });
    return html`<span class="pips push" role="img" aria-label=${label}>${skills.map((_, at) => {
      const { right } = answers[at] ?? {};
      return html`<i data-right=${right ?? nothing}></i>`;
    })}</span>`;
  }

  #bestView(): unknown {
    const { say, skills } = this;
    const best = progressStore().value.bests[`test/${this.#name}`];
    if (!best || this.#pass === undefined) return nothing;
    const score = say.rightOf({ right: best, all: skills.length });
    return html`<span class="muted best">${say.best(score)}</span>`;
  }

  #startView(): unknown {
    const { say, skills } = this;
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
    const { say } = this;
    const [first] = this.missesIn(this.#answers).map(([page]) => page);
    const isPlacement = this.#pass === undefined;
    const isReady = this.#pass === undefined ? !first : this.#score >= this.#pass;
    const title = isReady ? say.ready : isPlacement ? say.placed : say.notYet;
    const game = this.#name === "101" ? "play/#v=1&rules=101" : "play/";
    const [page, label] =
      isReady || !first ? [game, say.play] : [first, say.startWith(this.titles[first])];
    return html`<div class="card stack result" data-ready=${isReady}>
      <p class="title" tabindex="-1">${title}</p>
      <div class="row"><b class="score">${say.rightOf({ right: this.#score, all: this.skills.length })}</b>
        ${this.#bestView()}${this.#pipsView()}</div>
      ${this.missesView(this.#answers)}
      <div class="row">
        ${linkButton(label, pageLink(page, this.language), "primary")}
        ${buttonView(say.anotherTest, () => this.#begin(), "quiet push start")}</div></div>`;
  }
}
