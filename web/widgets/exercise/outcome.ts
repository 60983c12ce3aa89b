// What an exercise says once it is solved, missed or shown, and the ways on from there.
import { html, nothing } from "lit";
import { signed } from "../../base/language.ts";
import { buttonView, verdictView } from "../../base/views.ts";
import type { AnswerForm, ExerciseHost } from "./answer-form.ts";
import type { Judgement } from "./protocol.ts";
import { drawsView } from "./scene.ts";

export interface Ways {
  retry(): unknown;
  next(): unknown;
  showSolution(): unknown;
}

/** The answer in words, where no tiles show it. */
function stated({ say, posed: { answer } }: ExerciseHost): string {
  if (typeof answer === "number") return say.answerIs(signed(answer));
  if (typeof answer === "boolean") return say.answerIs(answer ? say.yes : say.no);
  return String(answer) ? "" : say.answerIs(say.none);
}

export function solutionWords(host: ExerciseHost): string[] {
  return [stated(host) || host.say.solution, ...(host.posed.explanation ?? [])];
}

function wordsView([first, ...rest]: string[], tone: "win" | "bad" | "plain"): unknown {
  const more = rest.map((each) => html`<p>${each}</p>`);
  return verdictView(html`<p class="label">${first}</p>${more}`, tone);
}

/** A miss on a board is only explained, since its solution takes time to play. */
function missView(host: ExerciseHost, form: AnswerForm, why: string[]): unknown {
  const { say, posed } = host;
  if (form.onBoard) return wordsView([say.notQuite, ...why], "bad");
  if (posed.kind === "yes-no") return wordsView([`${say.notQuite} ${stated(host)}`, ...why], "bad");
  return [wordsView([say.notQuite, ...why], "bad"), wordsView(solutionWords(host), "plain")];
}

function buttonsView(host: ExerciseHost, form: AnswerForm, ways: Ways): unknown[] {
  const { say, attempt } = host;
  const { phase } = attempt;
  const next = (look: string): unknown =>
    host.hasAttribute("next") || host.hasAttribute("save-as")
      ? buttonView(host.getAttribute("next") || say.next, ways.next, `next ${look}`)
      : nothing;
  const retry = (label: string, look: string): unknown =>
    buttonView(label, ways.retry, `again ${look}`);
  if (host.flag("one-try")) {
    const canWatch = phase === "missed" && form.onBoard;
    const watch = buttonView(say.showSolution, ways.showSolution, "quiet push help");
    return [next("primary"), canWatch ? watch : nothing];
  }
  if (phase === "solved") {
    const again = attempt.followedGlow ? retry(say.onYourOwn, "") : retry(say.again, "quiet push");
    return [next("primary"), again];
  }
  const look = phase === "watching" && form.playback ? "" : "primary";
  return [retry(phase === "missed" ? say.tryAgain : say.yourTurn, look), next("quiet push")];
}

export function outcomeView(
  host: ExerciseHost,
  form: AnswerForm,
  last: Judgement | undefined,
  ways: Ways,
): unknown {
  const { say, attempt } = host;
  const { explanation = [], draws } = last ?? {};
  const praise = attempt.followedGlow ? say.followed : say.solved[attempt.stars - 1];
  let words: unknown;
  if (attempt.phase === "missed") words = missView(host, form, explanation);
  else if (attempt.phase === "solved")
    words = wordsView([`${praise} ${stated(host)}`, ...explanation], "win");
  else words = form.playback?.() ?? wordsView(solutionWords(host), "plain");
  return html`${words}${drawsView(host, attempt.phase === "watching" ? host.posed.draws : draws)}
    <div class="row actions">${buttonsView(host, form, ways)}</div>`;
}
