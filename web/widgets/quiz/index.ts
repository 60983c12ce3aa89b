// <okey-quiz>: drills, a final test or the placement test, all on fresh positions.
import { html } from "lit";
import { state } from "lit/decorators/state.js";
import { FIELDS } from "#widgets/quiz";
import { define, OkeyWidget, Problem } from "../../element/widget.ts";
import { progressStore } from "../../progress/progress.ts";
import { troubleView } from "../../storage/views.ts";
import { Drill } from "./drill.ts";
import quizCss from "./quiz.css";
import { Test } from "./test.ts";

export class OkeyQuiz extends OkeyWidget {
  @state() private quiz: Drill | Test | undefined;

  protected load(): void {
    this.quiz = this.field("kind") === "drill" ? new Drill(this) : new Test(this);
    if (this.quiz.skills.length === 0) throw new Problem(this.words.badList("skills"));
  }

  protected override relabel(): void {}

  protected view(): unknown {
    return html`${this.quiz?.view()}${troubleView(progressStore().trouble, this.language)}`;
  }
}

define(OkeyQuiz, "quiz", FIELDS, [quizCss]);
