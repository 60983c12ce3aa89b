// Fines, bonuses and the other figures that only some deals or some tables have.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { GivenExtra } from "#ops";
import { buttonView, typed } from "../../base/views.ts";
import { isFilled, withFines, withPlayer } from "./draft.ts";
import type { Entry, SheetHost } from "./entry.ts";
import { type Deal, type Draft, SEATS } from "./sheet.ts";

const FINES = ["discards", "failed_openings", "exchanged_okeys", "others"] as const;
/** What a house rule may ask of each player, with the least and the most that it can be. */
const QUESTIONS = { okeys: [0, 2], taken_discard: [1, 13] };

type Figure = (typeof FINES)[number] | keyof typeof QUESTIONS;

function finesOf({ scores }: SheetHost): (typeof FINES)[number][] {
  return FINES.filter((kind) => (kind === "others" ? scores?.fine : scores?.asks.includes(kind)));
}

/** One tap fines a player. The button shows how many fines they have in this deal. */
export function fineButton(host: SheetHost, deal: Deal, seat: number, fine: () => void): unknown {
  const points = host.scores?.fine;
  if (!points) return nothing;
  const kinds = finesOf(host);
  const count = kinds.reduce((n, kind) => n + (Number(deal.players?.[seat].fines?.[kind]) || 0), 0);
  return html`<button type="button" class="fine" dir="ltr" @click=${fine}
    aria-label=${host.say.fine({ name: host.names[seat], points, times: count })}
    >+${points}${count ? html`<small>×${count}</small>` : nothing}</button>`;
}

function selectView<T>(
  entry: Entry,
  field: string,
  label: string,
  options: (readonly [T, unknown])[],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  return html`<select name=${field} aria-label=${label} aria-invalid=${entry.complaint?.field === field}
    @change=${({ target }: Event) => choose(options[(target as HTMLSelectElement).selectedIndex][0])}
    >${options.map(([value, name]) => html`<option .selected=${live(value === chosen)}>${name}</option>`)}</select>`;
}

/** A number for each player, or none: how many fines of a kind, or what a house rule asks. */
function figuresView(entry: Entry, { deal }: Draft, field: Figure, label: string): TemplateResult {
  const isFine = field !== "okeys" && field !== "taken_discard";
  const [least, most] = isFine ? [1, 9] : QUESTIONS[field];
  const usual = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  const cellView = (name: string, seat: number): TemplateResult => {
    const player = deal.players?.[seat];
    const given = isFine ? player?.fines?.[field] || undefined : player?.[field];
    const options = [...new Set([undefined, ...usual, given])].map((n) => [n, n ?? "–"] as const);
    const choose = (figure?: number): void =>
      entry.change((old) =>
        isFine ? withFines(old, seat, field, figure) : withPlayer(old, seat, { [field]: figure }),
      );
    const path = `players.${seat}.${isFine ? "fines." : ""}${field}`;
    return html`<label><bdi>${name}</bdi
      >${selectView(entry, path, `${label}: ${name}`, options, given, choose)}</label>`;
  };
  return html`<div class="figures"><p class="label">${label}</p>${entry.host.names.map(cellView)}</div>`;
}

/** What the table's own rules ask of every deal. */
export function houseQuestionsView(entry: Entry, draft: Draft): unknown {
  return (["okeys", "taken_discard"] as const)
    .filter((field) => entry.asks.includes(field))
    .map((field) => figuresView(entry, draft, field, entry.say.questions[field]));
}

function extraView(entry: Entry, extras: GivenExtra[], at: number): TemplateResult {
  const { names, say } = entry.host;
  const extra = extras[at];
  const set = (fields: Partial<GivenExtra>): void =>
    entry.set({ extras: extras.map((one) => (one === extra ? { ...one, ...fields } : one)) });
  const people = SEATS.map((seat) => [seat + 1, names[seat]] as const);
  const kinds = (["fine", "bonus"] as const).map((kind) => [kind, say.extraKinds[kind]] as const);
  // Blank lines are not sent, so the engine counts only the others.
  const sent = extras.filter(isFilled).indexOf(extra);
  return html`<div class="extra" role="group" aria-label=${say.extraLine(at + 1)}>
    ${selectView(entry, `extras.${at}.player`, say.extraPlayer, people, extra.player, (player) => set({ player }))}
    ${selectView(entry, `extras.${at}.kind`, say.extraKind, kinds, extra.kind, (kind) => set({ kind }))}
    <input name="extras.${at}.points" inputmode="numeric" autocomplete="off" maxlength="20"
      aria-label=${say.points} placeholder=${say.points} .value=${live(String(extra.points ?? ""))}
      aria-invalid=${entry.complaint?.field === `extras.${sent}.points`}
      @input=${typed((points) => set({ points }))}>
    <input name="extras.${at}.why" class="reason" maxlength="60" autocomplete="off"
      aria-label=${say.why} placeholder=${say.why} .value=${live(extra.why ?? "")}
      @input=${typed((why) => set({ why }))}>
    ${buttonView(say.remove, () => entry.set({ extras: extras.filter((one) => one !== extra) }), "quiet")}
  </div>`;
}

export function finesView(entry: Entry, draft: Draft): TemplateResult {
  const { host, say } = entry;
  const { extras = [] } = draft.deal;
  const add = (): void => {
    entry.set({ extras: [...extras, { player: entry.seat + 1, kind: "fine", points: "" }] });
    void host.focusOn(`[name="extras.${extras.length}.points"]`);
  };
  return html`<div class="stack panel fines">
    ${extras.map((_, at) => extraView(entry, extras, at))}
    ${buttonView(say.addExtra, add)}
    ${finesOf(host).map((kind) => figuresView(entry, draft, kind, say.fines[kind]))}</div>`;
}
