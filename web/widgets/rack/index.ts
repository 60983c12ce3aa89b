// <okey-rack>: any rack of any game, to arrange, play and check against the solver.

import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import strings from "#strings/rack";
import { TIED_TO_PAGE } from "#widgets/embedding";
import { FIELDS } from "#widgets/rack";
import { randomSeed } from "../../base/numbers.ts";
import { alertView, buttonView, outdatedView, toggleView } from "../../base/views.ts";
import { faceOf, plainCodes } from "../../board/codes.ts";
import { tilesChip } from "../../board/tiles.ts";
import { OnDemand } from "../../element/on-demand.ts";
import { reveal } from "../../element/scrolling.ts";
import { define, OkeyWidget, presetOf, type Rules } from "../../element/widget.ts";
import { presetView } from "../../house/choices.ts";
import { changesIn, PRESETS } from "../../house/rules.ts";
import { TableRules } from "../../house/table-rules.ts";
import { asFields, type Fields, numeric, type Values } from "../../links/link.ts";
import { turnStyles } from "../../turn/turn-board.ts";
import { type Bench, type Lab, rackText } from "./bench.ts";
import type { Coach } from "./coach.ts";
import rackCss from "./rack.css";
import { Sharing } from "./sharing.ts";
import { TurnBench } from "./turn-bench.ts";
import { WinBench } from "./win-bench.ts";

const POSITION = [...FIELDS.filter((name) => !TIED_TO_PAGE.includes(name)), "rules", "indicator"];
/** Every field of a position, cleared: spread it first to replace the position whole. */
const BLANK = Object.fromEntries(POSITION.map((name) => [name, undefined]));
const BESIDE_RACK = ["table", "indicator", "offer", "seen", "stock"];

export class OkeyRack extends OkeyWidget implements Lab {
  private readonly say = this.translated(strings);
  readonly #benches = { turn: new TurnBench(this), win: new WinBench(this) };
  bench: Bench = this.#benches.turn;
  readonly #sharing = new Sharing(this);
  readonly #table = new TableRules(this);
  /** The reader entered these tiles, so nothing but their own word replaces them. */
  #entered = false;
  /** The position is still the one that a link gave. */
  #linked = false;
  /** The other game's position, to return to. */
  #parked: Fields | undefined;
  /** The house rules of each preset that the reader has left. */
  readonly #left: Record<string, string | null> = {};
  /** The okey's face, if the rack was given by it. Nothing until the engine has told. */
  @state() private printed: string[] | undefined;

  /** The racks that the site's own page starts with or dealt, which nobody came to ask about. */
  readonly #samples = new Set<string | undefined>();

