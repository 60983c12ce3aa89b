// <okey-puzzle>: today's puzzle, or endless ones by theme and level, each with a link.

import { html, nothing, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import type { PuzzleReply, PuzzleRequest } from "#ops";
import strings from "#strings/puzzle";
import { FIELDS } from "#widgets/puzzle";
import { copyToClipboard } from "../../base/clipboard.ts";
import { PUZZLE_SEEDS, randomSeed } from "../../base/seed.ts";
import { isDark } from "../../base/surroundings.ts";
import { alertView, choiceView } from "../../base/views.ts";
import { OkeyWidget } from "../../element/widget.ts";
import { RealTiles } from "../../house/real-tiles.ts";
import { Address } from "../../links/address.ts";
import { asFields, type Fields, numeric, pageLink, writeLink } from "../../links/link.ts";
import { rungAfter, suitedPuzzle, themesLearned } from "../../progress/ladder.ts";
import { dailySolved, progressStore, puzzleSolved, rungReached } from "../../progress/progress.ts";
import { starStyles, starsView } from "../../progress/stars.ts";
import { Watcher } from "../../progress/watcher.ts";
import { exerciseElement, withTheme } from "../exercise/nested.ts";
import { dayName, daysAgo, streak } from "./days.ts";
import puzzleCss from "./puzzle.css";

/** What names a puzzle, in a link and in a request. */
type Name = Partial<Record<"level" | "seed" | "version", string | number>> &
  Pick<PuzzleRequest, "theme" | "date">;

interface Shown extends PuzzleReply {
  date: string | undefined;
  element: HTMLElement;
  /** Only the first outcome moves the learner's level. */
  weighed?: boolean;
}

function keyOf({ theme, level, seed, version }: PuzzleReply): string {
  return [theme, level, seed, version].join("/");
}

class OkeyPuzzle extends OkeyWidget {
  static override fields = FIELDS;
  static override styles = [OkeyWidget.styles, starStyles, unsafeCSS(puzzleCss)];

  readonly #progress = new Watcher(this);
  readonly #realTiles = new RealTiles(this);
  #shown: Shown | undefined;
  /** Whether the next puzzle is chosen to suit the learner, who has asked for no kind. */
  #adapts = true;
  /** The reader's choice of kind, which shows before its puzzle has come. */
  #chosen: { theme: string; level: number } | undefined;
  /** The end of the address that the puzzle came from. */
  #hash = "";
  #fault: string | undefined;
  #sharing: "copied" | "shown" | undefined;

  readonly #address = new Address(
    this,
    () => this.flag("sync-url"),
    () => this.#follow(),
  );

  #follow(): void {
    // The name of a heading leaves the puzzle as it is.
    const isPuzzle = !location.hash || this.#address.link;
    if (isPuzzle && location.hash !== this.#hash) void this.load();
  }

  protected async load(): Promise<void> {
    const { link } = this.#address;
    this.#hash = link ? location.hash : "";
    this.#chosen = undefined;
    this.#fault = undefined;
    this.#adapts = !link && !this.field("puzzle-theme");
    if (!link) {
      // A plain `theme` is every widget's light or dark.
      const names = ["puzzle-theme", "level", "seed", "date", "version"];
      const [theme, level, seed, date, version] = names.map((name) => this.field(name));
      if (theme)
        await this.#open({ theme, level, seed: seed ?? randomSeed(PUZZLE_SEEDS), version });
      else await this.#open({ date: date ?? daysAgo(0), version });
    } else if ("fault" in link) this.#fail(this.words[link.fault]);
    // The version comes last, so a link that was cut short cannot pass for another puzzle's.
    else if (link.fields.version) await this.#open(link.fields);
    else this.#fail(this.words.damagedLink);
  }

  protected override relabel(): void {}

  #fail(message: string): void {
    this.forget("puzzle");
    this.#shown = undefined;
    this.#fault = message;
    this.requestUpdate();
  }

  async #open({ theme, date, ...rest }: Name): Promise<boolean> {
    const [level, seed, version] = [rest.level, rest.seed, rest.version].map(numeric);
    const reply = await this.ask({ op: "puzzle", theme, level, seed, date, version });
    if (reply?.ok === false) this.#fail(reply.error.message);
    if (!reply?.ok) return false;
    const fields = {
      ...reply.exercise,
      "save-as": true,
      "no-embed": this.flag("no-embed"),
      "real-tiles": this.getAttribute("real-tiles"),
      // The verdict on a wrong discard names the right one.
      variants: reply.theme === "discard",
    };
    const element = await this.busyWith(exerciseElement(fields));
    if (!element) this.#fail(this.words.notLoaded);
    if (!element) return false;
    this.#shown = { ...reply, date, element };
    this.#chosen = { theme: reply.theme, level: reply.level };
    this.#fault = this.#sharing = undefined;
    return true;
  }

  get #link(): Fields {
    const { date, theme, level, seed, version } = this.#shown ?? {};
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
    this.#adapts &&= Object.keys(change).length === 0;
    const suited = suitedPuzzle(this.#progress.value);
    this.#chosen = this.#adapts ? suited : { ...suited, ...this.#chosen, ...change };
    return this.#choose({ ...this.#chosen, seed: randomSeed(PUZZLE_SEEDS) });
  }

  #adapt(): void {
    if (this.#adapts && this.#shown && !this.#shown.date) return;
    this.#adapts = true;
    void this.#another();
  }

  #today(): void {
    const date = daysAgo(0);
    this.#adapts = true;
    if (this.#shown?.date !== date) void this.#choose({ date });
  }

  async #next(): Promise<void> {
    await this.#another();
    await this.focusOn(".caption", { preventScroll: true });
    this.#shown?.element.scrollIntoView({ block: "nearest" });
  }

  #isCounted(shown: Shown): boolean {
    const { counted, daily } = this.#progress.value;
    return counted.includes(keyOf(shown)) || !!daily[shown.date ?? ""];
  }

  #weigh(stars: number): void {
    const shown = this.#shown;
    if (!shown || shown.weighed || this.#isCounted(shown)) return;
    shown.weighed = true;
    const rung = rungAfter(this.#progress.value, shown.theme, shown.level, stars);
    progressStore().update(rungReached(shown.theme, rung));
  }

  #solved({ detail }: CustomEvent<{ stars: number }>): void {
    const shown = this.#shown;
    if (!shown) return;
    const { date, theme, level } = shown;
    this.#weigh(detail.stars);
    if (!this.#isCounted(shown))
      progressStore().update(puzzleSolved(`${theme}/${level}`, keyOf(shown)));
    if (date) progressStore().update(dailySolved(date, detail.stars));
  }

  async #share(address: string): Promise<void> {
    this.#sharing = (await copyToClipboard(address)) ? "copied" : "shown";
    this.announce(strings[this.language].sharing[this.#sharing]);
    await this.updateComplete;
    this.root.querySelector("input")?.select();
  }

  get #caption(): string {
    const say = strings[this.language];
    const { date, seed = 0 } = this.#shown ?? {};
    return date ? say.dailyOf(dayName(date, this.language)) : say.number(seed);
  }

  protected view(): unknown {
    const say = strings[this.language];
    const shown = this.#shown;
    const waiting = this.#fault
      ? alertView(`${this.#fault} ${say.chooseAnother}`)
      : html`<div class="okey-felt dealing"><bdi>${say.dealing}</bdi></div>`;
    return html`${this.#choiceView()}${shown ? this.#puzzleView(shown) : waiting}`;
  }

  #choiceView(): unknown {
    const say = strings[this.language];
    const { daily } = this.#progress.value;
    const today = daysAgo(0);
    const days = streak(daily);
    const { theme = "", level } = this.#chosen ?? {};
    const levels = say.levels.map((name, index) => [index + 1, name] as const);
    const pick = ({ target }: Event): void =>
      void this.#another({ theme: (target as HTMLSelectElement).value });
    return html`<div class="card row">
      <div class="row daily">
        <button type="button" class="today option-card" aria-pressed=${this.#shown?.date === today}
          @click=${this.#today}
          >${say.daily} ${starsView(daily[today] ?? 0, this.language)}</button>
        <button type="button" class="suited option-card" @click=${this.#adapt}
          aria-pressed=${this.#adapts && !!this.#shown && !this.#shown.date}>${say.suited}</button>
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

  #puzzleView({ element, theme, level, date }: Shown): unknown {
    const say = strings[this.language];
    const address = pageLink("puzzles/", this.language, this.#link);
    const solved = this.#progress.value.puzzles[`${theme}/${level}`];
    const learned = themesLearned(this.#progress.value);
    const isAhead = date && learned.length > 0 && !learned.includes(theme);
    return html`<p class="muted caption" tabindex="-1">${this.#caption}</p>
      ${isAhead ? html`<p class="ahead">${say.ahead(say.suited)}</p>` : nothing}
      <div @okey-solved=${this.#solved} @okey-solution=${() => this.#weigh(0)} @okey-next=${this.#next}
        >${withTheme(element, isDark(this), say.nextPuzzle)}</div>
      <div class="row">
        <button type="button" class="skip" @click=${this.#next}>${say.another}</button>
        <button type="button" class="share" data-link=${address} @click=${() => this.#share(address)}
          >${this.#sharing === "copied" ? say.sharing.copied : say.copyLink}</button>
        ${solved ? html`<span class="muted push tally">${say.solvedOfKind(solved)}</span>` : nothing}
      </div>
      ${
        this.#sharing === "shown"
          ? html`<input readonly dir="ltr" aria-label=${say.sharing.shown} .value=${address}>`
          : nothing
      }
      ${this.#realTiles.view()}`;
  }
}

customElements.define("okey-puzzle", OkeyPuzzle);
