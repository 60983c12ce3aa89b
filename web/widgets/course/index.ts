// <okey-course>: the course map, the end of a lesson, "continue", practice and the progress file.

import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import strings from "#strings/course";
import { FIELDS } from "#widgets/course";
import { define, OkeyWidget, Problem } from "../../element/widget.ts";
import { lessonNoteView } from "../../house/lesson-note.ts";
import { realTilesView } from "../../house/real-tiles.ts";
import { TableRules } from "../../house/table-rules.ts";
import { progressStore } from "../../progress/progress.ts";
import { starStyles } from "../../progress/stars.ts";
import { troubleView } from "../../storage/views.ts";
import courseCss from "./course.css";
import { lessonEndView } from "./lesson-end.ts";
import { isLesson, type Lesson, nextLesson, standingOf } from "./outline.ts";
import { Practice } from "./practice.ts";
import { ProgressFile } from "./progress-file.ts";
import { continueView, mapView } from "./views.ts";

export class OkeyCourse extends OkeyWidget {
  readonly #file = new ProgressFile(this);
  readonly #practice = new Practice(this);
  readonly #table = new TableRules(this);
  @state() private lessons: Lesson[] = [];

  get #view(): string {
    return this.getAttribute("view") ?? "map";
  }

  protected load(): void {
    this.lessons = this.list<Lesson>("lessons");
    const needsLessons = !["file", "real-tiles"].includes(this.#view);
    if (needsLessons && !(this.lessons.length > 0 && this.lessons.every(isLesson))) {
      throw new Problem(strings[this.language].noLessons);
    }
    this.interactive = this.#view === "practice";
  }

  protected view(): unknown {
    const { language } = this;
    const progress = progressStore().value;
    const lessons = this.lessons.map((lesson) => standingOf(lesson, progress));
    const trouble = troubleView(progressStore().trouble, language);
    if (this.#view === "file") return this.#file.view();
    if (this.#view === "real-tiles") return realTilesView(this);
    if (this.#view === "practice") return this.#practice.view(lessons, progress);
    if (this.#view === "lesson") {
      const { rules, switches = [] } = lessons[0];
      const note = rules && lessonNoteView(this.#table, rules, switches);
      return html`${lessonEndView(lessons, language)}${note}${trouble}`;
    }
    // A newcomer has nothing to continue: the page itself offers the ways in.
    const isBegun =
      progress.last !== "" || lessons.some(({ solved, known }) => solved > 0 || known);
    const next = isBegun ? nextLesson(lessons, progress) : undefined;
    if (this.#view !== "continue") return mapView(lessons, next, language);
    this.hidden = !isBegun && !progressStore().trouble;
    return html`${isBegun ? continueView(lessons, next, language) : nothing}${trouble}`;
  }
}

define(OkeyCourse, "course", FIELDS, [starStyles, courseCss]);
