import { html, nothing } from "lit";
import { copyToClipboard } from "../base/clipboard.ts";
import { Part, tracked } from "./part.ts";

type Words = Record<"copy" | "copied" | "link", string>;

/** A button that copies a link. Where the browser refuses, the link is shown for the reader to copy. */
export class LinkCopier extends Part {
  @tracked private last: { link: string; copied: boolean } | undefined;

  async #copy(link: string, words: Words): Promise<void> {
    this.last = { link, copied: await copyToClipboard(link) };
    this.host.announce(this.last.copied ? words.copied : words.link);
    await this.host.updateComplete;
    this.host.root.querySelector<HTMLInputElement>("input.link")?.select();
  }

  /** `beside` is the rest of the button's row. */
  view(link: string, words: Words, classes = "", beside: unknown = nothing): unknown {
    const copied = this.last?.link === link ? this.last.copied : undefined;
    const box = html`<input class="link" readonly dir="ltr" aria-label=${words.link} .value=${link}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}>`;
    return html`<button type="button" class="share ${classes}" data-link=${link}
      @click=${() => this.#copy(link, words)}>${copied ? words.copied : words.copy}</button>
      ${beside}${copied === false ? box : nothing}`;
  }
}
