// The lab's hints, its answer and its grade for the reader's own play: all one reply of `odds`.

import { html, nothing } from "lit";
import type { OddsReply, OpenReply, WeighedChoice } from "#ops";
import strings from "#strings/help";
import { tableView, tileButton } from "../../board/tiles.ts";
import { Part, tracked } from "../../element/part.ts";
import { reveal } from "../../element/scrolling.ts";
import { Search } from "../../element/search.ts";
import type { Reply, Request } from "../../engine/protocol.ts";
import { among, arrangementView } from "../../odds/arrangement.ts";
import { Deepening } from "../../odds/deepening.ts";
import { choicesView, costText, isGood, oddsStyles, percent, reasonView } from "../../odds/odds.ts";
import { discardOf, type Lab } from "./bench.ts";
import { positionOf } from "./position.ts";

const SHOWN = 3;

export class Coach extends Part<Lab> {
  private readonly say = this.host.translated(strings);
  /** The choice that is on the board in place of the reader's own play. */
  @tracked chosen: WeighedChoice | undefined;
  /** The reply, the moves that it is about, and how many hints the reader has asked for. */
  @tracked private weighed: { after: string; reply: Reply<OddsReply>; hints: number } | undefined;
  @tracked private opening: OpenReply | undefined;
  readonly #search = new Search(this.host);
  readonly #deepening = new Deepening(this.host);

  constructor(host: Lab) {
    super(host);
    host.addStyles([oddsStyles]);
  }

  hostUpdate(): void {
    if (!this.#current) this.#deepening.reset();
  }

  reset(): void {
    this.#search.cancel();
    this.choose(undefined);
    this.weighed = this.opening = undefined;
  }

  get #current(): Coach["weighed"] {
    const after = JSON.stringify(this.host.bench.played);
    return this.weighed?.after === after ? this.weighed : undefined;
  }

  /** The one place where the lab asks for advice. */
  async weigh(): Promise<Coach["weighed"]> {
    if (this.#current) return this.#current;
    const { played } = this.host.bench;
    const top = this.host.preset === "101" ? SHOWN : undefined;
    const position = { ...positionOf(this.host), op: "odds", top } as const;
    let request: Request<"odds"> = { ...position, played: played[0] && played };
    let reply = await this.#search.run(request);
    // The board lets a player move who has yet to draw. The advice is then on the draw.
    if (reply?.ok === false && played[0]) {
      request = position;
      reply = await this.#search.run(request);
    }
    if (reply) this.weighed = { after: JSON.stringify(played), reply, hints: 0 };
    if (reply?.ok) void this.#deepen(request, reply);
    return this.#current;
  }

  /** The choice on the board plays on undisturbed, if the deeper reply still has it. */
  async #deepen(request: Request<"odds">, first: OddsReply): Promise<void> {
    const deeper = await this.#deepening.run<"odds">(request, first);
    if (!deeper || !this.weighed) return;
    this.weighed = { ...this.weighed, reply: { ...deeper, ok: true } };
    if (!this.chosen) return;
    this.chosen = among(deeper.choices, this.chosen);
    if (!this.chosen) this.choose(deeper.choices[0]);
  }

  async hint(): Promise<void> {
    const weighed = await this.weigh();
    if (!weighed?.reply.ok) return;
    this.weighed = { ...weighed, hints: weighed.hints + 1 };
    this.host.announce(weighed.reply.hints[weighed.hints] ?? this.say.noMoreHints);
    reveal(this.host, ".hints");
  }

  async answer(): Promise<void> {
    const reply = (await this.weigh())?.reply;
    if (!reply?.ok || this.chosen) return;
    this.choose(reply.choices[0]);
    const { rack, table, opened, last_opening, seen } = positionOf(this.host);
    if (opened !== "none") return;
    const opening = await this.host.ask({ op: "open", rack, table, last_opening, seen });
    if (opening?.ok) this.opening = opening;
  }

  choose(choice: WeighedChoice | undefined): void {
    this.chosen = choice;
    this.host.bench.show(choice);
    if (choice) this.host.announce(choice.message);
  }

