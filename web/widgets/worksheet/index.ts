// <okey-worksheet>: fresh puzzles on chosen topics, to print, with their answers and a link.

import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import puzzleStrings from "#strings/puzzle";
import strings from "#strings/worksheet";
import { FIELDS } from "#widgets/worksheet";
import { PUZZLE_SEEDS, randomSeed } from "../../base/numbers.ts";
import { alertView, buttonView, checkboxView, choiceView, verdictView } from "../../base/views.ts";
import { LinkCopier } from "../../element/link-copier.ts";
import { define, OkeyWidget } from "../../element/widget.ts";
import { Address } from "../../links/address.ts";
import { pageLink } from "../../links/link.ts";
import { answersView, puzzlesView } from "./paper.ts";
import {
  allTopics,
  COUNTS,
  dealPuzzle,
  linkedSheet,
  linkOf,
  type Puzzle,
  requestsOf,
  type Sheet,
} from "./sheet.ts";
import worksheetCss from "./worksheet.css";

export class OkeyWorksheet extends OkeyWidget {
  private readonly say = this.translated(strings);
  @state() private sheet: Sheet = {
    topics: ["is-meld", "open", "exchange"],
    level: 1,
    count: 2,
    seed: randomSeed(PUZZLE_SEEDS),
  };
  /** As far as they have come. */
  @state() private puzzles: Puzzle[] = [];
  @state() private fault: string | undefined;
  /** The browser's own Print gives both. */
  @state() private printing: "puzzles" | "answers" | undefined;
  readonly #address = new Address(this, () => void this.load(), "always");
  readonly #copier = new LinkCopier(this);

  protected async load(): Promise<void> {
    const { link } = this.#address;
    const sheet = link ? link.fields && linkedSheet(link.fields, this.language) : this.sheet;
    if (sheet) return this.#deal(sheet);
    this.latest.renew();
    this.puzzles = [];
    this.fault = link?.fault === "newerLink" ? this.words.newerLink : this.say.damagedLink;
  }

  async #deal(sheet: Sheet): Promise<void> {
    const wanted = this.latest.renew();
    this.sheet = sheet;
    this.puzzles = [];
    this.fault = undefined;
    if (sheet.topics.length === 0) this.#address.show(undefined);
    for (const request of requestsOf(sheet, this.language)) {
      const puzzle = await dealPuzzle(this, request, wanted);
      if (typeof puzzle === "string") this.fault = puzzle;
      if (typeof puzzle !== "object") return;
      this.sheet = { ...sheet, version: puzzle.version };
      if (this.puzzles.length === 0) this.#address.show(linkOf(this.sheet));
      this.puzzles = [...this.puzzles, puzzle];
    }
  }

  #change(change: Partial<Sheet>): void {
    void this.busyWith(this.#deal({ ...this.sheet, version: undefined, ...change }));
  }

  #toggle(topic: string): void {
    const { topics } = this.sheet;
    const isChosen = (each: string): boolean => topics.includes(each) !== (each === topic);
    this.#change({ topics: allTopics(this.language).filter(isChosen) });
  }

  async #print(part: "puzzles" | "answers"): Promise<void> {
    this.printing = part;
    await this.updateComplete;
    addEventListener("afterprint", () => (this.printing = undefined), { once: true });
    print();
  }

  #topicsView(legend: string, names: Record<string, string>, after: unknown = nothing): unknown {
    return html`<fieldset><legend class="label">${legend}</legend>
      ${Object.entries(names).map(([topic, name]) =>
        checkboxView(name, this.sheet.topics.includes(topic), () => this.#toggle(topic), topic),
      )}${after}</fieldset>`;
  }

  protected view(): unknown {
    const { language, sheet, puzzles, fault } = this;
    const [say, puzzleWords] = [this.say, puzzleStrings[language]];
    const all = sheet.topics.length * sheet.count;
    const isReady = all > 0 && puzzles.length === all;
    const link = pageLink("worksheets/", language, linkOf(sheet));
    const levels = puzzleWords.levels.map((name, index) => [index + 1, name] as const);
    const counts = COUNTS.map((count) => [count, count] as const);
    const levelView = choiceView(puzzleWords.level, levels, sheet.level, (level) =>
      this.#change({ level }),
    );
    const status = all ? say.dealt({ done: puzzles.length, all }) : say.noTopic;
    return html`<div class="stack form">
        <div class="topics">${this.#topicsView(say.basics, say.skills)}
          ${this.#topicsView(say.puzzles, puzzleWords.themes, levelView)}</div>
        <div class="row"><span class="label">${say.count}</span>
          ${choiceView(say.count, counts, sheet.count, (count) => this.#change({ count }))}</div>
        <div class="row">
          ${buttonView(say.printPuzzles, () => this.#print("puzzles"), "primary", isReady)}
          ${buttonView(say.printAnswers, () => this.#print("answers"), "", isReady)}
          ${buttonView(say.fresh, () => this.#change({ seed: randomSeed(PUZZLE_SEEDS) }))}
          ${puzzles.length > 0 ? this.#copier.view(link, puzzleWords) : nothing}</div>
        ${fault ? alertView(fault) : isReady ? nothing : verdictView(status)}
      </div>
      ${puzzles.length > 0 && this.printing !== "answers" ? puzzlesView(puzzles, sheet.seed, language) : nothing}
      ${isReady && this.printing !== "puzzles" ? answersView(puzzles, sheet.seed, link, language) : nothing}`;
  }
}

define(OkeyWorksheet, "worksheet", FIELDS, [worksheetCss]);
