// The Embed builder: an article's widgets, and for the open one a form, a preview and the text to paste.

import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { ExerciseReply } from "#ops";
import strings from "#strings/builder";
import { BOXES, PURPOSES, RECIPES } from "#widgets/builder";
import { EMBEDDABLE } from "#widgets/embedding";
import { alertView, outdatedView, type Tone, typed, verdictView } from "../../base/views.ts";
import { tableText } from "../../board/codes.ts";
import { define, OkeyWidget, Problem, type Rules } from "../../element/widget.ts";
import type { Request } from "../../engine/protocol.ts";
import { TileInput } from "../../entering/tile-input.ts";
import { attributesOf } from "../../frame/widgets.ts";
import { openedView } from "../../house/choices.ts";
import { RulesPicker } from "../../house/rules-picker.ts";
import { Address } from "../../links/address.ts";
import { asFields, type Fields, structured } from "../../links/link.ts";
import { Article } from "./article.ts";
import builderCss from "./builder.css";
import { Draft } from "./draft.ts";
import { listView } from "./list.ts";
import { hintsView, looksView, type SetField, textView } from "./options.ts";
import { Outputs } from "./outputs.ts";
import { Preview } from "./preview.ts";
import type { Box, RecipeName } from "./recipes.ts";
import { checksFor } from "./requests.ts";
import { Steps } from "./steps.ts";

