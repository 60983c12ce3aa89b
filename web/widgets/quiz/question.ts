// One fresh question at a time, for a test or a drill.
import { html, nothing } from "lit";
import type { QuizStrings } from "#strings/quiz";
import { isDark } from "../../base/surroundings.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import { pageLink } from "../../links/link.ts";
import type { Progress } from "../../progress/progress.ts";
import { exerciseElement, withTheme } from "../exercise/nested.ts";

export interface QuizHost extends OkeyWidget {
  readonly say: QuizStrings;
  readonly skills: readonly string[];
  readonly progress: Progress;
  /** Each lesson's title by its address, in the order of the course. */
  readonly titles: Record<string, string>;
}

export interface Answered {
  right: boolean;
  lesson: string;
}

export interface Asker {
  /** Once for each question. */
  answered(answer: Answered): void;
  next(): void;
}

export class Question {
  /** Whether a question is on show and has not been answered. */
  isOpen = false;
  readonly #host: QuizHost;
  readonly #asker: Asker;
  #shown: { element: HTMLElement; lesson: string } | undefined;
  #fault: string | undefined;
  #ticket = 0;

  constructor(host: QuizHost, asker: Asker) {
    this.#host = host;
    this.#asker = asker;
  }

  /** The last question stays in view until this one has come, so that the page does not jump. */
  async ask(skill: string, seed: number, realTiles: boolean): Promise<void> {
    const host = this.#host;
    const ticket = ++this.#ticket;
    this.isOpen = false;
    const reply = await host.ask({ op: "question", skill, seed });
    if (!reply) return;
    const manner = { "one-try": true, "real-tiles": `${realTiles}`, "save-as": true };
    const fields = reply.ok && { ...reply.exercise, ...manner, "no-embed": true };
    const element = fields && (await host.busyWith(exerciseElement(fields)));
    if (ticket !== this.#ticket) return;
    this.#fault = element ? undefined : reply.ok ? host.words.notLoaded : reply.error.message;
    this.#shown = element && reply.ok ? { element, lesson: reply.lesson } : undefined;
    this.isOpen = !!element;
    await host.focusOn(".standing", { preventScroll: true });
    host.root.querySelector(".standing")?.scrollIntoView({ block: "nearest" });
  }

  clear(): void {
    this.#ticket++;
    this.isOpen = false;
    this.#shown = this.#fault = undefined;
  }

  view(next: string): unknown {
    const shown = this.#shown;
    if (this.#fault) return html`<p class="error" role="alert">${this.#fault}</p>`;
    if (!shown)
      return html`<div class="okey-felt dealing"><bdi>${this.#host.say.dealing}</bdi></div>`;
    const answered = (right: boolean) => (): void => {
      if (!this.isOpen) return;
      this.isOpen = false;
      this.#asker.answered({ right, lesson: shown.lesson });
      this.#host.requestUpdate();
    };
    return html`<div class="question" @okey-solved=${answered(true)} @okey-mistake=${answered(false)}
      @okey-solution=${answered(false)} @okey-next=${() => this.#asker.next()}
      >${withTheme(shown.element, isDark(this.#host), next)}</div>`;
  }
}

/** The lessons behind the wrong answers, in the order of the course. */
export function lessonsMissed(host: QuizHost, answers: readonly Answered[]): string[] {
  const missed = answers.filter(({ right }) => !right).map(({ lesson }) => lesson);
  return Object.keys(host.titles).filter((lesson) => missed.includes(lesson));
}

export function linkView(host: QuizHost, page: string, label: unknown, look = ""): unknown {
  return html`<a class="button ${look}" href=${pageLink(page, host.language)}>${label}</a>`;
}

export function missesView(host: QuizHost, answers: readonly Answered[]): unknown {
  const lessons = lessonsMissed(host, answers);
  if (lessons.length === 0) return nothing;
  const count = (page: string): number =>
    answers.filter(({ right, lesson }) => !right && lesson === page).length;
  return html`<p class="label">${host.say.goOver}</p><ul class="misses">${lessons.map(
    (page) => html`<li><a class="button option-card" href=${pageLink(page, host.language)}
      >${host.titles[page]} <span class="muted">${host.say.missed(count(page))}</span></a></li>`,
  )}</ul>`;
}
