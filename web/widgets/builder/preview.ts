import { attributesOf, createWidget } from "../../frame/widgets.ts";
import type { Fields } from "../../links/link.ts";
import { FRAME_WIDTH } from "./snippets.ts";

/** A narrow phone, a wide one, and the widest frame. */
const WIDTHS = [320, 460, FRAME_WIDTH];
/** For the longer sentence that follows a move. */
const SPARE_HEIGHT = 20;
/** The buttons that step through an example, and a note of two lines. */
const STEPS_HEIGHT = 100;

/** The widget as readers will get it, and the height that a frame needs for it. */
export class Preview {
  #height = 0;
  #hasSteps = false;
  #measuredSteps = false;
  readonly #box = Object.assign(document.createElement("div"), { className: "preview" });
  readonly #measureSoon: () => void;
  #shown = "";
  /** Once the author has played in it or opened a panel, its height is not a reader's. */
  #touched = false;

  constructor(onMeasured: () => void) {
    const box = this.#box;
    const measure = (): void => {
      if (this.#touched) return;
      const heights = WIDTHS.map((width) => {
        box.style.width = `${width}px`;
        return box.offsetHeight;
      });
      box.style.width = "";
      this.#measuredSteps = this.#hasSteps;
      this.#height = Math.ceil(Math.max(...heights) / 10) * 10 + SPARE_HEIGHT;
      onMeasured();
    };
    // Changing a size from inside the observer would raise an error.
    this.#measureSoon = () => setTimeout(measure);
    new ResizeObserver(this.#measureSoon).observe(box);
    for (const type of ["pointerdown", "keydown"]) {
      box.addEventListener(type, () => (this.#touched = true), { capture: true });
    }
  }

  /** Steps are made by playing, after which nothing more is measured. */
  get height(): number {
    return this.#height + (this.#hasSteps && !this.#measuredSteps ? STEPS_HEIGHT : 0);
  }

  view(): HTMLElement {
    // The widget cannot see the page's theme from inside this shadow root.
    const scheme = document.body.dataset.mdColorScheme;
    if (scheme) this.#box.dataset.mdColorScheme = scheme;
    return this.#box;
  }

  /** The widget on show has come to these fields by itself. */
  accept(widget: string, fields: Fields): void {
    this.#shown = JSON.stringify([widget, fields]);
  }

  /** `notLoaded` is shown if the widget's code cannot be fetched. */
  async show(widget: string, fields: Fields, notLoaded: string): Promise<void> {
    this.#hasSteps = "moves" in fields;
    const wanted = JSON.stringify([widget, fields]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    const attributes = await attributesOf(widget, fields).catch(() => undefined);
    if (wanted !== this.#shown) return;
    this.#touched = "played" in fields && this.#height > 0;
    this.#box.replaceChildren(attributes ? createWidget(widget, attributes) : notLoaded);
    this.#measureSoon();
  }
}