  view(): unknown {
    if (!this.#current) return this.#search.view();
    const { reply, hints } = this.#current;
    if (!reply.ok) return html`<p class="error" role="alert">${reply.error.message}</p>`;
    if (reply.choices.length === 0) return html`<p class="error">${reply.message}</p>`;
    const help = this.chosen ? this.#answerView(reply) : this.#hintsView(reply, hints);
    return [this.#deepening.view(), this.#gradeView(reply), help];
  }

  #hintsView({ hints, choices }: OddsReply, count: number): unknown {
    if (count === 0) return nothing;
    return html`<div class="hints">
      <ol>${hints.slice(0, count).map((hint) => html`<li>${hint}</li>`)}</ol>
      ${count >= hints.length ? this.#arrangementView(choices[0]) : nothing}
      ${count > hints.length ? html`<p class="muted">${this.say.noMoreHints}</p>` : nothing}</div>`;
  }

  /** In the 14-tile game, the board itself stands as the chosen answer means it. */
  #arrangementView(choice: WeighedChoice | undefined): unknown {
    const { preset, language } = this.host;
    return choice && preset === "101" ? arrangementView(choice, language) : nothing;
  }

  /** The fault names a better choice, so it waits for the answer. */
  #gradeView({ played, choices }: OddsReply): unknown {
    const { bench, language, preset } = this.host;
    const own =
      preset === "101" ? played : choices.find((each) => discardOf(each) === bench.thrown);
    if (!own || !bench.thrown) return nothing;
    return html`<p class="comparison" data-grade=${own.grade}>
      <span class="chip">${this.say.yours} <b class="grade">${own.grade_label}</b></span>
      ${costText(own, language)} ${this.chosen ? played?.fault : nothing}</p>`;
  }

  #answerView({ choices, unit, caveats }: OddsReply): unknown {
    const { language } = this;
    const choose = this.choose.bind(this);
    const comparison = { choices: choices.slice(0, SHOWN), unit, chosen: this.chosen, choose };
    return html`<div class="stack panel answer"><p class="label">${this.say.odds}</p>
      ${choicesView(comparison, language)} ${reasonView(comparison, language, this.#arrangementView(this.chosen))}
      <p class="muted">${caveats.join(" ")}</p></div>
      ${this.opening ? this.#openingView(this.opening) : this.#rankingView(choices)}`;
  }

  #openingView({ message, points, melds, pairs, needed }: OpenReply): unknown {
    const { language } = this;
    const way = (name: string, count: number, least: number, groups: string[][]): unknown =>
      html`<p class="row"><span class="label">${name}</span>
        <b class="chip ${count >= least ? "reached" : ""}" dir="ltr">${count}/${least}</b></p>
        ${groups.length > 0 ? tableView(groups, language) : nothing}`;
    return html`<div class="stack panel answer"><p>${message}</p>
      ${way(this.say.mostPoints, points, needed.points, melds)}
      ${way(this.say.mostPairs, pairs.length, needed.pairs, pairs)}</div>`;
  }

  /** In the 14-tile game, what each discard leaves, in the order of the odds. */
  #rankingView(choices: WeighedChoice[]): unknown {
    const { bench, language, words } = this.host;
    const most = Math.max(0.01, ...choices.map(({ finish }) => finish));
    const tiles = choices.map(discardOf);
    const rows = choices.flatMap((choice, at) => {
      const left = bench.discards?.find(({ tile }) => tile === tiles[at]);
      if (!left || tiles.indexOf(left.tile) < at) return [];
      return html`<tr class=${isGood(choice) ? "" : "further"}>
        <th scope="row">${tileButton(left.tile, language, {
          pressed: choice === this.chosen,
          classes: isGood(choice) ? "good" : "",
          note: choice.grade_label,
          click: () => this.choose(choice),
        })}</th>
        <td>${left.away || this.say.wins}</td><td>${left.away ? left.outs : nothing}</td>
        <td><span class="bar" .style=${`width:${(55 * choice.finish) / most}%`}></span> ${percent(choice.finish, language)}</td></tr>`;
    });
    if (rows.length === 0) return nothing;
    return html`<div class="panel answer"><table class="ranking" data-roving>
      <caption class="label">${this.say.ranking}</caption>
      <tr>${[words.discard, this.say.away, this.say.outs, this.say.chance].map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${rows}</table></div>`;
  }
}
