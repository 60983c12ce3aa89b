// The position as a link: kept in the page's address under `sync-url`, and copied on request.
import { html, nothing, type TemplateResult } from "lit";
import strings from "#strings/rack";
import { copyToClipboard } from "../../base/clipboard.ts";
import { tracked } from "../../base/tracked.ts";
import { alertView, buttonView } from "../../base/views.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import { Address, writeLink } from "../../links/address.ts";
import { type Fields, pageLink } from "../../links/link.ts";

export class Sharing {
  readonly #address: Address;
  @tracked private fault: "damagedLink" | "newerLink" | undefined;
  /** The position last seen. None at first, when what the reader followed is left as it is. */
  #seen: string | undefined;
  #isNewEntry = false;
  @tracked private shared: { link: string; copied: boolean } | undefined;

  constructor(
    readonly host: OkeyWidget,
    private readonly open: (fields: Fields) => void,
  ) {
    this.#address = new Address(host, () => host.flag("sync-url"), this.read);
  }

  readonly read = (): void => {
    const { link } = this.#address;
    if (!link) return;
    this.fault = "fault" in link ? link.fault : undefined;
    if ("fields" in link) this.open(link.fields);
  };

  /** The next position gets an entry of its own in the history, so Back undoes a deal. */
  keepForBackButton(): void {
    this.#isNewEntry = true;
  }

  /** The rack that was last dealt. The tab's history keeps it through a reload, and no link does. */
  get dealt(): string | undefined {
    return history.state?.dealt;
  }

  set dealt(dealt: string) {
    if (this.host.flag("sync-url")) history.replaceState({ ...history.state, dealt }, "");
  }

  write(fields: Fields): void {
    const link = writeLink(fields);
    if (link === this.#seen) return;
    const isFirst = this.#seen === undefined;
    this.#seen = link;
    if (isFirst && location.hash && (this.fault || !this.#address.link)) return;
    this.fault = undefined;
    this.#address.show(fields, this.#isNewEntry);
    this.#isNewEntry = false;
  }

  faultView(): unknown {
    if (!this.fault) return nothing;
    return alertView(this.host.words[this.fault]);
  }

  /** Where the browser refuses to copy, the link is shown for the reader to copy. */
  shareView(fields: Fields): TemplateResult {
    const { host } = this;
    const own = strings[host.language];
    const page = host.flag("sync-url") ? location.href : pageLink("tools/rack-lab/", host.language);
    const link = new URL(`#${writeLink(fields)}`, page).href;
    const shared = this.shared?.link === link ? this.shared : undefined;
    const copy = async (): Promise<void> => {
      this.shared = { link, copied: await copyToClipboard(link) };
      host.announce(this.shared.copied ? own.copied : own.link);
    };
    return html`${buttonView(shared?.copied ? own.copied : own.copy, copy, "quiet push")}
      ${
        shared?.copied === false
          ? html`<input class="link" readonly dir="ltr" aria-label=${own.link} .value=${link}
            @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>`
          : nothing
      }`;
  }
}
