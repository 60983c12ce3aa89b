// A link or a file that replays the game on show.
import { html, nothing, type TemplateResult } from "lit";
import { copyToClipboard } from "../../../../kit/clipboard.ts";
import { pageLink } from "../../../../kit/link.ts";
import { saveFile } from "../../../../storage/files.ts";
import { gameFormat } from "../../saves.ts";
import type { Table } from "../table.ts";
import { button } from "./controls.ts";

export interface Shared {
  message: string;
  link: string;
}

async function copyLink(table: Table): Promise<Shared> {
  const { host, record, sitting } = table;
  const link = pageLink("play/", host.language, { record, level: sitting.level });
  const copied = await copyToClipboard(link);
  return { message: copied ? table.text.copied : table.text.copyByHand, link };
}

export function sharingView(table: Table): TemplateResult {
  const { host, shared } = table;
  const copy = async (): Promise<void> => {
    table.shared = await copyLink(table);
    host.announce(table.shared.message);
    await host.updateComplete;
    host.root.querySelector(".sharing")?.scrollIntoView({ block: "nearest" });
  };
  const save = (): void =>
    saveFile(gameFormat, { record: table.record, level: table.sitting.level });
  return html`<div class="sharing stack">
    <div class="twos">${button(table.text.copyLink, copy)} ${button(table.text.saveFile, save)}</div>
    ${
      shared
        ? html`<p id="shared" class="muted">${shared.message}</p>
          <input readonly dir="ltr" aria-labelledby="shared" .value=${shared.link}
            @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>`
        : nothing
    }
  </div>`;
}
