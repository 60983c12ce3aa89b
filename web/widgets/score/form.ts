// The form for one deal, on one screen. It offers the fields that the engine says these rules have.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { buttonView, choiceView, toggleView } from "../../base/views.ts";
import { inlineView } from "../../board/tiles.ts";
import { readingsView } from "../../entering/readings.ts";
import { openingOf, WAYS, withPlayer } from "./draft.ts";
import type { Entry } from "./entry.ts";
import { finesView, houseQuestionsView } from "./fines.ts";
import { boxView, racksView } from "./racks.ts";
import { type Deal, type Draft, SEATS } from "./sheet.ts";

/** A choice among the players. With `nobody`, that is a choice too. */
export function whoView(
  label: string,
  names: string[],
  chosen: number | undefined,
  choose: (player: number | undefined) => void,
  nobody?: string,
): TemplateResult {
  const people = [...names, ...(nobody ? [nobody] : [])].map(
    (name, seat) => [seat in SEATS ? seat + 1 : undefined, html`<bdi>${name}</bdi>`] as const,
  );
  return html`<div class="who">${choiceView(label, people, chosen, choose)}</div>`;
}

function waysView(entry: Entry, { deal }: Draft): unknown {
  const { say, asks } = entry;
  const wayView = (name: keyof typeof say.ways, isOn: boolean, flip: () => void): unknown =>
    html`<label class=${deal.finisher ? "" : "off"}><input type="checkbox" name=${name} ?disabled=${!deal.finisher} @change=${flip}
      .checked=${live(isOn && Boolean(deal.finisher))}>${say.ways[name]}</label>`;
  const ways = WAYS.filter((way) => asks.includes(way)).map((way) =>
    wayView(way, Boolean(deal[way]), () => entry.set({ [way]: !deal[way] })),
  );
  if (asks.includes("players")) {
    const seat = (deal.finisher || 1) - 1;
    const hasPairs = openingOf(deal, seat, asks) === "pairs";
    const flip = (draft: Draft): Draft =>
      withPlayer(draft, seat, { opened: hasPairs ? "melds" : "pairs" });
    ways.push(wayView("with_pairs", hasPairs, () => entry.change(flip)));
  }
  return ways.length > 0 ? html`<div class="ways">${ways}</div>` : nothing;
}

function indicatorView(entry: Entry, draft: Draft): unknown {
  const { say, words, language } = entry.host;
  if (entry.asks.includes("indicator_colour")) {
    const choose = (colour?: string): void => entry.set({ indicator_colour: colour } as Deal);
    return html`<p class="label">${say.indicatorColour}</p><div class="who">
      ${choiceView(say.indicatorColour, Object.entries(words.colours), draft.deal.indicator_colour, choose)}</div>`;
  }
  if (!entry.asks.includes("players") || !("indicator" in draft.typed)) return nothing;
  const reading = entry.readings.indicator;
  return html`<p class="row"><span class="label">${words.indicator}</span>
    ${boxView(entry, "indicator", words.indicator, say.indicatorExample)}
    ${reading?.ok ? inlineView(reading.tiles ?? [], language) : nothing}</p>`;
}

export function formView(entry: Entry, draft: Draft): TemplateResult {
  const { host, asks, complaint } = entry;
  const { say, names, sheet } = host;
  const { deal } = draft;
  const at = sheet.deals.findIndex(({ id }) => id === deal.id);
  const label = say.deal(at < 0 ? sheet.deals.length + 1 : at + 1);
  const finish = (finisher?: number): void => {
    entry.set({ finisher });
    entry.selectAfter((finisher ?? 0) - 1);
  };
  const toggleFines = (): void => {
    entry.showsFines = !entry.showsFines;
    if (entry.showsFines) void host.focusOn(".fines > button");
  };
  const mean = (reading: string): void => {
    const field = complaint?.field ?? "";
    entry.type(field, reading);
    void host.focusOn(`[name="${field}"]`);
  };
  const shown = html`<p class="label">${say.whoShowed}</p>
    ${whoView(say.whoShowed, names, deal.shown, (player) => entry.set({ shown: player }), say.nobody)}`;
  return html`<section class="entry stack panel" tabindex="-1" aria-label=${label}>
    <p class="row label">${say.whoFinished}<span class="muted push">${label}</span></p>
    ${whoView(say.whoFinished, names, deal.finisher, finish, say.nobody)}
    ${waysView(entry, draft)}
    ${asks.includes("shown") ? shown : nothing}
    ${asks.includes("players") ? racksView(entry, draft) : nothing}
    ${indicatorView(entry, draft)} ${houseQuestionsView(entry, draft)}
    <div class="row finishing"><button type="button" class="primary" ?disabled=${!host.scores}
        @click=${() => entry.submit()}>${say.save}</button>
      ${toggleView(say.moreFines, entry.showsFines, toggleFines)}
      ${buttonView(at < 0 ? say.back : host.words.cancel, () => entry.close(), "quiet")}</div>
    <p id="outcome" class=${complaint ? "error" : "muted"}>${complaint?.message ?? entry.preview}</p>
    ${readingsView(say.rack, complaint?.readings ?? [], host.language, mean)}
    ${entry.showsFines ? finesView(entry, draft) : nothing}
  </section>`;
}
