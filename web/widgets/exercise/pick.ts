import { html, nothing } from "lit";
import { rackView, tileButton } from "../../board/tiles.ts";
import { OneStep } from "./one-step.ts";
import { feltView, heldView, isPickedBesideRack } from "./scene.ts";

/** Each tile is picked by itself, by its place among the choices. The engine hears of twins once. */
export class Pick extends OneStep {
  #picked = new Set<number>();
  #refused = new Set<string>();

  /** A discard from an unsorted rack is made on a board, where the rack can be sorted first. */
  get #isOnBoard(): boolean {
    const { held, posed, attempt, guiding } = this.host;
    return !!held && !!posed.single && attempt.phase === "trying" && !guiding;
  }

  override view(): unknown {
    const { host } = this;
    const { choices = [] } = host.posed;
    const draw = (code: string, at: number): unknown => this.#tileView(code, at);
    const besideRack = isPickedBesideRack(host.posed);
    if (this.#isOnBoard) {
      return html`${feltView(host)}${host.held?.view((code) => this.#toggle(choices.indexOf(code)))}`;
    }
    if (!besideRack) return html`${feltView(host)}${rackView(choices, host.language, draw)}`;
    return html`<div class="okey-felt"><span class="pile"><bdi id="choices">${host.say.choices}</bdi>
      <span class="okey-meld offered" role="group" aria-labelledby="choices" data-roving
      >${choices.map(draw)}</span></span></div>${heldView(host)}`;
  }

  override controls(): unknown {
    const { say, posed } = this.host;
    if (this.#isOnBoard) return nothing;
    if (posed.single) return html`<span class="muted how">${say.howToPickOne}</span>`;
    const picks = [...this.#picked];
    const check = (): void => {
      if (picks.length > 0) void this.#check(picks);
      else this.host.announce(say.howToPick);
    };
    return html`<span class="muted how whole">${say.howToPick}</span>
      <button type="button" class="primary check" aria-disabled=${picks.length === 0}
        @click=${check}>${say.check}</button>
      ${
        picks.length > 0
          ? nothing
          : html`<button type="button" class="quiet none" @click=${() => this.#check([])}>${say.none}</button>`
      }`;
  }

  override restart(): void {
    super.restart();
    this.#picked = new Set();
    this.#refused = new Set();
  }

  override showSolution(): void {
    this.restart();
    this.#picked = new Set(this.#placesOf(this.host.posed.answer as string[]));
  }

  /** One twin is enough only where one tile is the whole answer. */
  #placesOf(codes: string[]): number[] {
    const { choices = [], single } = this.host.posed;
    const places = choices.flatMap((code, at) => (codes.includes(code) ? [at] : []));
    return single ? places.slice(0, 1) : places;
  }

  #tileView(code: string, at: number): unknown {
    const { attempt, guiding, pointed, posed, say } = this.host;
    const [picked, refused] = [this.#picked.has(at), this.#refused.has(code)];
    const answer = posed.answer as string[] | undefined;
    const isOver = attempt.phase !== "trying";
    const right = attempt.phase === "missed" ? answer?.includes(code) : picked && isOver;
    const lit = guiding ? answer : pointed.tiles;
    const looks = [right && "good", refused && "bad", !picked && lit?.includes(code) && "hinted"];
    return tileButton(code, this.host, {
      pressed: picked,
      classes: ["option", ...looks].filter(Boolean).join(" "),
      note: right ? say.rightTile : refused ? say.wrongTile : undefined,
      click: () => this.#toggle(at),
    });
  }

  #toggle(at: number): void {
    const { host } = this;
    if (host.attempt.phase !== "trying") return;
    if (host.posed.single) {
      this.#picked = new Set([at]);
      void this.#check([at]);
    } else if (!this.#picked.delete(at)) this.#picked.add(at);
    host.requestUpdate();
  }

  async #check(picks: number[]): Promise<void> {
    const { choices = [] } = this.host.posed;
    const codes = [...new Set(choices.filter((_, at) => picks.includes(at)))];
    const lacksTwin = picks.length < this.#placesOf(codes).length;
    const judgement = await this.submit(codes, lacksTwin ? this.host.say.twinToo : undefined);
    for (const code of judgement?.at_fault ?? []) this.#refused.add(code);
    const kept = judgement?.status === "right" ? picks : [...this.#picked];
    this.#picked = new Set(kept.filter((at) => !judgement?.at_fault.includes(choices[at])));
    this.host.requestUpdate();
  }
}
