// <okey-puzzle>: today's puzzle, or endless ones by theme and level, each with a link.

import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import { live } from "lit/directives/live.js";
import type { PuzzleReply, PuzzleRequest } from "#ops";
import strings from "#strings/puzzle";
import { FIELDS } from "#widgets/puzzle";
import { PUZZLE_SEEDS, randomSeed } from "../../base/numbers.ts";
import { alertView, choiceView, typed } from "../../base/views.ts";
import { LinkCopier } from "../../element/link-copier.ts";
import { define, OkeyWidget } from "../../element/widget.ts";
import { realTilesView } from "../../house/real-tiles.ts";
import { Address } from "../../links/address.ts";
import { asFields, type Fields, numeric, pageLink, writeLink } from "../../links/link.ts";
import { rungAfter, suitedPuzzle, themesLearned } from "../../progress/ladder.ts";
import { keepBest, progressStore, rungReached } from "../../progress/progress.ts";
import { starStyles, starsView } from "../../progress/stars.ts";
import { NestedExercise } from "../exercise/nested.ts";
import { dayName, daysAgo, streak } from "./days.ts";
import puzzleCss from "./puzzle.css";

/** What names a puzzle, in a link and in a request. */
type Name = Partial<Record<"level" | "seed" | "version", string | number>> &
  Pick<PuzzleRequest, "theme" | "date">;

type Shown = PuzzleReply & { date: string | undefined };

function keyOf({ theme, level, seed, version }: PuzzleReply): string {
  return [theme, level, seed, version].join("/");
}

export class OkeyPuzzle extends OkeyWidget {
  private readonly say = this.translated(strings);
  readonly #puzzle = new NestedExercise<Shown>(this);
  /** Whether the next puzzle is chosen to suit the learner, who has asked for no kind. */
  @state() private adapts = true;
  /** The reader's choice of kind, which shows before its puzzle has come. */
  @state() private chosen: { theme: string; level: number } | undefined;
  /** The end of the address that the puzzle came from. */
  #hash = "";
  /** Only the first outcome of a puzzle moves the learner's level. */
  #weighed: Shown | undefined;
  readonly #copier = new LinkCopier(this);

  readonly #address = new Address(this, () => this.#follow());

  #follow(): void {
    // The name of a heading leaves the puzzle as it is.
    const isPuzzle = !location.hash || this.#address.link;
    if (isPuzzle && location.hash !== this.#hash) void this.load();
  }

  protected async load(): Promise<void> {
    const { link } = this.#address;
    this.#hash = link ? location.hash : "";
    this.chosen = undefined;
    this.adapts = !link && !this.field("puzzle-theme");
    if (!link) {
      // A plain `theme` is every widget's light or dark.
      const names = ["puzzle-theme", "level", "seed", "date", "version"];
      const [theme, level, seed, date, version] = names.map((name) => this.field(name));
      if (theme)
        await this.#open({ theme, level, seed: seed ?? randomSeed(PUZZLE_SEEDS), version });
      else await this.#open({ date: date ?? daysAgo(0), version });
    } else if (link.fault) this.#puzzle.clear(this.words[link.fault]);
    // The version comes last, so a link that was cut short cannot pass for another puzzle's.
    else if (link.fields.version) await this.#open(link.fields);
    else this.#puzzle.clear(this.words.damagedLink);
  }

  protected override relabel(): void {}

