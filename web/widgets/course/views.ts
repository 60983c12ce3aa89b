// The course map and the "continue" card.
import { html, nothing, type TemplateResult } from "lit";
import strings from "#strings/course";
import type { Language } from "../../base/language.ts";
import { sum } from "../../base/numbers.ts";
import { linkButton } from "../../base/views.ts";
import { pageLink } from "../../links/link.ts";
import { starCountView } from "../../progress/stars.ts";
import { type Standing, starsOf } from "./outline.ts";

/** A lesson that is under way opens after its furthest star, or else at one that was missed. */
function resumeLink({ page, exercises, stars, solved }: Standing, language: Language): string {
  const ahead = exercises[stars.findLastIndex(Boolean) + 1];
  const unsolved = solved > 0 && (ahead ?? exercises[stars.indexOf(0)]);
  return pageLink(`${page}/${unsolved ? `#${unsolved}` : ""}`, language);
}

function barView(lessons: readonly Standing[]): TemplateResult {
  const total = sum(lessons.map((lesson) => lesson.stars.length));
  const share = sum(lessons.map((lesson) => lesson.solved)) / Math.max(total, 1);
  return html`<span class="bar"><span .style=${`width:${share * 100}%`}></span></span>`;
}

/** Stars that are still to be earned are not counted out to someone who has none. */
function earnedView(lessons: readonly Standing[], language: Language): unknown {
  const [earned, most] = starsOf(lessons);
  return earned > 0 ? html`${barView(lessons)} ${starCountView(earned, most, language)}` : nothing;
}

/** The next lesson, and how far its track has come. */
export function continueView(
  lessons: readonly Standing[],
  next: Standing | undefined,
  language: Language,
): TemplateResult {
  const say = strings[language];
  const track = lessons.filter((lesson) => !next || lesson.track === next.track);
  const done = track.filter((lesson) => lesson.complete).length;
  const beyond = html`<div class="row">${linkButton(say.play, pageLink("play/", language), "primary")}
    ${linkButton(say.puzzles, pageLink("puzzles/", language))}</div>`;
  return html`<div class="stack continue">
    <div class="row">
      <div class="grow">
        <p class="muted">${next?.track ?? say.allDone}</p>
        <p class="title">${next?.title ?? say.readyToPlay}</p>
      </div>
      ${next ? linkButton(say.resume, resumeLink(next, language), "primary go") : beyond}
    </div>
    <div class="row"><span class="muted">${say.lessonsDone({ done, all: track.length })}</span>
      ${earnedView(track, language)}</div>
  </div>`;
}

/** Each track is folded, but for the one at hand. */
export function mapView(
  lessons: readonly Standing[],
  next: Standing | undefined,
  language: Language,
): TemplateResult[] {
  const say = strings[language];
  const timeView = (timed: readonly Standing[]): TemplateResult =>
    html`<span class="muted time">${say.minutes(sum(timed.map(({ minutes = 0 }) => minutes)))}</span>`;
  const card = (lesson: Standing, index: number): TemplateResult =>
    html`<li><a class="lesson ${lesson.complete ? "complete" : ""}" data-page=${lesson.page}
      href=${resumeLink(lesson, language)} aria-current=${lesson === next ? "step" : nothing}>
      <span class="okey-tile badge" aria-hidden="true">${lesson.complete ? "✓" : index + 1}</span>
      <span class="grow"><b>${lesson.title}</b> <span class="muted">${lesson.description}</span>
        <span class="row">${timeView([lesson])} ${earnedView([lesson], language)}</span>
        <span class="unseen">${say.solvedOf({ done: lesson.solved, all: lesson.stars.length })}</span>
      </span></a></li>`;
  return [...new Set(lessons.map((lesson) => lesson.track))].map((track) => {
    const own = lessons.filter((lesson) => lesson.track === track);
    return html`<details class="track" ?open=${track === next?.track}>
      <summary><h2>${track}</h2><span class="row">${timeView(own)}
        ${own[0].known ? html`<span class="chip">✓ ${say.known}</span>` : nothing}
        ${earnedView(own, language)}</span></summary>
      <ol class="lessons">${own.map(card)}</ol></details>`;
  });
}
