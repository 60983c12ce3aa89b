// An exercise inside another widget, such as a puzzle or a round of practice.
import { html } from "lit";
import { alertView } from "../../base/views.ts";
import { Part, tracked } from "../../element/part.ts";
import { createWidget, type Values } from "../../links/link.ts";

/** `About` is what the outer widget knows of the exercise on show. */
export class NestedExercise<About> extends Part {
  @tracked shown: (About & { element: HTMLElement }) | undefined;
  @tracked fault: string | undefined;

  /** The last exercise stays in view until this one has come, so that the page does not jump. */
  async show(fields: Values, about: About): Promise<boolean> {
    const wanted = this.latest.renew();
    const code = Promise.all([import("./all-parts.ts"), import("./index.ts")]);
    const isLoaded = await this.host.busyWith(code.catch(() => undefined));
    if (!isLoaded && !wanted.aborted) this.clear(this.words.notLoaded);
    if (wanted.aborted) return false;
    // A new element each time, so nothing of the last one lingers.
    this.shown = { ...about, element: createWidget("exercise", { "save-as": true, ...fields }) };
    this.fault = undefined;
    return true;
  }

  clear(fault?: string): void {
    this.latest.renew();
    this.shown = undefined;
    this.fault = fault;
  }

  /** `next` labels its way on. */
  view(next: string, dealing?: string): unknown {
    if (this.fault) return alertView(this.fault);
    if (!this.shown)
      return dealing && html`<div class="okey-felt dealing"><bdi>${dealing}</bdi></div>`;
    const { element } = this.shown;
    if (element.getAttribute("next") !== next) element.setAttribute("next", next);
    return element;
  }
}
