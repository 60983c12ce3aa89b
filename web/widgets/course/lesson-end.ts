// The end of a lesson: what was earned, and one next thing.
import { html, nothing } from "lit";
import strings from "#strings/course";
import type { Language } from "../../base/language.ts";
import { linkButton } from "../../base/views.ts";
import { pageLink } from "../../links/link.ts";
import { starCountView, starsView } from "../../progress/stars.ts";
import { type Standing, starsOf } from "./outline.ts";

function isSkipped(name: string): boolean {
  return !!document.getElementById(name)?.closest(".step.known");
}

export function lessonEndView(lessons: readonly Standing[], language: Language): unknown {
  const say = strings[language];
  const [lesson, next] = lessons;
  const { stars, exercises, solved, complete } = lesson;
  const unsolved = !complete && exercises.find((name, index) => !stars[index] && !isSkipped(name));
  const [path, label] =
    lesson.onward ?? (next ? [`${next.page}/`, say.nextLesson(next.title)] : ["play/", say.play]);
  return html`<div class="stack ending">
    <div class="stack summary ${complete ? "complete" : ""}">
      <p class="title">${complete ? say.lessonDone : say.solvedOf({ done: solved, all: stars.length })}</p>
      ${starCountView(...starsOf([lesson]), language)}
    </div>
    <ol class="row exercises">${exercises.map(
      (name, index) => html`<li><a href="#${name}"><span class="unseen">${say.exercise}</span>
        ${index + 1} ${starsView(stars[index], language)}</a></li>`,
    )}</ol>
    ${unsolved ? linkButton(solved > 0 ? say.finishLesson : say.firstExercise, `#${unsolved}`, "primary onward") : nothing}
    ${linkButton(label, pageLink(path, language), unsolved ? "quiet" : "primary onward")}</div>`;
}
