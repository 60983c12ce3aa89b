// What a test and a drill share: one fresh question at a time, and the lessons behind the misses.
import { html, nothing } from "lit";
import strings from "#strings/quiz";
import { linkButton } from "../../base/views.ts";
import { Part, tracked } from "../../element/part.ts";
import { pageLink } from "../../links/link.ts";
import { keepBest } from "../../progress/progress.ts";
import { NestedExercise } from "../exercise/nested.ts";
import type { Answered } from "./saved-test.ts";

export abstract class Quiz extends Part {
  protected readonly say = this.host.translated(strings);
  readonly skills = this.host.list<string>("skills");
  /** Each lesson's title by its address, in the order of the course. */
  protected readonly titles = this.host.field<Record<string, string>>("lessons") ?? {};
  protected readonly question = new NestedExercise<{ lesson: string }>(this.host);
  /** Whether the question on show has not been answered. */
  @tracked protected isOpen = false;

  abstract view(): unknown;
  /** Once for each question. */
  protected abstract answered(answer: Answered): void;
  protected abstract next(): void;

  protected async ask(skill: string, seed: number, realTiles: boolean): Promise<void> {
    const { host, question } = this;
    this.isOpen = false;
    const reply = await host.ask({ op: "question", skill, seed }, question.latest.renew());
    if (!reply) return;
    if (!reply.ok) return question.clear(reply.error.message);
    const manner = { "one-try": true, "real-tiles": `${realTiles}`, "no-embed": true };
    if (!(await question.show({ ...reply.exercise, ...manner }, reply))) return;
    this.isOpen = true;
    await host.focusOn(".standing", { preventScroll: true });
    host.root.querySelector(".standing")?.scrollIntoView({ block: "nearest" });
  }

  protected keepScore(key: string, score: number): void {
    if (score > 0) keepBest({ bests: { [key]: score } });
  }

  protected questionView(next: string): unknown {
    const answered = (right: boolean) => (): void => {
      const { shown } = this.question;
      if (!this.isOpen || !shown) return;
      this.isOpen = false;
      this.answered({ right, lesson: shown.lesson });
    };
    return html`<div class="question" @okey-solved=${answered(true)} @okey-mistake=${answered(false)}
      @okey-solution=${answered(false)} @okey-next=${() => this.next()}
      >${this.question.view(next, this.say.dealing)}</div>`;
  }

  /** The lessons behind the wrong answers, in the order of the course, and how many each had. */
  protected missesIn(answers: readonly Answered[]): [page: string, count: number][] {
    return Object.keys(this.titles).flatMap((page) => {
      const { length } = answers.filter(({ right, lesson }) => !right && lesson === page);
      return length > 0 ? [[page, length]] : [];
    });
  }

  protected missesView(answers: readonly Answered[]): unknown {
    const items = this.missesIn(answers).map(([page, count]) => {
      const label = html`${this.titles[page]} <span class="muted">${this.say.missed(count)}</span>`;
      return html`<li>${linkButton(label, pageLink(page, this.language), "option-card")}</li>`;
    });
    if (items.length === 0) return nothing;
    return html`<p class="label">${this.say.goOver}</p><ul class="misses">${items}</ul>`;
  }
}
