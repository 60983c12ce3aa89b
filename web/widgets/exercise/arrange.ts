import { html } from "lit";
import { buttonView, type Tone } from "../../base/views.ts";
import { Board, type Objection, type Owner } from "../../board/board.ts";
import { codesOf, draw, type Held, Rack } from "../../board/rack.ts";
import { snug } from "../../board/snug.ts";
import { meldView } from "../../board/tiles.ts";
import { tracked } from "../../element/part.ts";
import { AnswerForm, sentencesView } from "./answer-form.ts";

/** Rack tiles that lie together, and how the engine wrote them. */
interface Group {
  tiles: Held[];
  codes: string[];
}

/** Melds are built on the felt out of the rack, and can be taken apart again. */
export class Arrange extends AnswerForm implements Owner {
  override readonly onBoard = true;
  @tracked rack = Rack.of(snug, [this.host.posed.position.rack ?? []]);
  @tracked private groups: Group[] = [];
  /** The melds before the last tiles came. */
  @tracked private before: string[][] | undefined;
  /** The start of a new meld, for a reader who brings its tiles one by one. */
  @tracked private draft: Held[] = [];
  @tracked pending: Held[] = [];
  @tracked private said: { sentences: string[]; tone: Tone } | undefined;
  readonly #board = new Board(this.host, this);
  #queue: Promise<void> = Promise.resolve();

  override soFar(): string[][] {
    return this.groups.map((group) => group.codes);
  }

  override view(): unknown {
    const { say, phase, guiding, posed, pointed } = this.host;
    const board = this.#board;
    const guide = (posed.answer as string[][] | undefined)?.[this.groups.length];
    board.hinted = draw(this.rack.tiles, (guiding ? guide : pointed.tiles) ?? []);
    const felt = {
      melds: this.soFar(),
      before: this.before,
      empty: say.meldsGoHere,
      look: (meld: number) => ({
        classes: meld === pointed.meld ? "hinted" : "",
        ...(board.selected[0] ? { badge: "+" } : { badge: "✕", note: say.takeApart }),
      }),
    };
    return html`<div class="building ${phase}" ?inert=${phase !== "trying"}
      >${board.view(felt, board.newMeldView(meldView(codesOf(this.draft), this.host)))}</div>`;
  }

  override controls(): unknown {
    const touched = this.groups.length + this.draft.length > 0;
    return buttonView(this.words.reset, () => this.restart(), "", touched);
  }

  override feedback(): unknown {
    const { sentences = [this.host.say.howToArrange], tone = "plain" } = this.said ?? {};
    return sentencesView(sentences, tone);
  }

  override restart(): void {
    this.pending = [];
    this.said = undefined;
    this.#board.selection.picks = [];
    this.#show([], []);
  }

  override showSolution(): void {
    this.restart();
    const free = this.rack.tiles;
    const melds = this.host.posed.answer as string[][];
    const groups = melds.map((codes) => ({ tiles: draw(free, codes), codes }));
    this.#show(groups, []);
  }

  /** The engine shows as `J` a tile that was written with the okey's face. */
  override read(): void {
    const { rack = [] } = this.host.posed.position;
    this.rack = this.rack.without([]).holding(rack);
    if (this.host.isReal) this.rack = this.rack.arranged([rack]);
    this.#show(this.groups, this.draft);
  }

  override relabel(): void {
    this.said = undefined;
  }

  lay(tiles: Held[]): Objection {
    if (tiles.length > 0) this.add(tiles, 0);
    else if (!this.takeBack(0)) return this.words.pickMore;
  }

  /** Moves wait their turn, so those made while the engine starts are all kept. */
  add(tiles: Held[], meld: number): void {
    const beside = this.groups[meld - 1]?.tiles[0];
    this.pending = [...this.pending, ...tiles];
    this.#queue = this.#queue.then(() => this.#put(tiles, beside));
  }

  takeBack(meld: number): boolean {
    if (!meld && this.draft.length === 0) return false;
    const others = this.groups.filter((_, index) => index !== meld - 1);
    this.#show(others, meld ? this.draft : []);
    this.advise(this.host.say.backOnRack);
    return true;
  }

  advise(text: string): void {
    this.#tell([text]);
  }

  #show(groups: Group[], draft: Held[], before?: Group[]): void {
    this.groups = groups;
    this.draft = draft;
    this.before = before?.map((group) => group.codes);
    this.rack = this.rack.without([...draft, ...groups.flatMap((group) => group.tiles)]);
  }

  #tell(sentences: string[], tone: Tone = "plain"): void {
    this.said = { sentences, tone };
    this.host.announce(sentences.join(" "));
  }

  /** Adds tiles to the group that holds the tile `beside`, or else to a new one. */
  async #put(brought: Held[], beside: Held | undefined): Promise<void> {
    const wanted = (): boolean => brought.every((tile) => this.pending.includes(tile));
    if (!wanted()) return;
    const before = this.groups;
    const grown = before.find((group) => beside && group.tiles.includes(beside));
    // Several tiles brought at once are meant as a meld of their own.
    const tiles = [...(grown?.tiles ?? (brought.length > 2 ? [] : this.draft)), ...brought];
    const group = { tiles, codes: codesOf(tiles) };
    const groups = grown ? before.map((old) => (old === grown ? group : old)) : [...before, group];
    const judgement = await this.host.judge(groups.map(({ codes }) => codes));
    const stands = wanted() && before === this.groups;
    this.pending = this.pending.filter((tile) => !brought.includes(tile));
    if (!judgement || !stands) return;
    const { melds, status, explanation } = judgement;
    const isStart = !grown && !melds && status === "unfinished";
    const judged = melds && groups.map(({ tiles }, index) => ({ tiles, codes: melds[index] }));
    this.#show(judged ?? before, grown ? this.draft : isStart ? tiles : [], before);
    const { isReal, say } = this.host;
    if (isStart) return this.#tell([...(tiles[1] && !isReal ? explanation : []), say.addMore]);
    const isUncounted = isReal && melds && status === "unfinished";
    const tone = status === "wrong" ? "bad" : melds ? "good" : "plain";
    this.#tell(isUncounted ? [say.laid] : explanation, tone);
    if (status !== "unfinished") this.host.mark(judgement);
  }
}
