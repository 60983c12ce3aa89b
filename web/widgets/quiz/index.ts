// <okey-quiz>: drills, a final test or the placement test, all on fresh positions.
import { html, unsafeCSS } from "lit";
import strings, { type QuizStrings } from "#strings/quiz";
import { FIELDS } from "#widgets/quiz";
import { OkeyWidget, Problem } from "../../element/widget.ts";
import { type Progress, progressStore } from "../../progress/progress.ts";
import { Watcher } from "../../progress/watcher.ts";
import { troubleView } from "../../storage/views.ts";
import { Drill } from "./drill.ts";
import type { QuizHost } from "./question.ts";
import quizCss from "./quiz.css";
import { Test } from "./test.ts";

class OkeyQuiz extends OkeyWidget implements QuizHost {
  static override fields = FIELDS;
  static override styles = [OkeyWidget.styles, unsafeCSS(quizCss)];

  skills: string[] = [];
  titles: Record<string, string> = {};
  readonly #progress = new Watcher(this);
  #quiz: Drill | Test | undefined;

  get say(): QuizStrings {
    return strings[this.language];
  }

  get progress(): Progress {
    return this.#progress.value;
  }

  protected load(): void {
    const [kind = "test", pass] = [this.field("kind"), this.field("pass")];
    this.skills = this.list<string>("skills");
    this.titles = this.field("lessons") ?? {};
    if (this.skills.length === 0) throw new Problem(this.words.badList("skills"));
    const name = this.field("save-as") ?? kind;
    this.#quiz =
      kind === "drill" ? new Drill(this) : new Test(this, name, pass ? +pass : undefined);
  }

  protected override relabel(): void {}

  protected view(): unknown {
    return html`${this.#quiz?.view()}${troubleView(progressStore().trouble, this.language)}`;
  }
}

customElements.define("okey-quiz", OkeyQuiz);