  readonly #editor = new OnDemand(this, async () => {
    const [{ Editor }, { Figures }] = await Promise.all([
      import("../../entering/editor.ts"),
      import("./figures.ts"),
    ]);
    return new Editor(this, {
      clears: ["played"],
      position: () => this.#shared,
      deal: new Figures(this),
      done: { label: () => this.say.answer, act: () => void this.#answer() },
    });
  });

  readonly #coach = new OnDemand(this, async () => new (await import("./coach.ts")).Coach(this));

  readonly #ruling = new OnDemand(this, () => import("./ruling.ts"));

  readonly #houseRules = new OnDemand(this, async () => {
    const { RulesPicker } = await import("../../house/rules-picker.ts");
    return new RulesPicker(this, (rules) => this.#alter({ rules }));
  });

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) return;
    if (this.flag("sync-url")) this.#samples.add(this.#tilesHeld).add(this.#sharing.dealt);
    this.#startAtOurTable();
    this.#sharing.read();
  }

  get #tilesHeld(): string {
    return String(plainCodes(this.getAttribute("rack")).flat().sort());
  }

  /** The page's own rack stays if it suits the table's game. */
  #startAtOurTable(): void {
    const { rules } = this.#table;
    if (!rules) return;
    const isOtherGame = (presetOf(rules) === "101") !== (this.#preset === "101");
    this.setFields({ ...(isOtherGame && BLANK), rules });
  }

  protected async load(): Promise<void> {
    this.#coach.panel?.reset();
    this.bench = this.#benches[this.preset === "101" ? "turn" : "win"];
    for (const bench of Object.values(this.#benches)) bench.clear();
    const isBlank = !this.#entered && !this.field("rack");
    const seed = this.field("seed") ?? (isBlank ? randomSeed() : undefined);
    this.printed = undefined;
    void this.#ruling.show(this.flag("verdict"));
    await (seed ? this.#deal(seed) : Promise.all([this.bench.load(), this.#readPrinted()]));
    await this.grade();
  }

  async #readPrinted(): Promise<void> {
    const rack = this.indicator && this.field("rack");
    if (!rack) this.printed = [];
    const read = rack ? await this.ask({ op: "position", rack }) : undefined;
    if (read?.ok) this.printed = read.printed.filter((code) => code === read.okey);
  }

  protected override async relabel(): Promise<void> {
    this.#coach.panel?.reset();
    await this.bench.relabel();
    await this.grade();
  }

  async #loadCoach(): Promise<Coach | undefined> {
    await this.#coach.show();
    return this.#coach.panel;
  }

  async grade(): Promise<void> {
    if (this.bench.thrown) await (await this.#loadCoach())?.weigh();
  }

  protected override position(): Values {
    const own = { "sync-url": undefined, "our-table": undefined, verdict: this.#ruling.open };
    const given = asFields({ ...super.position(), ...own });
    if (this.problem || !this.printed || !this.bench.ready) return given;
    const { rack, ...fields } = this.bench.fields;
    return { ...given, ...fields, rack: rackText(rack, this.printed) };
  }

  protected override updated(): void {
    if (this.bench.ready || this.problem) this.#sharing.write(this.#shared);
  }

  override change(values: Values): void {
    if ("rack" in values) this.#entered = true;
    this.#linked = false;
    super.change({ ...values, verdict: this.#ruling.open });
  }

  get #isBeingMended(): boolean {
    return this.#editor.open && this.#editor.panel?.hasError === true;
  }

  get #shared(): Fields {
    return asFields({ ...this.position(), title: undefined });
  }

  async #enter(): Promise<void> {
    const editor = this.#editor;
    if (editor.open) void this.overlay?.close();
    else if (!this.#entered && this.#samples.has(this.#tilesHeld)) {
      this.#sharing.keepForBackButton();
      this.change({ ...BLANK, rules: this.field("rules"), opened: this.field("opened") });
    }
    await editor.show(!editor.open);
    if (editor.open) await editor.panel?.pick();
  }

  /** From the keypad: the verdict and the board take the place of the form. */
  async #answer(): Promise<void> {
    void this.#editor.show(false);
    await this.#showVerdict(true);
    await (await this.#loadCoach())?.answer();
  }

  /** It is no change of position, so the reader's moves stay. */
  async #showVerdict(shown: boolean): Promise<void> {
    await this.#ruling.show(shown);
    await this.focusOn(".ruling", { preventScroll: true });
    reveal(this, ".ruling", "start");
  }

  /** A seed is spent on a deal, which takes its place among the attributes. */
  async #deal(seed: string | number): Promise<void> {
    const table = this.preset === "101" ? this.field("table") : undefined;
    const dealt = await this.need({ op: "deal", seed: numeric(seed), table });
    if (!dealt?.indicator) return;
    const read = await this.need({ op: "position", indicator: dealt.indicator });
    if (!read?.okey) return;
    const faces = { J: read.okey };
    const opened = this.field("opened") ?? (this.preset === "101" ? "none" : undefined);
    super.change({
      rack: dealt.rack.map((code) => faceOf(code, faces)).join(" "),
      indicator: dealt.indicator,
      opened,
      seed: undefined,
    });
    this.#samples.add(this.#tilesHeld);
    this.#sharing.dealt = this.#tilesHeld;
  }

  /** Takes on a whole position. Of a link's fields, only those of a position count. */
  adopt(fields: Fields): void {
    // Tiles with no rack are a position that is half entered, and no call for a deal.
    this.#entered = !fields.rack && !fields.seed && BESIDE_RACK.some((name) => fields[name]);
    this.#linked = true;
    this.#parked = undefined;
    this.setFields(Object.fromEntries(POSITION.map((name) => [name, fields[name]])));
  }

  #dealAnother(rules: Rules | null = this.getAttribute("rules")): void {
    this.#sharing.keepForBackButton();
    this.#entered = this.#linked = false;
    // Else the form would hold the dealt tiles as if the reader had given them.
    void this.overlay?.close();
    void this.#editor.show(false);
    this.setFields({ ...BLANK, rules, seed: randomSeed() });
  }

  /** Changes the rules, and keeps the tiles as the reader has arranged them. */
  #alter(values: Values): void {
    const arranged = this.#isBeingMended ? {} : { rack: this.#shared.rack };
    super.change({ ...arranged, played: undefined, verdict: this.#ruling.open, ...values });
  }

  /** A rack of one game does not suit the other, so each keeps its own, unless one was entered. */
  #choose(preset: string): void {
    if (preset === this.#preset) return;
    this.#left[this.#preset] = this.getAttribute("rules");
    const rules = this.#left[preset] ?? this.#table.rulesOf(preset);
    const isOtherGame = preset === "101" || this.#preset === "101";
    if (!isOtherGame || this.#entered || this.#isBeingMended) {
      this.#alter({ rules });
      return;
    }
    const parked = this.#parked;
    this.#parked = this.#shared;
    if (parked) super.change({ ...BLANK, ...parked, rules });
    else this.#dealAnother(rules);
  }

  /** Nothing while `rules` is broken JSON, so that the buttons can still be drawn to mend it. */
  get #preset(): string {
    try {
      this.field("indicator");
      return this.preset;
    } catch {
      return "";
    }
  }

  #framed(content: unknown): unknown {
    const { say, words } = this;
    const preset = this.#preset;
    const known = PRESETS.includes(preset);
    const count = known && Object.keys(changesIn(this.rules)).length;
    const { fault } = this.#sharing;
    return html`${fault ? alertView(words[fault]) : nothing}
      <div class="row top">
        ${presetView(this, PRESETS, preset, (chosen) => this.#choose(chosen))}
        <span class="row sources">${toggleView(say.enter, this.#editor.open, () => this.#enter())}
          ${buttonView(say.deal, () => this.#dealAnother(known ? undefined : null))}</span>
      </div>
      ${known ? this.#editor.view((editor) => editor.view()) : nothing}
      ${outdatedView(this.#isBeingMended, words.mendFirst, content)}
      <div class="row panel">
        ${this.#houseRules.button(words.houseRules + (count ? ` (${count})` : ""))}
        ${toggleView(say.verdict, this.#ruling.open, () => this.#showVerdict(!this.#ruling.open), "quiet")}
        ${this.#ruling.open ? nothing : this.#sharing.shareView(this.#shared)}
      </div>
      ${known ? this.#houseRules.view((picker) => picker.switchesView(this.rules)) : nothing}
      ${known ? this.#table.view(this.rules, (rules) => this.#alter({ rules })) : nothing}`;
  }

  /** The tools stay, since they are how a reader mends the position. */
  protected override problemView(): unknown {
    const text = `${this.#linked ? this.say.badLink : ""} ${this.problem}`;
    return this.#framed(alertView(text.trim()));
  }

  protected view(): unknown {
    const verdict = this.#ruling.view(({ rulingView }) =>
      this.bench.ready
        ? rulingView(this, this.#shared, this.#sharing.shareView(this.#shared))
        : nothing,
    );
    return this.#framed([
      this.#ruling.open ? html`<div class="stack ruling" tabindex="-1">${verdict}</div>` : nothing,
      this.#dealView(),
      this.bench.view(
        this.#helpView(),
        this.#coach.view((coach) => coach.view()),
      ),
    ]);
  }

  #helpView(): unknown {
    const isAnswered = this.#coach.panel?.chosen;
    const hint = async (): Promise<void> => (await this.#loadCoach())?.hint();
    const answer = async (): Promise<void> => (await this.#loadCoach())?.answer();
    const back = (): void => this.#coach.panel?.choose(undefined);
    return html`${isAnswered ? nothing : buttonView(this.say.hint, hint, "primary")}
      ${isAnswered ? buttonView(this.words.backToMine, back) : buttonView(this.say.answer, answer)}`;
  }

  /** What was entered beside the tiles on the board. */
  #dealView(): unknown {
    const [offer, stock] = ["offer", "stock"].map((name) => this.getAttribute(name));
    const chips = (["offer", "taken", "seen"] as const)
      .map((name) => tilesChip(this.say[name], this.getAttribute(name), this.language))
      .filter((chip) => chip !== nothing);
    if (stock) chips.push(html`<span class="chip">${this.say.stock(stock)}</span>`);
    if (chips.length === 0) return nothing;
    const take = (): void => {
      const taken = this.preset === "101" ? offer : undefined;
      const rack = `${this.#shared.rack ?? ""} ${offer}`.trim();
      this.change({ rack, taken, offer: undefined, played: undefined });
    };
    return html`<div class="row facts">${chips}
      ${offer ? buttonView(this.say.take, take, "quiet") : nothing}</div>`;
  }
}

define(OkeyRack, "rack", FIELDS, [...turnStyles, rackCss]);
