// A link or a file that replays the game on show.

import { html, nothing, type TemplateResult } from "lit";
import { copyToClipboard } from "../../../../base/clipboard.ts";
import { buttonView } from "../../../../base/views.ts";
import { reveal } from "../../../../element/scrolling.ts";
import { asFields, pageLink } from "../../../../links/link.ts";
import { saveFile } from "../../../../storage/files.ts";
import { gameFormat } from "../../saves.ts";
import type { Table } from "../table.ts";

export function sharingView(table: Table): TemplateResult {
  const { host, record, match, shared, say } = table;
  const copy = async (): Promise<void> => {
    const fields = asFields({ record, level: match.level, racks: table.replay?.racks && "open" });
    const link = pageLink("play/", host.language, fields);
    table.shared = { link, message: (await copyToClipboard(link)) ? say.copied : say.copyByHand };
    host.announce(table.shared.message);
    reveal(host, ".sharing");
  };
  const save = (): void => saveFile(gameFormat, { record, level: match.level });
  return html`<div class="sharing stack">
    <div class="twos">${buttonView(say.copyLink, copy)} ${buttonView(say.saveFile, save)}</div>
    ${
      shared
        ? html`<p id="shared" class="muted">${shared.message}</p>
          <input readonly dir="ltr" aria-labelledby="shared" .value=${shared.link}
            @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>`
        : nothing
    }
  </div>`;
}
