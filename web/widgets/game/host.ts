import type { GameReply } from "#ops";
import type { LobbyStrings } from "#strings/lobby";
import type { OnDemand } from "../../element/on-demand.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import type { Reply } from "../../engine/protocol.ts";
import type { RealTiles } from "../../house/real-tiles.ts";
import type { TableRules } from "../../house/table-rules.ts";
import type { History, PastDeal } from "./history.ts";
import type { GameFields } from "./protocol.ts";
import type { Saves } from "./saves.ts";
import type { Screen } from "./screen.ts";
import type { Settings, Setup } from "./settings.ts";

/** What the lobby and the table need of `<okey-game>`. */
export interface GameHost extends OkeyWidget {
  readonly text: LobbyStrings;
  readonly settings: Settings;
  readonly realTiles: RealTiles;
  readonly saves: Saves;
  readonly history: History;
  readonly historyPanel: OnDemand<{ view(): unknown }>;
  readonly house: TableRules;
  readonly screen: Screen;
  readonly setup: Setup;
  readonly notice?: string;
  readonly opening?: string;
  readonly rulesPicker: OnDemand<{ view(): unknown }>;
  choose(changes: Partial<Setup>): void;
  chooseGame(preset: string): void;
  begin(): unknown;
  openFile(file: File): Promise<void>;
  adjust(changes: Partial<Settings>): void;
  askToOpen(request: GameFields): Promise<Reply<GameReply> | undefined>;
  claim(): void;
  review(past: PastDeal): unknown;
  resume(): unknown;
  toLobby(): unknown;
}
