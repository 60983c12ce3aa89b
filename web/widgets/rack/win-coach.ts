// Help with a rack of the 14-tile game: hints, the best arrangement, and every discard ranked by the odds.

import { html, nothing } from "lit";
import type { RankedDiscard, WeighedChoice, WinReply } from "#ops";
import helpStrings from "#strings/help";
import type { Held, Rack } from "../../board/rack.ts";
import { tableView, tileButton } from "../../board/tiles.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import { isGood, percent } from "../../odds/odds.ts";
import type { Coach } from "./bench.ts";
import { Hints } from "./help.ts";
import { LabOdds } from "./odds.ts";

type Ranked = [exact: RankedDiscard, choice: WeighedChoice];

function discardOf({ moves }: WeighedChoice): string | undefined {
  const last = moves[moves.length - 1];
  return "tile" in last ? last.tile : undefined;
}

/** What the coach needs of the bench. */
interface CoachedBench {
  rack: Rack;
  readonly win: WinReply | undefined;
  study(): Promise<WinReply | undefined>;
  prospect(rack?: Rack): RankedDiscard | undefined;
  discard(tile: Held | undefined): Promise<void>;
}

export class WinCoach implements Coach {
  /** The reader's own arrangement and discard, while the answer stands in their place. */
  own: Rack | undefined;
  readonly #host: OkeyWidget;
  readonly #bench: CoachedBench;
  readonly #hints: Hints;
  readonly #odds: LabOdds;

  constructor(host: OkeyWidget, bench: CoachedBench) {
    this.#host = host;
    this.#bench = bench;
    this.#hints = new Hints(host);
    this.#odds = new LabOdds(host);
  }

  get answering(): boolean {
    return this.own !== undefined;
  }

  reset(): void {
    this.#restore();
    this.#hints.clear();
    this.#odds.reset();
  }

  weigh(): Promise<void> {
    return this.#odds.find({ top: undefined });
  }

  async hint(): Promise<void> {
    const win = await this.#bench.study();
    if (win) this.#hints.reveal(win.hints);
  }

  async toggle(): Promise<void> {
    if (this.own) return this.#restore();
    const bench = this.#bench;
    const win = await bench.study();
    await this.weigh();
    const [best] = this.#odds.choices;
    if (!win || !best || this.own) return;
    this.own = bench.rack;
    bench.rack = bench.rack.without([]).arranged([...best.groups, best.rest]);
    this.#host.announce(win.message);
    await this.#try(best);
  }

  #restore(): void {
    if (this.own) this.#bench.rack = this.own;
    this.#host.requestUpdate();
    this.own = undefined;
  }

  /** Of twins, the later one: the melds come first on the rack. */
  #try(choice: WeighedChoice): Promise<void> {
    const twins = this.#bench.rack
      .without([])
      .tiles.filter(({ code }) => code === discardOf(choice));
    return this.#bench.discard(this.#bench.win?.discards.length ? twins.pop() : undefined);
  }

  /** Each discard with the best choice that ends in it, best first. */
  get #ranked(): Ranked[] {
    const choices = this.#odds.choices;
    return choices.flatMap((choice, at) => {
      const exact = this.#bench.win?.discards.find(({ tile }) => tile === discardOf(choice));
      const isFirst = choices.findIndex((other) => discardOf(other) === exact?.tile) === at;
      return exact && isFirst ? [[exact, choice]] : [];
    });
  }

  view(): unknown {
    const bench = this.#bench;
    const { win } = bench;
    if (!win) return nothing;
    const { language } = this.#host;
    const ranked = this.#ranked;
    const [mine, shown] = [bench.prospect(this.own), bench.prospect()].map((prospect) =>
      ranked.find(([exact]) => exact === prospect),
    );
    const comparison = mine ? this.#comparisonView(mine, ranked[0]) : nothing;
    if (!this.own) return html`${comparison} ${this.#hints.view()}`;
    return html`${comparison}${this.#odds.view(shown?.[1], (choice) => this.#try(choice))}
      <div class="stack panel answer">
      ${win.melds.length > 0 ? html`<p class="label">${helpStrings[language].melds}</p>${tableView(win.melds, language)}` : nothing}
      ${ranked.length > 0 ? this.#rankingView(ranked, shown?.[0]) : nothing}</div>`;
  }

  #comparisonView([mine, choice]: Ranked, [best]: Ranked): unknown {
    const own = helpStrings[this.#host.language];
    const chip = (classes: string, name: string, { away, outs }: RankedDiscard): unknown =>
      html`<span class="chip ${classes}">${name} <b>${away ? own.distance({ away, count: outs }) : own.wins}</b></span>`;
    return html`<div class="stack comparison">
      <div class="row">${chip("best", own.bestDiscard, best)} ${chip("own", own.yourDiscard, mine)}</div>
      <p class=${isGood(choice) ? "reached" : "label"}>${isGood(choice) ? own.noneBetter : own.better}</p></div>`;
  }

  #rankingView(ranked: Ranked[], shown: RankedDiscard | undefined): unknown {
    const { language, words } = this.#host;
    const own = helpStrings[language];
    const most = Math.max(0.01, ...ranked.map(([, choice]) => choice.finish));
    return html`<table class="ranking" data-roving><caption class="label">${own.ranking}</caption>
      <tr>${[words.discard, own.away, own.outs, own.chance].map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${ranked.map(
        ([discard, choice]) => html`<tr class=${isGood(choice) ? "" : "further"}>
          <th scope="row">${tileButton(discard.tile, language, {
            pressed: discard === shown,
            classes: isGood(choice) ? "good" : "",
            note: choice.grade_label,
            click: () => void this.#try(choice),
          })}</th>
          <td>${discard.away || own.wins}</td><td>${discard.away ? discard.outs : nothing}</td>
          <td><span class="bar" .style=${`width:${(55 * choice.finish) / most}%`}></span> ${percent(choice.finish, language)}</td></tr>`,
      )}</table>`;
  }
}
