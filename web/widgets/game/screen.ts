// Lets the table fill the screen. A modal dialog does so on any page, and on an iPhone too.

import { html } from "lit";
import { Part, tracked } from "../../element/part.ts";

const phone = matchMedia("(max-width: 700px), (max-height: 560px)");

export class Screen extends Part {
  @tracked isFull = false;
  /** In a frame, a dialog could fill only that frame. iOS has dialogs from 15.4. */
  readonly canFill = window === top && "HTMLDialogElement" in window;

  /** Brings the whole table into sight: a phone gives it the screen. */
  async present(): Promise<void> {
    if (phone.matches) this.isFull = this.canFill;
    await this.host.updateComplete;
    this.host.root.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  }

  hostUpdated(): void {
    const dialog = this.host.root.querySelector("dialog");
    if (dialog?.isConnected && !dialog.open) dialog.showModal?.();
  }

  hostDisconnected(): void {
    this.isFull = false;
  }

  around(content: unknown, label: string): unknown {
    if (!this.isFull) return content;
    return html`<dialog aria-label=${label} @close=${() => (this.isFull = false)}>${content}</dialog>`;
  }
}
