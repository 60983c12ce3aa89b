import { html, nothing } from "lit";
import { buttonView } from "../../base/views.ts";
import { rackView, tileButton } from "../../board/tiles.ts";
import { tracked } from "../../element/part.ts";
import { AnswerForm } from "./answer-form.ts";
import { feltView, heldView, isPickedBesideRack } from "./position-views.ts";

/** Each tile is picked by itself, by its place among the choices. The engine hears of twins once. */
export class Pick extends AnswerForm {
  @tracked private picked: number[] = [];
  @tracked private refused: string[] = [];

  /** A discard from an unsorted rack is made on a board, where the rack can be sorted first. */
  get #isOnBoard(): boolean {
    const { held, posed, phase, guiding } = this.host;
    return !!held && !!posed.single && phase === "trying" && !guiding;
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
    const isEmpty = this.picked.length === 0;
    const check = (): unknown => (isEmpty ? this.host.announce(say.howToPick) : this.#check());
    return html`<span class="muted how whole">${say.howToPick}</span>
      <button type="button" class="primary check" aria-disabled=${isEmpty}
        @click=${check}>${say.check}</button>
      ${isEmpty ? buttonView(say.none, () => this.#check(), "quiet none") : nothing}`;
  }

  override showSolution(): void {
    this.refused = [];
    this.picked = this.#placesOf(this.host.posed.answer as string[]);
  }

  /** One twin is enough only where one tile is the whole answer. */
  #placesOf(codes: string[]): number[] {
    const { choices = [], single } = this.host.posed;
    const places = choices.flatMap((code, at) => (codes.includes(code) ? [at] : []));
    return single ? places.slice(0, 1) : places;
  }

  #tileView(code: string, at: number): unknown {
    const { phase, guiding, pointed, posed, say } = this.host;
    const [picked, refused] = [this.picked.includes(at), this.refused.includes(code)];
    const answer = posed.answer as string[] | undefined;
    const isOver = phase !== "trying";
    const right = phase === "missed" ? answer?.includes(code) : picked && isOver;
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
    const { picked, host } = this;
    if (host.phase !== "trying") return;
    if (host.posed.single) {
      this.picked = [at];
      void this.#check();
    } else this.picked = picked.includes(at) ? picked.filter((own) => own !== at) : [...picked, at];
  }

  async #check(): Promise<void> {
    const { picked } = this;
    const { choices = [] } = this.host.posed;
    const codes = [...new Set(choices.filter((_, at) => picked.includes(at)))];
    const lacksTwin = picked.length < this.#placesOf(codes).length;
    const judgement = await this.submit(codes, lacksTwin ? this.host.say.twinToo : undefined);
    if (!judgement) return;
    this.refused = [...this.refused, ...judgement.at_fault];
    const kept = judgement.status === "right" ? picked : this.picked;
    this.picked = kept.filter((at) => !judgement.at_fault.includes(choices[at]));
  }
}
