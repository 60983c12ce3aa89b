// Fines, bonuses and the other figures that only some deals or some tables have.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { GivenExtra } from "#ops";
import { buttonView } from "../../base/views.ts";
import { isFilled, withFines, withPlayer } from "./draft.ts";
import type { Entry, SheetHost } from "./entry.ts";
import { type Deal, type Draft, SEATS } from "./sheet.ts";

const FINES = ["discards", "failed_openings", "exchanged_okeys", "others"] as const;

/** One tap fines a player. The button shows how many fines they have in this deal. */
export function fineButton(host: SheetHost, deal: Deal, seat: number, fine: () => void): unknown {
  const { fine: points, asks = [] } = host.scores ?? {};
  if (!points) return nothing;
  const kinds = FINES.filter((kind) => kind === "others" || asks.includes(kind));
  const count = kinds.reduce((n, kind) => n + (Number(deal.players?.[seat].fines?.[kind]) || 0), 0);
  return html`<button type="button" class="fine" dir="ltr" @click=${fine}
    aria-label=${host.text.fine({ name: host.names[seat], points, times: count })}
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

/** A number for each player, or none. */
function figuresView(
  entry: Entry,
  field: string,
  label: string,
  [least, most]: number[],
  read: (seat: number) => number | undefined,
  write: (draft: Draft, seat: number, figure?: number) => Draft,
): TemplateResult {
  const cellView = (name: string, seat: number): TemplateResult => {
    const usual = Array.from({ length: most - least + 1 }, (_, at) => least + at);
    const options = [...new Set([undefined, ...usual, read(seat)])].map(
      (figure) => [figure, figure ?? "–"] as const,
    );
    return html`<label><bdi>${name}</bdi>${selectView(
      entry,
      `players.${seat}.${field}`,
      `${label}: ${name}`,
      options,
      read(seat),
      (figure) => entry.change((draft) => write(draft, seat, figure)),
    )}</label>`;
  };
  return html`<div class="figures"><p class="label">${label}</p>${entry.host.names.map(cellView)}</div>`;
}

/** What the table's own rules ask of every deal. */
export function houseQuestionsView(entry: Entry, { deal }: Draft): unknown {
  const ranges = { okeys: [0, 2], taken_discard: [1, 13] };
  return (["okeys", "taken_discard"] as const)
    .filter((field) => entry.asks.includes(field))
    .map((field) =>
      figuresView(
        entry,
        field,
        entry.text.questions[field],
        ranges[field],
        (seat) => deal.players?.[seat][field],
        (draft, seat, figure) => withPlayer(draft, seat, { [field]: figure }),
      ),
    );
}

function extraView(entry: Entry, extras: GivenExtra[], at: number): TemplateResult {
  const { names, text } = entry.host;
  const extra = extras[at];
  const set = (fields: Partial<GivenExtra>): void =>
    entry.set({ extras: extras.map((one) => (one === extra ? { ...one, ...fields } : one)) });
  const typed = ({ target }: Event): string => (target as HTMLInputElement).value;
  const people = SEATS.map((seat) => [seat + 1, names[seat]] as const);
  const kinds = (["fine", "bonus"] as const).map((kind) => [kind, text.extraKinds[kind]] as const);
  // Blank lines are not sent, so the engine counts only the others.
  const sent = extras.filter(isFilled).indexOf(extra);
  return html`<div class="extra" role="group" aria-label=${text.extraLine(at + 1)}>
    ${selectView(entry, `extras.${at}.player`, text.extraPlayer, people, extra.player, (player) => set({ player }))}
    ${selectView(entry, `extras.${at}.kind`, text.extraKind, kinds, extra.kind, (kind) => set({ kind }))}
    <input name="extras.${at}.points" inputmode="numeric" autocomplete="off" maxlength="20"
      aria-label=${text.points} placeholder=${text.points} .value=${live(String(extra.points ?? ""))}
      aria-invalid=${entry.complaint?.field === `extras.${sent}.points`}
      @input=${(event: Event) => set({ points: typed(event) })}>
    <input name="extras.${at}.why" class="reason" maxlength="60" autocomplete="off"
      aria-label=${text.why} placeholder=${text.why} .value=${live(extra.why ?? "")}
      @input=${(event: Event) => set({ why: typed(event) })}>
    ${buttonView(text.remove, () => entry.set({ extras: extras.filter((one) => one !== extra) }), "quiet")}
  </div>`;
}

export function finesView(entry: Entry, { deal }: Draft): TemplateResult {
  const { host, text, asks } = entry;
  const { extras = [] } = deal;
  const kinds = FINES.filter((kind) =>
    kind === "others" ? host.scores?.fine : asks.includes(kind),
  );
  const add = (): void => {
    entry.set({ extras: [...extras, { player: entry.seat + 1, kind: "fine", points: "" }] });
    void host.focusOn(`[name="extras.${extras.length}.points"]`);
  };
  return html`<div class="stack panel fines">
    ${extras.map((_, at) => extraView(entry, extras, at))}
    ${buttonView(text.addExtra, add)}
    ${kinds.map((kind) =>
      figuresView(
        entry,
        `fines.${kind}`,
        text.fines[kind],
        [1, 9],
        (seat) => deal.players?.[seat].fines?.[kind] || undefined,
        (draft, seat, count) => withFines(draft, seat, kind, count),
      ),
    )}</div>`;
}
