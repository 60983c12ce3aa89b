import { attributesOf, createWidget } from "../../frame/widgets.ts";
import type { Fields } from "../../kit/link.ts";
import { FRAME_WIDTH } from "./snippets.ts";

/** A narrow phone, a wide one, and the widest frame. */
const WIDTHS = [320, 460, FRAME_WIDTH];

/** The widget as readers will get it, and the height that a frame needs for it. */
export class Preview {
  readonly box = Object.assign(document.createElement("div"), { className: "preview" });
  height = 0;
  #shown = "";

  constructor(onMeasured: () => void) {
    const measure = (): void => {
      const heights = WIDTHS.map((width) => {
        this.box.style.width = `${width}px`;
        return this.box.offsetHeight;
      });
      this.box.style.width = "";
      this.height = Math.ceil(Math.max(...heights) / 10) * 10;
      onMeasured();
    };
    // Changing a size from inside the observer would raise an error.
    new ResizeObserver(() => setTimeout(measure)).observe(this.box);
  }

  /** The widget on show has come to these fields by itself. */
  accept(widget: string, fields: Fields): void {
    this.#shown = JSON.stringify([widget, fields]);
  }

  async show(widget: string, fields: Fields): Promise<void> {
    const wanted = JSON.stringify([widget, fields]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    const attributes = await attributesOf(widget, fields);
    if (wanted !== this.#shown) return;
    const element = createWidget(widget, attributes);
    // Its own choice of theme cannot see the page's from inside this shadow root.
    const scheme = document.body.dataset.mdColorScheme;
    if (scheme) this.box.dataset.mdColorScheme = scheme;
    this.box.replaceChildren(element);
  }
}
