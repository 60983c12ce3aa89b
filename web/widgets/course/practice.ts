import { html, nothing } from "lit";
import strings from "#strings/course";
import { PUZZLE_SEEDS, randomSeed, sum } from "../../base/numbers.ts";
import { buttonView, linkButton } from "../../base/views.ts";
import { Part, tracked } from "../../element/part.ts";
import { pageLink, type Values } from "../../links/link.ts";
import { drawn, levelOf, themeOf } from "../../progress/ladder.ts";
import { type Progress, progressStore } from "../../progress/progress.ts";
import { NestedExercise } from "../exercise/nested.ts";
import { type Drill, drawDrill, drillsOf, suitable, weaknesses } from "./drills.ts";
import type { Standing } from "./outline.ts";

export class Practice extends Part {
  private readonly say = this.host.translated(strings);
  private readonly exercise = new NestedExercise<{ topic: string }>(this.host);
  /** The one topic that the learner asked for, if any. */
  @tracked private only: string | undefined;
  /** The keys of the exercises drawn, latest last. */
  #shown: string[] = [];

  view(lessons: readonly Standing[], progress: Progress): unknown {
    const { say, language } = this;
    const name = (topic: string): string => say.topics[topic as keyof typeof say.topics] ?? topic;
    const drills = drillsOf(lessons);
    const weak = weaknesses(progress, drills);
    const draw = (only: string | undefined): void => {
      this.only = only;
      void this.#draw(drills, only ?? drawn(weak, ({ wrong }) => wrong * wrong)?.topic);
    };
    const begun = lessons.some((lesson) => lesson.solved > 0);
    const puzzles = sum(Object.values(progress.puzzles));
    const current = this.exercise.shown;
    const topics = weak.map(
      ({ topic, wrong, tries }) => html`<button type="button" data-topic=${topic}
        class="option-card" aria-pressed=${topic === this.only} @click=${() => draw(topic)}
        >${name(topic)} <span class="muted">${say.wrongOf({ wrong, tries })}</span></button>`,
    );
    return html`<div class="card stack">
        <p class="label">${weak.length > 0 ? say.weakRules : begun ? say.noMistakes : say.nothingYet}</p>
        ${weak.length > 0 ? html`<div class="topics">${topics}</div>` : nothing}
        <div class="row">${buttonView(current ? say.anotherExercise : say.practise, () => draw(undefined), current ? "draw" : "draw primary")}
          ${linkButton(say.puzzlesSolved(puzzles), pageLink("puzzles/", language), "quiet push")}
        </div>
      </div>
      <div ?hidden=${!current && !this.exercise.fault} @okey-next=${() => draw(this.only)}>
        <p class="muted practising" tabindex="-1" data-topic=${current?.topic ?? nothing}
          >${current && say.practising(name(current.topic))}</p>
        ${this.exercise.view(say.nextExercise)}</div>`;
  }

  async #draw(drills: readonly Drill[], topic: string | undefined): Promise<void> {
    const allShown = suitable(drills, topic).every(({ key }) => this.#shown.includes(key));
    const theme = themeOf(topic);
    // Where a topic's exercises have all been shown, puzzles go on from there.
    if (allShown && topic && theme) {
      const [level, seed] = [levelOf(progressStore().value, theme), randomSeed(PUZZLE_SEEDS)];
      const wanted = this.exercise.latest.renew();
      const puzzle = await this.host.ask({ op: "puzzle", theme, level, seed }, wanted);
      if (puzzle?.ok) await this.#show(topic, { ...puzzle.exercise });
      return;
    }
    const drill = drawDrill(drills, topic, this.#shown);
    this.#shown.push(drill.key);
    // A star in a lesson that was never opened would make it count as begun.
    const manner = { variants: true, drill: drill.key, "save-as": drill.taught ? drill.key : true };
    await this.#show(drill.topic, { ...drill.fields, ...manner });
  }

  async #show(topic: string, fields: Values): Promise<void> {
    if (!(await this.exercise.show(fields, { topic }))) return;
    await this.host.focusOn(".practising", { preventScroll: true });
    this.exercise.shown?.element.scrollIntoView({ block: "nearest" });
  }
}
