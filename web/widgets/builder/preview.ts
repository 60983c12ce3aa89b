import { Part, tracked } from "../../element/part.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import { attributesOf } from "../../frame/widgets.ts";
import { createWidget, type Fields } from "../../links/link.ts";
import { FRAME_WIDTH } from "./snippets.ts";

/** A narrow phone, a wide one, and the widest frame. */
const WIDTHS = [320, 460, FRAME_WIDTH];
/** For the longer sentence that follows a move. */
const SPARE_HEIGHT = 20;
/** The buttons that step through an example, and a note of two lines. */
const STEPS_HEIGHT = 100;

/** The widget as readers will get it, and the height that a frame needs for it. */
export class Preview extends Part {
  @tracked private measured = 0;
  #hasSteps = false;
  @tracked private measuredSteps = false;
  readonly box = Object.assign(document.createElement("div"), { className: "preview" });
  /** Changing a size from inside the observer would raise an error. */
  readonly #measureSoon = () => setTimeout(() => this.#measure());
  /** Once the author has played in it or opened a panel, its height is not a reader's. */
  #touched = false;

  constructor(host: OkeyWidget) {
    super(host);
    new ResizeObserver(this.#measureSoon).observe(this.box);
    for (const type of ["pointerdown", "keydown"])
      this.box.addEventListener(type, () => (this.#touched = true), { capture: true });
  }

  #measure(): void {
    if (this.#touched) return;
    const box = this.box;
    const heights = WIDTHS.map((width) => {
      box.style.width = `${width}px`;
      return box.offsetHeight;
    });
    box.style.width = "";
    this.measuredSteps = this.#hasSteps;
    this.measured = Math.ceil(Math.max(...heights) / 10) * 10 + SPARE_HEIGHT;
  }

  /** Steps are made by playing, after which nothing more is measured. */
  get height(): number {
    return this.measured + (this.#hasSteps && !this.measuredSteps ? STEPS_HEIGHT : 0);
  }

  /** The next widget is drawn and measured afresh, even if it is a copy of this one. */
  forget(): void {
    this.measured = 0;
    this.latest.renewFor();
  }

  /** The widget on show has come to these fields by itself. */
  accept(widget: string, fields: Fields): void {
    this.latest.renewFor(widget, fields);
  }

  async show(widget: string, fields: Fields): Promise<void> {
    this.#hasSteps = "moves" in fields;
    const wanted = this.latest.renewFor(widget, fields);
    if (!wanted) return;
    const attributes = await attributesOf(widget, fields).catch(() => undefined);
    if (wanted.aborted) return;
    this.#touched = "played" in fields && this.measured > 0;
    this.box.replaceChildren(attributes ? createWidget(widget, attributes) : this.words.notLoaded);
    this.#measureSoon();
  }
}
