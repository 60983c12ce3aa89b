// The position as a link: kept in the page's address under `sync-url`, and copied on request.

import strings from "#strings/rack";
import { LinkCopier } from "../../element/link-copier.ts";
import { Part, tracked } from "../../element/part.ts";
import { Address, type Link } from "../../links/address.ts";
import { type Fields, pageLink, writeLink } from "../../links/link.ts";
import type { Lab } from "./bench.ts";

export class Sharing extends Part<Lab> {
  readonly #address = new Address(this.host, () => this.read());
  @tracked fault: Link["fault"];
  /** The position last seen. None at first, when what the reader followed is left as it is. */
  #seen: string | undefined;
  #isNewEntry = false;
  private readonly copier = new LinkCopier(this.host);

  read(): void {
    const { link } = this.#address;
    if (!link) return;
    this.fault = link.fault;
    if (link.fields) this.host.adopt(link.fields);
  }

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

  shareView(fields: Fields): unknown {
    const { host } = this;
    const page = host.flag("sync-url") ? location.href : pageLink("tools/rack-lab/", host.language);
    const link = new URL(`#${writeLink(fields)}`, page).href;
    return this.copier.view(link, strings[host.language], "quiet push");
  }
}
