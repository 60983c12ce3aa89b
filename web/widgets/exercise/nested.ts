// An exercise inside another widget, such as a puzzle or a round of practice.
import { html } from "lit";
import { tracked } from "../../base/tracked.ts";
import { alertView } from "../../base/views.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import { Latest } from "../../engine/latest.ts";
import { asFields } from "../../links/link.ts";

/** `About` is what the outer widget knows of the exercise on show. */
export class NestedExercise<About> {
  /** Renewed for each exercise, so that one which comes late is dropped. */
  readonly latest = new Latest();
  @tracked shown: (About & { element: HTMLElement }) | undefined;
  @tracked fault: string | undefined;

  constructor(readonly host: OkeyWidget) {}

  /** The last exercise stays in view until this one has come, so that the page does not jump. */
  async show(fields: Record<string, unknown>, about: About): Promise<boolean> {
    const wanted = this.latest.renew();
    const code = Promise.all([import("./all-parts.ts"), import("./index.ts")]);
    const isLoaded = await this.host.busyWith(code.catch(() => undefined));
    if (!isLoaded && !wanted.aborted) this.clear(this.host.words.notLoaded);
    if (wanted.aborted) return false;
    // A new element each time, so nothing of the last one lingers.
    const element = document.createElement("okey-exercise");
    const attributes = asFields({ "save-as": true, ...fields });
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    this.shown = { ...about, element };
    this.fault = undefined;
    return true;
  }

  clear(fault?: string): void {
    this.latest.renew();
    this.shown = undefined;
    this.fault = fault;
  }

  /** `next` labels its way on.  */
  view(next: string, dealing?: string): unknown {
    if (this.fault) return alertView(this.fault);
    if (!this.shown)
      return dealing && html`<div class="okey-felt dealing"><bdi>${dealing}</bdi></div>`;
    const { element } = this.shown;
    if (element.getAttribute("next") !== next) element.setAttribute("next", next);
    return element;
  }
}
