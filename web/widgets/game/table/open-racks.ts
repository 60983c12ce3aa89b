// A replay with all four racks face up, and the coach's word on each move. Fetched on first use.

import { html, nothing, unsafeCSS } from "lit";
import type { GamePosition, OpenRacksReply } from "#ops";
import strings from "#strings/open-racks";
import { groupedRackView } from "../../../board/grouped.ts";
import type { Viewer } from "../../../board/tiles.ts";
import { Part, tracked } from "../../../element/part.ts";
import { lessonView } from "../../../odds/odds.ts";
import { emblemView } from "../emblems.ts";
import type { GameHost } from "../host.ts";
import type { Match } from "./match.ts";
import openRacksCss from "./styles/open-racks.css";

const STYLES = [unsafeCSS(openRacksCss)];
const MS_TO_READ_A_LETTER = 45;
/** The coach holds up the engine, so it is not asked about a move that the reader hurries past. */
const DWELL_MS = 300;

export class OpenRacks extends Part<GameHost> {
  private readonly say = this.host.translated(strings);
  @tracked private shown: (OpenRacksReply & { position: GamePosition }) | undefined;
  /** How long the comment takes to read. One that the last move also had takes no time. */
  readingMs = 0;
  #lastRead = "";

  constructor(
    private readonly match: Match,
    private readonly record: string,
  ) {
    super(match.host);
    this.host.addStyles(STYLES);
  }

  get isReady(): boolean {
    return this.shown !== undefined;
  }

  /** Asks for the position on show: its racks first, as they come at once. Gives any refusal. */
  async follow(): Promise<string | undefined> {
    const { host, record } = this;
    const { position } = this.match;
    const { deal, at } = position;
    const playing = host.saves.value?.record;
    const wanted = this.latest.renew();
    for (const coach of [false, true]) {
      if (coach) await host.busyWith(new Promise((resolve) => setTimeout(resolve, DWELL_MS)));
      if (position !== this.match.position) return undefined;
      const reply = await host.ask({ op: "open-racks", record, deal, at, playing, coach }, wanted);
      if (!reply || position !== this.match.position) return undefined;
      this.shown = reply.ok ? { ...reply, position } : undefined;
      if (!reply.ok) return reply.error.message;
    }
    const message = this.shown?.comment?.message ?? "";
    this.readingMs = message === this.#lastRead ? 0 : message.length * MS_TO_READ_A_LETTER;
    if (this.readingMs) host.announce(`${position.event?.message} ${message}`);
    this.#lastRead = message;
    return undefined;
  }

  view(viewer: Viewer): unknown {
    const { seats, event } = this.match.position;
    const racks = this.shown?.racks.map(({ groups, arrived }, index) => {
      const { name } = seats[index];
      return html`<div class="open-rack ${event?.seat === index + 1 ? "moved" : ""}"
        .style=${`grid-area:rack${index + 1}`}><p>${emblemView(index + 1)}${name}</p>
        ${groupedRackView(groups, viewer, name, arrived)}</div>`;
    });
    return html`<div class="open-racks" tabindex="0" role="group" aria-label=${this.say.racks}
      >${racks}</div>${this.#commentView()}`;
  }

  #commentView(): unknown {
    const { position } = this.match;
    const { event, result } = position;
    const comment = this.shown?.position === position ? this.shown.comment : undefined;
    const { grade, grade_label } = comment ?? {};
    const coachView = html`<p class="comment" data-grade=${grade ?? nothing}>
      <span class="muted">${this.say.coach}</span> ${grade ? html`<b class="grade">${grade_label}</b>` : nothing}
      ${comment?.message ?? this.say.thinking} ${lessonView(comment?.lesson, this.language)}</p>`;
    return html`<div class="message commentary" tabindex="0" role="group" aria-label=${this.say.commentary}>
      <p class="now"><b>${event?.message ?? this.say.dealt} ${result?.message}</b></p>
      ${event ? coachView : html`<p>${this.say.about}</p>`}</div>`;
  }
}
