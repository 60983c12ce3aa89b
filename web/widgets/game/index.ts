// <okey-game>: a whole game against three bots. This is the way in; `Table` is the game itself.

import { unsafeCSS } from "lit";
import type { GameReply } from "#ops";
import strings, { type LobbyStrings } from "#strings/lobby";
import { PRESETS } from "#strings/presets";
import { DEFAULT_RULES, FIELDS } from "#widgets/game";
import { randomSeed } from "../../base/seed.ts";
import { OnDemand } from "../../element/on-demand.ts";
import { OkeyWidget, Problem, presetOf, type Rules } from "../../element/widget.ts";
import type { Reply } from "../../engine/protocol.ts";
import { RealTiles } from "../../house/real-tiles.ts";
import { TableRules } from "../../house/table-rules.ts";
import { Address } from "../../links/address.ts";
import { asFields, type Fields, numeric } from "../../links/link.ts";
import { readFile } from "../../storage/files.ts";
import { Store } from "../../storage/store.ts";
import { faultMessage } from "../../storage/views.ts";
import { History, type PastDeal } from "./history.ts";
import type { GameHost } from "./host.ts";
import lobbyCss from "./lobby.css";
import { GAMES, lobbyView } from "./lobby.ts";
import { type GameFields, isLevel, LEVELS } from "./protocol.ts";
import { gameFormat, Saves } from "./saves.ts";
import { Screen } from "./screen.ts";
import { type Settings, type Setup, settingsFormat } from "./settings.ts";
import type { MatchSetup } from "./table/match.ts";
import type { TableView } from "./table/view.ts";

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" || visit?.type === "back_forward";
}

export class OkeyGame extends OkeyWidget {
  static override fields = FIELDS;
  static override styles = [OkeyWidget.styles, unsafeCSS(lobbyCss)];
  protected override defaultRules = DEFAULT_RULES;

  /** Why a game could not be opened. */
  notice: string | undefined;
  /** What the lobby is waiting for. */
  opening: "new" | "resume" | "replay" | undefined;
  readonly realTiles = new RealTiles(this);
  readonly screen = new Screen(this);
  readonly saves = new Saves(() => {
    if (this.#atTable) this.#table?.noticeOtherTabs();
    this.requestUpdate();
  });
  readonly history = new History(() => this.requestUpdate());
  readonly historyPanel: GameHost["historyPanel"] = new OnDemand(this, async () => {
    const { HistoryPanel } = await this.#fetchTable();
    return new HistoryPanel(this);
  });
  readonly rulesPicker = new OnDemand(this, async () => {
    const { RulesPicker } = await import("../../house/rules-picker.ts");
    const picker = new RulesPicker(this, (rules) => this.choose({ rules }));
    return { view: () => picker.view(this.setup.rules, []) };
  });
  readonly house = new TableRules(this, () => this.#followOurTable());
  readonly #settings = new Store(settingsFormat);
  readonly #address = new Address(
    this,
    () => this.flag("sync-url"),
    () => this.#followLink(),
  );
  /** What the attributes or a link ask for, until the reader chooses otherwise. */
  #asked: Partial<Setup> = {};
  #table: TableView | undefined;
  #atTable = false;

  get text(): LobbyStrings {
    return strings[this.language];
  }

  get settings(): Settings {
    return this.#settings.value;
  }

  /** The site's own table starts from the rules that readers of its language know. */
  get #firstRules(): Rules {
    return this.flag("sync-url") ? PRESETS[this.language] : DEFAULT_RULES;
  }