export class OkeyBuilder extends OkeyWidget {
  private readonly say = this.translated(strings);
  readonly #article = new Article();
  /** How many widgets the form has held. What is typed for one must not stay for the next. */
  #openings = 0;
  readonly #draft = new Draft(this);
  readonly #outputs = new Outputs(this);
  readonly #preview = new Preview(this);
  readonly #rules = new RulesPicker(this, (rules) => this.#set("rules", asFields({ rules }).rules));
  readonly #address = new Address(this, () => void this.load(), "always");
  readonly #steps = new Steps(this, this.#draft, (isPlayed) => {
    if (isPlayed) this.#preview.accept(this.#draft.recipe.widget, this.#previewed);
    this.#remember();
    void this.#check();
  });
  readonly #inputs = new Map<Box, TileInput>();
  @state() private linkFault: string | undefined;
  /** The engine's word on the draft. Nothing is offered for copying until it is good. */
  @state() private verdict: { text: string; tone: Tone } | undefined;
  /** The exercise as the engine poses it, with what the draft leaves out filled in. */
  @state() private posed: ExerciseReply | undefined;

  override get rules(): Rules {
    return structured(this.#draft.rules) as Rules;
  }

  override get indicator(): string | undefined {
    return this.#draft.fields.indicator;
  }

  get #hasError(): boolean {
    return this.#draft.boxes.some((box) => this.#input(box).error);
  }

  get #fields(): Fields {
    const fields = this.#draft.fields;
    return { ...fields, lang: fields.lang ?? this.language };
  }

  /** The preview stays at the step that the author has reached. */
  get #previewed(): Fields {
    return { ...this.#fields, ...asFields({ played: this.#steps.played }) };
  }

  /** A link's widget joins the article, unless it is there already. */
  protected override async load(): Promise<void> {
    this.linkFault = undefined;
    this.#openStored();
    const link = this.#address.link;
    if (link?.fields && EMBEDDABLE.includes(link.fields.widget)) {
      const { widget } = link.fields;
      const fields = await attributesOf(widget, link.fields).catch(() => {
        throw new Problem(this.words.notLoaded);
      });
      this.#draft.open({ widget, ...fields });
      this.#article.open({ widget, ...fields });
      this.#article.save();
    } else if (link) {
      this.linkFault = this.words[link.fault ?? "damagedLink"];
    }
    await this.#begin();
  }

  #openStored(place = Number.POSITIVE_INFINITY): void {
    const widgets = this.#article.store.value;
    const at = Math.min(place, widgets.length - 1);
    if (at < 0) this.#draft.startAfresh();
    else this.#draft.open(widgets[at]);
    this.#article.open(widgets[at] ?? this.#draft.whole, at);
  }

  async #changeList(work: () => void): Promise<void> {
    const inputs = this.#draft.boxes.map((box) => this.#input(box));
    const typing = inputs.filter(({ unread, error }) => unread && !error);
    await Promise.all(typing.map((input) => input.read()));
    work();
    const { widgets, at } = this.#article.shown;
    this.linkFault = undefined;
    this.#address.show(this.#article.store.value.length > 0 ? widgets[at] : undefined);
    await this.#begin();
  }

  /** Another widget has come into the form. */
  #begin(): Promise<void> {
    this.#openings++;
    this.#steps.forget();
    this.#preview.forget();
    this.#outputs.uploadedTo = "";
    return this.#refill();
  }

  async #refill(): Promise<void> {
    const { boxes, fields } = this.#draft;
    this.#steps.rewind();
    for (const box of boxes) void this.#input(box).fillFrom(structured(fields[box]));
    await this.#check();
  }

  #input(box: Box): TileInput {
    const change = (groups: string[][]) => this.#set(box, tableText(groups));
    const label = (): string => ({ ...this.words, ...this.say.boxes, rack: this.say.rack })[box];
    const form = { fields: () => this.#draft.boxes.map((each) => this.#input(each)) };
    const picking = (): void => {
      if (this.#draft.dropExample()) void this.#refill();
    };
    const options = { name: box, holds: BOXES[box], label, form, picking, change };
    const input = this.#inputs.get(box) ?? new TileInput(this, options);
    this.#inputs.set(box, input);
    return input;
  }

  readonly #set = async (name: string, value: string | undefined): Promise<string | undefined> => {
    this.#draft.set(name, value);
    this.#steps.rewind();
    this.#remember();
    return this.#check();
  };

  /** The address holds the draft too, so that a reload or another language opens the same one. */
  #remember(): void {
    this.linkFault = undefined;
    this.#article.save(this.#draft.whole);
    this.#address.show(this.#draft.whole);
  }

  /** Gives the engine's message when the position cannot be used. */
  async #check(): Promise<string | undefined> {
    this.verdict = undefined;
    const { widget } = this.#draft.recipe;
    void this.busyWith(this.#preview.show(widget, this.#previewed));
    const requests = checksFor(widget, this.#fields);
    const wanted = this.latest.renew();
    const replies = await Promise.all(requests.map((request) => this.ask(request, wanted)));
    const reply = replies.find((each) => !each?.ok) ?? replies[0];
    if (!reply || wanted.aborted) return undefined;
    if (!reply.ok) {
      this.verdict = { text: reply.error.message, tone: "bad" };
      return reply.error.message;
    }
    for (const input of this.#inputs.values()) if (!input.unread) input.error = undefined;
    const posed = "solvable" in reply ? reply : undefined;
    // Its question goes into the picture, in the language of the post.
    const { lang } = this.#fields;
    const asked =
      posed && (await this.askUntilAnswered({ ...requests[0], lang } as Request<"exercise">));
    if (wanted.aborted) return undefined;
    this.posed = asked?.ok ? asked : undefined;
    const fault = posed?.solvable === false ? posed.message : this.#steps.judged(replies.at(-1));
    this.verdict = fault
      ? { text: fault, tone: "bad" }
      : { text: posed ? this.say.solvable : "", tone: "good" };
    if (this.verdict.text) this.announce(this.verdict.text);
    return undefined;
  }

  #recipeView(): unknown {
    const { recipe } = this.#draft;
    const choose = (name: string): void => {
      this.#draft.follow(RECIPES[name as RecipeName]);
      this.#remember();
      void this.#refill();
    };
    const optionView = (name: RecipeName): unknown =>
      html`<option value=${name} .selected=${live(RECIPES[name] === recipe)}>${this.say.recipes[name]}</option>`;
    const groupView = (purpose: keyof typeof PURPOSES): unknown =>
      html`<optgroup label=${this.say.purposes[purpose]}>${PURPOSES[purpose].map(optionView)}</optgroup>`;
    const isListed = Object.values(RECIPES).some((each) => each === recipe);
    return html`<label class="text"><span class="label">${this.say.recipe}</span>
      <select name="recipe" @change=${typed(choose)}>
        ${isListed ? nothing : html`<option selected disabled>${this.say.linkedExercise}</option>`}
        ${(Object.keys(PURPOSES) as (keyof typeof PURPOSES)[]).map(groupView)}
      </select></label>`;
  }

  #formView(): unknown {
    const draft = this.#draft;
    const fields = this.#fields;
    const set: SetField = (name, value) => void this.#set(name, value);
    return html`${this.#recipeView()}
      ${draft.boxes.map((box) => this.#input(box).view())}
      ${draft.offers("opened") ? openedView(this, fields.opened ?? this.posed?.position.opened ?? "melds", (opened) => set("opened", opened)) : nothing}
      ${draft.recipe.presets.length > 0 ? this.#rules.view(this.rules, draft.recipe.presets) : nothing}
      <h2>${this.say.steps.words}</h2>
      ${textView(this.say.title, "title", fields, set)}
      ${draft.offers("prompt") ? textView(this.say.prompt, "prompt", fields, set) : nothing}
      ${draft.offers("hints") ? keyed(this.#openings, hintsView(this.say.hints, fields, set)) : nothing}
      ${looksView(this.say, fields, set)}`;
  }

  #resultView(): unknown {
    const verdict = this.verdict;
    if (!verdict) return html`<p class="muted">${this.say.checking}</p>`;
    if (verdict.tone === "bad") return verdictView(verdict.text, "bad");
    if (this.#hasError) return verdictView(this.say.mendFirst, "bad");
    const height = Math.max(this.#preview.height, this.#draft.recipe.leastHeight);
    return html`${verdict.text ? verdictView(verdict.text, "good") : nothing}
      ${this.#outputs.view(this.#draft.recipe.widget, this.#draft.fields, height, this.posed?.prompt)}`;
  }

  #listView(): unknown {
    return listView(this.#article, this.language, {
      act: (work) => void this.busyWith(this.#changeList(work)),
      open: (at) => this.#openStored(at),
      add: () => {
        this.#draft.startAfresh();
        this.#article.add(this.#draft.whole);
      },
    });
  }

  protected override view(): unknown {
    // The preview's own Edit form changes the draft too.
    const adopt = ({ detail }: CustomEvent<Fields>): void => {
      const offered = Object.entries(detail).filter(([name]) => this.#draft.offers(name));
      for (const [name, value] of offered) this.#draft.set(name, value);
      this.#preview.accept(this.#draft.recipe.widget, this.#previewed);
      this.#remember();
      void this.#refill();
    };
    return html`${this.linkFault ? alertView(this.linkFault) : nothing}
      ${this.#listView()}
      <div class="builder">
        <div class="stack"><h2>${this.say.steps.position}</h2>${this.#formView()}</div>
        <div class="stack" @okey-change=${adopt} @okey-move=${this.#steps.record}
          @okey-undo=${this.#steps.undo}>
          <h2>${this.say.steps.preview}</h2>${outdatedView(this.#hasError, this.words.mendFirst, this.#preview.box)}
          ${this.#draft.offers("notes") ? this.#steps.view() : nothing}
          <h2>${this.say.steps.copy}</h2><div class="stack result">${this.#resultView()}</div>
        </div>
      </div>`;
  }
}

define(OkeyBuilder, "builder", [], [builderCss]);
