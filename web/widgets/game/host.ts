// What the lobby and the table share: the reader's choices, their saved games, and the ways in.
import { state } from "lit/decorators/state.js";
import strings from "#strings/lobby";
import { PRESETS } from "#strings/presets";
import { DEFAULT_RULES } from "#widgets/game";
import { randomSeed } from "../../base/numbers.ts";
import { OnDemand } from "../../element/on-demand.ts";
import { OkeyWidget, presetOf, type Rules } from "../../element/widget.ts";
import { siteRoot } from "../../engine/site-root.ts";
import { hasRealTiles } from "../../house/real-tiles.ts";
import { TableRules } from "../../house/table-rules.ts";
import { numeric } from "../../links/link.ts";
import { readFile } from "../../storage/files.ts";
import { Store } from "../../storage/store.ts";
import { faultMessage } from "../../storage/views.ts";
import { History, historyFormat } from "./history.ts";
import { type Opening, readLineup } from "./protocol.ts";
import { gameFormat, Saves } from "./saves.ts";
import { Screen } from "./screen.ts";
import { PACE_MS, type Settings, type Setup, settingsFormat } from "./settings.ts";

export abstract class GameHost extends OkeyWidget {
  readonly say = this.translated(strings);
  /** Why a game could not be opened. */
  @state() notice: string | undefined;
  /** What the lobby is waiting for. */
  @state() opening: Opening | undefined;
  /** What the attributes or a link ask for, until the reader chooses otherwise. */
  @state() protected asked: Partial<Setup> = {};
  @state() private hasAskedForSound = false;
  readonly screen = new Screen(this);
  readonly saves = new Saves(gameFormat);
  readonly history = new History(historyFormat);
  abstract readonly historyPanel: OnDemand<{ view(): unknown }>;
  readonly rulesPicker = new OnDemand(this, async () => {
    const { RulesPicker } = await import("../../house/rules-picker.ts");
    const picker = new RulesPicker(this, (rules) => this.choose({ rules }));
    picker.omitted = Object.keys(this.say.ways);
    return picker;
  });
  readonly house = new TableRules(this, () => this.#followOurTable());
  readonly #settings = new Store(settingsFormat);

  /** Puts a game on the table, and gives whether it could. `byReader` brings that into sight. */
  abstract open(opening: Opening, byReader?: boolean): Promise<boolean>;
  abstract toLobby(): unknown;

  get settings(): Settings {
    return this.#settings.value;
  }

  get isReal(): boolean {
    return hasRealTiles(this);
  }

  /** Takes the focus to whatever the next redraw puts in front, but never from the page around. */
  async focusOnFront(): Promise<void> {
    const hadFocus = this.root.activeElement !== null;
    this.requestUpdate();
    await this.updateComplete;
    if (hadFocus || this.screen.isFull) this.focusOnRefuge();
  }

  get pace(): number {
    return PACE_MS[this.settings.speed];
  }

  /** Only the site's own table makes a sound unasked. */
  get isAudible(): boolean {
    const isAtHome = this.flag("sync-url") && location.href.startsWith(siteRoot.href);
    return !this.settings.muted && (isAtHome || this.hasAskedForSound);
  }

  toggleSound(): void {
    this.adjust({ muted: this.isAudible });
    this.hasAskedForSound = true;
  }

  /** The site's own table starts from the rules that readers of its language know. */
  get #keptRules(): Rules {
    return this.settings.rules ?? (this.flag("sync-url") ? PRESETS[this.language] : DEFAULT_RULES);
  }

  get setup(): Setup {
    const { level, deals } = this.settings;
    return { rules: this.#keptRules, level, deals, ...this.asked };
  }

  adjust(changes: Partial<Settings>): void {
    this.#settings.update((settings) => ({ ...settings, ...changes }));
  }

  choose(changes: Partial<Setup>): void {
    this.asked = { ...this.asked, ...changes };
    this.adjust(changes);
  }

  /** Takes the rules of the reader's table once each time that they change. */
  #followOurTable(): void {
    const { table, rules, stamp } = this.house;
    if (!table || this.settings.table === stamp) return;
    this.adjust({ houseRules: table.rules, table: stamp });
    this.choose({ rules });
  }

  /** Each game keeps its own house rules. */
  chooseGame(preset: string): void {
    const houseRules = {
      ...this.settings.houseRules,
      [presetOf(this.#keptRules)]: this.#keptRules,
    };
    const shown = this.setup.rules;
    if (typeof shown !== "string") houseRules[presetOf(shown)] = shown;
    this.adjust({ houseRules });
    this.choose({ rules: houseRules[preset] ?? preset });
  }

  async begin(): Promise<void> {
    const { rules, level, deals, seed } = this.setup;
    const request = { rules, deals: numeric(deals), seed: numeric(seed || randomSeed()) };
    // The page's own seed is for the first game: "New game" must bring new tiles.
    if (await this.open({ request, mode: "own", level, claim: "new" }, true))
      this.asked = { ...this.asked, seed: undefined };
  }

  async resume(byReader = true): Promise<void> {
    if (!this.saves.value) return;
    const { record, level, rack, places } = this.saves.value;
    const layout = rack && { rack, places };
    await this.open({ request: { record }, mode: "own", level, layout, claim: "saved" }, byReader);
  }

  async openFile(file: File): Promise<void> {
    const read = await readFile(gameFormat, file);
    if ("value" in read && read.value) await this.watch(read.value.record, read.value.level, true);
    else this.notice = faultMessage("fault" in read ? read.fault : "empty", this.language);
  }

  protected async watch(record: string, given: unknown, byReader: boolean, openRacks = false) {
    const level = readLineup(given) ?? this.setup.level;
    const request = { record, deal: 1, at: 0 };
    await this.open({ request, mode: "watch", level, openRacks }, byReader);
  }
}