  async #open({ theme, date, ...rest }: Name): Promise<boolean> {
    const [level, seed, version] = [rest.level, rest.seed, rest.version].map(numeric);
    const request = { op: "puzzle", theme, level, seed, date, version } as const;
    const reply = await this.ask(request, this.#puzzle.latest.renew());
    if (reply?.ok === false) this.#puzzle.clear(reply.error.message);
    if (!reply?.ok) return false;
    const fields = {
      ...reply.exercise,
      "real-tiles": this.getAttribute("real-tiles"),
      // The verdict on a wrong discard names the right one.
      variants: reply.theme === "discard",
    };
    if (!(await this.#puzzle.show(fields, { ...reply, date }))) return false;
    this.chosen = { theme: reply.theme, level: reply.level };
    return true;
  }

  get #link(): Fields {
    const { date, theme, level, seed, version } = this.#puzzle.shown ?? {};
    return asFields(date ? { date, version } : { theme, level, seed, version });
  }

  /** Opens a puzzle that the reader asked for. */
  async #choose(name: Name): Promise<void> {
    if (!(await this.#open(name))) return;
    // Today's puzzle is the page's own address, so that a bookmark keeps up with the days.
    const hash = name.date ? "" : `#${writeLink(this.#link)}`;
    if (hash !== this.#hash) this.#address.show(name.date ? undefined : this.#link, true);
    this.#hash = hash;
    this.announce(this.#caption);
    this.emit("puzzle", this.#link);
  }

  #another(change: { theme?: string; level?: number } = {}): Promise<void> {
    this.adapts &&= Object.keys(change).length === 0;
    const suited = suitedPuzzle(progressStore().value);
    this.chosen = this.adapts ? suited : { ...suited, ...this.chosen, ...change };
    return this.#choose({ ...this.chosen, seed: randomSeed(PUZZLE_SEEDS) });
  }

  #adapt(): void {
    if (this.adapts && this.#puzzle.shown && !this.#puzzle.shown.date) return;
    this.adapts = true;
    void this.#another();
  }

  #today(): void {
    const date = daysAgo(0);
    this.adapts = true;
    if (this.#puzzle.shown?.date !== date) void this.#choose({ date });
  }

  async #next(): Promise<void> {
    await this.#another();
    await this.focusOn(".caption", { preventScroll: true });
    this.#puzzle.shown?.element.scrollIntoView({ block: "nearest" });
  }

  #isCounted(shown: Shown): boolean {
    const { counted, daily } = progressStore().value;
    return counted.includes(keyOf(shown)) || !!daily[shown.date ?? ""];
  }

  #weigh(stars: number): void {
    const { shown } = this.#puzzle;
    if (!shown || shown === this.#weighed || this.#isCounted(shown)) return;
    this.#weighed = shown;
    const rung = rungAfter(progressStore().value, shown.theme, shown.level, stars);
    progressStore().update(rungReached(shown.theme, rung));
  }

  #solved({ detail }: CustomEvent<{ stars: number }>): void {
    const { shown } = this.#puzzle;
    if (!shown) return;
    const { date, theme, level } = shown;
    this.#weigh(detail.stars);
    const kind = `${theme}/${level}`;
    const puzzles = { [kind]: (progressStore().value.puzzles[kind] ?? 0) + 1 };
    if (!this.#isCounted(shown)) keepBest({ puzzles, counted: [keyOf(shown)] });
    if (date) keepBest({ daily: { [date]: detail.stars } });
  }

  get #caption(): string {
    const { date, seed = 0 } = this.#puzzle.shown ?? {};
    return date ? this.say.dailyOf(dayName(date, this.language)) : this.say.number(seed);
  }

  protected view(): unknown {
    const { shown, fault } = this.#puzzle;
    shown?.element.toggleAttribute("no-embed", this.flag("no-embed"));
    const exercise = this.#puzzle.view(this.say.nextPuzzle, this.say.dealing);
    if (fault) return [this.#choiceView(), alertView(`${fault} ${this.say.chooseAnother}`)];
    return [this.#choiceView(), shown ? this.#puzzleView(shown, exercise) : exercise];
  }

  #choiceView(): unknown {
    const { say } = this;
    const { daily } = progressStore().value;
    const today = daysAgo(0);
    const days = streak(daily);
    const { theme = "", level } = this.chosen ?? {};
    const levels = say.levels.map((name, index) => [index + 1, name] as const);
    const pick = typed((theme) => this.#another({ theme }));
    return html`<div class="card row">
      <div class="row daily">
        <button type="button" class="today option-card" aria-pressed=${this.#puzzle.shown?.date === today}
          @click=${this.#today}
          >${say.daily} ${starsView(daily[today] ?? 0, this.language)}</button>
        <button type="button" class="suited option-card" @click=${this.#adapt}
          aria-pressed=${this.adapts && !!this.#puzzle.shown && !this.#puzzle.shown.date}>${say.suited}</button>
        ${days > 0 ? html`<span class="muted streak">${say.streak(days)}</span>` : nothing}
      </div>
      <div class="row kind">
        <select aria-label=${say.theme} @change=${pick}>
          <option hidden disabled .selected=${live(!theme)}>${say.theme}</option>
          ${Object.entries(say.themes).map(
            ([key, name]) =>
              html`<option value=${key} .selected=${live(key === theme)}>${name}</option>`,
          )}
        </select>
        ${choiceView(say.level, levels, level, (to) => to === level || this.#another({ level: to }))}
      </div></div>`;
  }

  #puzzleView({ theme, level, date }: Shown, exercise: unknown): unknown {
    const address = pageLink("puzzles/", this.language, this.#link);
    const solved = progressStore().value.puzzles[`${theme}/${level}`] ?? 0;
    const tally = html`<span class="muted push tally">${this.say.solvedOfKind(solved)}</span>`;
    const learned = themesLearned(progressStore().value);
    const isAhead = date && learned.length > 0 && !learned.includes(theme);
    return html`<p class="muted caption" tabindex="-1">${this.#caption}</p>
      ${isAhead ? html`<p class="ahead">${this.say.ahead(this.say.suited)}</p>` : nothing}
      <div @okey-solved=${this.#solved} @okey-solution=${() => this.#weigh(0)} @okey-next=${this.#next}
        >${exercise}</div>
      <div class="row">
        <button type="button" class="skip" @click=${this.#next}>${this.say.another}</button>
        ${this.#copier.view(address, this.say, "", solved ? tally : nothing)}
      </div>
      ${realTilesView(this)}`;
  }
}

define(OkeyPuzzle, "puzzle", FIELDS, [starStyles, puzzleCss]);
