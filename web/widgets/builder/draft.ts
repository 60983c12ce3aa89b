import { BOXES, EVERYWHERE, FOLLOW_POSITION, RECIPES } from "#widgets/builder";
import { Part, tracked } from "../../element/part.ts";
import { asFields, type Fields } from "../../links/link.ts";
import { type Box, presetIn, type Recipe, recipeFor } from "./recipes.ts";

/** The widget being made. What the author enters is kept while they try other recipes. */
export class Draft extends Part {
  @tracked recipe: Recipe = RECIPES.table;
  @tracked private entered: Fields = {};
  /** Fields that came with a link and that the form does not offer. */
  #carried: Fields = {};
  /** A linked widget that names no rules keeps its own default. */
  #isLinked = false;

  /** Begins the next widget, which keeps the rules and looks of this one. */
  startAfresh(): void {
    const { rules, lang, theme, "no-embed": noEmbed } = this.entered;
    this.entered = asFields({ rules, lang, theme, "no-embed": noEmbed });
    this.follow(RECIPES.table);
  }

  open({ widget, ...fields }: Fields): void {
    this.recipe = recipeFor(widget, fields);
    this.#isLinked = true;
    const entries = Object.entries(fields);
    const isOffered = ([name]: string[]): boolean => this.#offered.includes(name);
    this.entered = Object.fromEntries(entries.filter(isOffered));
    this.#carried = Object.fromEntries(entries.filter((entry) => !isOffered(entry)));
    // A link with no tiles means no tiles, not the example's.
    this.#fillBoxes({});
  }

  follow(recipe: Recipe): void {
    this.recipe = recipe;
    this.#isLinked = false;
    this.#carried = {};
    this.entered = Object.fromEntries(
      Object.entries(this.entered).filter(([name, value]) => value || !(name in BOXES)),
    );
  }

  set(name: string, value: string | undefined): void {
    if (name in BOXES) {
      this.#fillBoxes(this.fields);
      for (const tied of FOLLOW_POSITION) delete this.#carried[tied];
    }
    if (name === "moves") delete this.#carried.played;
    this.entered = asFields({ ...this.entered, [name]: value });
  }

  /** The boxes that the author has not touched become theirs, with these tiles or none. */
  #fillBoxes(tiles: Fields): void {
    const boxes = this.boxes.map((box) => [box, tiles[box] ?? ""]);
    this.entered = { ...Object.fromEntries(boxes), ...this.entered };
  }

  /** Empties the boxes if they hold only the recipe's example. Gives whether they did. */
  dropExample(): boolean {
    if (this.#hasOwnTiles) return false;
    this.#fillBoxes({});
    return true;
  }

  get #hasOwnTiles(): boolean {
    return this.boxes.some((box) => box !== "indicator" && box in this.entered);
  }

  get boxes(): Box[] {
    return this.#asked.filter((name): name is Box => name in BOXES);
  }

  offers(name: string): boolean {
    return this.#offered.includes(name);
  }

  get #asked(): readonly string[] {
    const { offers, widget } = this.recipe;
    const hasNoTable = widget === "rack" && presetIn(this.rules) !== "101";
    return hasNoTable ? ["rack", "indicator"] : offers;
  }

  get #offered(): string[] {
    return [...this.#asked, ...EVERYWHERE];
  }

  get rules(): string {
    const { rules = "" } = this.entered;
    const { presets } = this.recipe;
    return presets.includes(presetIn(rules)) ? rules : (presets[0] ?? "101");
  }

  /** As a link or the article holds it. */
  get whole(): Fields {
    return { widget: this.recipe.widget, ...this.fields };
  }

  /** The widget's attributes. */
  get fields(): Fields {
    const { example, fixed, presets } = this.recipe;
    const keepsDefault = presets.length === 0 || (this.#isLinked && !this.entered.rules);
    const rules = keepsDefault ? "" : this.rules;
    const all: Fields = { ...(this.#hasOwnTiles ? {} : example), ...this.entered, rules };
    const shown = this.#offered
      .filter((name) => (name in BOXES ? this.boxes.includes(name as Box) : true))
      .filter((name) => all[name] || (name === "no-embed" && name in all));
    return { ...fixed, ...Object.fromEntries(shown.map((n) => [n, all[n]])), ...this.#carried };
  }
}
