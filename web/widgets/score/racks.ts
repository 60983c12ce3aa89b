// The four racks of a deal of 101, and the keypad that fills them. No answer moves a key.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { buttonView, typed } from "../../base/views.ts";
import { inlineView } from "../../board/tiles.ts";
import { fined, hasRack, OPENINGS, openingOf, openingsOf, rackField, withPlayer } from "./draft.ts";
import type { Entry } from "./entry.ts";
import { fineButton } from "./fines.ts";
import { type Draft, SEATS } from "./sheet.ts";

const ERASE = "⌫";
const PLUS = "+";

/** What a key does to the text of a sum. The engine does the adding. */
function afterKey(text: string, key: string): string {
  const isOpen = /\+\s*$/.test(text) || !text.trim();
  if (key === ERASE) return text.replace(/(\s*\+\s*|.)$/u, "");
  if (key === PLUS) return isOpen ? text : `${text} + `;
  return text + key;
}

/** A figure as a term of its own, which the next digit cannot run into. */
function withTerm(text: string, term: number): string {
  return `${afterKey(text, PLUS)}${term} + `;
}

export function racksView(entry: Entry, draft: Draft): TemplateResult {
  return html`<div class="racks">${SEATS.map((seat) => playerView(entry, draft, seat))}</div>
    ${openingsView(entry, draft)} ${keypadView(entry, draft)}`;
}

function playerView(entry: Entry, draft: Draft, seat: number): TemplateResult {
  const { host, say, asks } = entry;
  const { deal } = draft;
  const field = rackField(seat);
  const reading = hasRack(deal, seat, asks) ? entry.readings[field] : undefined;
  const { tiles, sum } = reading?.ok ? reading : { tiles: undefined, sum: undefined };
  const select = (): number => (entry.seat = seat);
  const placeholder = entry.isSpared(seat) ? say.notCounted : say.rackShort;
  const box = hasRack(deal, seat, asks)
    ? boxView(entry, field, say.rack, entry.byKeyboard ? say.rackExample : placeholder)
    : buttonView(deal.finisher === seat + 1 ? say.finished : say.openings.none, select, "no-rack");
  return html`<div class="player" role="group" aria-label=${host.names[seat]}
    aria-current=${seat === entry.seat}>
    <button type="button" class="name" @click=${select}><bdi>${host.names[seat]}</bdi>
      ${openingOf(deal, seat, asks) === "pairs" ? html`<small>${say.openings.pairs}</small>` : nothing}</button>
    <span class="box" @focusin=${select}>${box}
      <output dir="ltr">${sum && `${sum}` !== draft.typed[field] ? `= ${sum}` : nothing}</output></span>
    ${fineButton(host, deal, seat, () => entry.change((old) => fined(old, seat)))}
    ${tiles ? html`<p class="as-read">${inlineView(tiles, host.language)}</p>` : nothing}
  </div>`;
}

export function boxView(
  entry: Entry,
  field: string,
  label: string,
  example: string,
): TemplateResult {
  const byKeypad = field !== "indicator" && !entry.byKeyboard;
  return html`<input name=${field} .value=${live(entry.draft?.typed[field] ?? "")} aria-label=${label}
    placeholder=${example} inputmode=${byKeypad ? "none" : "text"} autocomplete="off"
    maxlength="500" autocapitalize="off" spellcheck="false" aria-describedby="outcome"
    aria-invalid=${entry.complaint?.field === field}
    @input=${typed((text) => entry.type(field, text))}
    @keydown=${({ key }: KeyboardEvent) => key === "Enter" && entry.submit()}>`;
}

function openingsView(entry: Entry, { deal }: Draft): TemplateResult {
  const { host, say, seat, asks } = entry;
  const choose = (opened: (typeof OPENINGS)[number]): void => {
    entry.change((draft) => withPlayer(draft, seat, { opened }));
    if (opened === "none") entry.selectAfter(seat);
  };
  return html`<div class="choice openings" role="group" aria-label=${say.opened(host.names[seat])}
    >${OPENINGS.map(
      (opened) => html`<button type="button" @click=${() => choose(opened)}
        aria-pressed=${opened === openingOf(deal, seat, asks)}
        ?disabled=${!openingsOf(deal, seat, asks).includes(opened)}>${say.openings[opened]}</button>`,
    )}</div>`;
}

function keypadView(entry: Entry, draft: Draft): TemplateResult {
  const { host, say, seat } = entry;
  const field = rackField(seat);
  const isOff = !hasRack(draft.deal, seat, entry.asks);
  const box = async (): Promise<HTMLElement | null> => {
    await host.updateComplete;
    return host.root.querySelector(`[name="${field}"]`);
  };
  const write = async (change: (sum: string) => string): Promise<void> => {
    entry.type(field, change(entry.draft?.typed[field] ?? ""));
    (await box())?.scrollTo({ left: 1e6 });
  };
  const key = (sign: string, label?: string): TemplateResult =>
    html`<button type="button" data-repeats aria-label=${label ?? nothing} ?disabled=${isOff}
      @click=${() => write((sum) => afterKey(sum, sign))}>${sign}</button>`;
  const digits = (row: string): TemplateResult[] => [...row].map((digit) => key(digit));
  const swapKeyboards = async (): Promise<void> => {
    entry.byKeyboard = !entry.byKeyboard;
    const input = await box();
    // A phone looks at `inputmode` only as a box gains the focus.
    input?.blur();
    input?.focus();
  };
  const okey = host.scores?.okey_cost ?? 0;
  return html`<div class="keypad" role="group" aria-label=${say.keypad(host.names[seat])} dir="ltr">
    ${digits("123")}${key(ERASE, say.erase)}
    <button type="button" class="word" aria-pressed=${entry.byKeyboard} ?disabled=${isOff}
      @click=${swapKeyboards}>${say.typeTiles}</button>
    ${digits("456")}${key(PLUS, say.plus)}
    <button type="button" class="word" ?disabled=${isOff}
      @click=${() => write((sum) => withTerm(sum, okey))}>${say.okey}</button>
    ${digits("7890")}
    ${buttonView(say.next, () => entry.selectAfter(seat), "word next")}
  </div>`;
}