  get setup(): Setup {
    const { rules = this.#firstRules, level, deals } = this.settings;
    return { rules, level, deals, ...this.#asked };
  }

  adjust(changes: Partial<Settings>): void {
    this.#settings.update((settings) => ({ ...settings, ...changes }));
    this.requestUpdate();
  }

  choose(changes: Partial<Setup>): void {
    this.#asked = { ...this.#asked, ...changes };
    this.adjust(changes);
  }

  /** Takes the rules of the reader's table once each time that they change. */
  #followOurTable(): void {
    const { table, rules, stamp } = this.house;
    if (!table || this.settings.table === stamp) return;
    delete this.#asked.rules;
    this.adjust({ rules, houseRules: table.rules, table: stamp });
  }

  /** Each game keeps its own house rules. */
  chooseGame(preset: string): void {
    const { rules = this.#firstRules, houseRules: kept } = this.settings;
    const houseRules = { ...kept, [presetOf(rules)]: rules };
    const shown = this.setup.rules;
    if (typeof shown !== "string") houseRules[presetOf(shown)] = shown;
    this.adjust({ houseRules });
    this.choose({ rules: houseRules[preset] ?? preset });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#atTable) void this.#table?.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#table?.halt();
  }

  protected async load(): Promise<void> {
    const [level, record] = [this.field("level"), this.field("record")];
    if (level !== undefined && !isLevel(level))
      throw new Problem(this.text.badLevel(LEVELS.join(this.words.comma)));
    const asked = {
      rules: this.field<Rules>("rules"),
      deals: this.field("deals"),
      seed: this.field("seed"),
      level,
    };
    this.#asked = Object.fromEntries(Object.entries(asked).filter(([, value]) => value));
    this.#leave();
    if (this.#followLink()) return;
    if (record) await this.#watch(record, level, false);
    else if (!this.hasUpdated && wasReloaded()) await this.resume(this.flag("sync-url"));
  }

  protected override async relabel(): Promise<void> {
    this.notice = undefined;
    if (this.#atTable) await this.#table?.refresh();
  }

  protected override position(): Fields {
    const table = this.#atTable ? this.#table : undefined;
    const fields = table ? { record: table.record, level: table.match.level } : this.setup;
    return asFields({ ...fields, title: this.getAttribute("title") });
  }

  /** Gives whether the page's address holds a link. */
  #followLink(): boolean {
    const { link } = this.#address;
    if (!link) return false;
    const { record, level, rules } = "fields" in link ? link.fields : ({} as Fields);
    if (record) void this.#watch(record, level, true);
    else if (GAMES.some(([preset]) => preset === rules)) {
      // Such a link names a game to begin, and no position.
      this.#asked = { ...this.#asked, rules: this.house.rulesOf(rules) };
      this.#leave();
    } else this.#refuse(this.words["fault" in link ? link.fault : "damagedLink"]);
    return true;
  }

  /** Once the reader has moved on from a link, a reload must not bring it back. */
  #dropLink(): void {
    if (this.#address.link) this.#address.show(undefined);
  }

  async begin(): Promise<void> {
    const { rules, level, deals, seed } = this.setup;
    const request = { rules, deals: numeric(deals), seed: numeric(seed || randomSeed()) };
    // The page's own seed is for the first game: "New game" must bring new tiles.
    if (await this.#open("new", request, { mode: "own", level }, true)) delete this.#asked.seed;
  }

  async resume(byReader = true): Promise<void> {
    if (!this.saves.game) return;
    const { record, level, rack, places } = this.saves.game;
    const layout = rack && { rack, places };
    await this.#open("resume", { record }, { mode: "own", level, layout }, byReader);
  }

  async review({ record, level }: PastDeal): Promise<void> {
    if (await this.#open("replay", { record }, { mode: "watch", level }, true))
      this.#table?.open("review");
  }

  async openFile(file: File): Promise<void> {
    const read = await readFile(gameFormat, file);
    if ("value" in read && read.value)
      return this.#watch(read.value.record, read.value.level, true);
    this.notice = faultMessage("fault" in read ? read.fault : "empty", this.language);
    this.requestUpdate();
  }

  async #watch(record: string, level: unknown, byReader: boolean): Promise<void> {
    const setup: MatchSetup = { mode: "watch", level: isLevel(level) ? level : this.setup.level };
    await this.#open("replay", { record, deal: 1, at: 0 }, setup, byReader);
  }

  /** On a channel of its own, so that it neither drops a bot's move nor is dropped by one. */
  askToOpen(request: GameFields): Promise<Reply<GameReply> | undefined> {
    return this.ask({ op: "game", guide: true, ...request }, { channel: "open" });
  }

  async #fetchTable(): Promise<typeof import("./table/view.ts")> {
    const module = await import("./table/view.ts");
    this.addStyles(module.tableStyles);
    return module;
  }

  async #open(
    opening: OkeyGame["opening"],
    request: { record?: string; [field: string]: unknown },
    setup: MatchSetup,
    byReader: boolean,
  ): Promise<boolean> {
    this.#table?.halt();
    this.opening = opening;
    this.notice = undefined;
    const [module, reply] = await Promise.all([
      this.#fetchTable().catch(() => undefined),
      this.askToOpen(request),
    ]);
    if (!reply) return false;
    this.opening = undefined;
    if (!module) return this.#refuse(this.words.notLoaded);
    if (!reply.ok) return this.#refuse(reply.error.message, opening !== "resume");
    this.#table ??= new module.TableView(this);
    this.#atTable = false;
    if (setup.mode === "own") this.claim(opening === "new");
    this.#table.start(reply, setup, request.record);
    this.#atTable = true;
    this.requestUpdate();
    if (byReader) void this.screen.present();
    return true;
  }

  #refuse(cause: string, savedIsSound = true): false {
    this.#leave();
    this.notice = savedIsSound && this.saves.game ? `${cause} ${this.text.savedIsSafe}` : cause;
    return false;
  }

  /** The game about to be played becomes the saved one. */
  claim(isOtherGame = true): void {
    this.saves.claim(isOtherGame);
    this.#dropLink();
  }

  #leave(): void {
    this.#table?.halt();
    this.#atTable = false;
    this.opening = undefined;
    this.forget("open");
    this.screen.fill(false);
  }

  async toLobby(): Promise<void> {
    this.#leave();
    this.#dropLink();
    await this.focusOn(".games [aria-pressed=true]");
  }

  protected view(): unknown {
    return this.#atTable ? this.#table?.view() : lobbyView(this);
  }

  protected override render(): unknown {
    return this.screen.around(super.render(), this.text.game);
  }
}

customElements.define("okey-game", OkeyGame);
