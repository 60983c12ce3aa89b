import {
  adoptStyles,
  type CSSResult,
  html,
  LitElement,
  nothing,
  type PropertyValues,
  unsafeCSS,
} from "lit";
import { state } from "lit/decorators/state.js";
import type { Replies, RulesReply } from "#ops";
import kitStrings, { type KitStrings } from "#strings/kit";
import { DIRECTIONS } from "#strings/languages";
import { COMMON } from "#widgets/common";
import { redraws } from "../base/changes.ts";
import { ignoreDoubleTaps } from "../base/double-tap.ts";
import { type Language, languageOf } from "../base/language.ts";
import { isDark, whenNear } from "../base/surroundings.ts";
import { alertView } from "../base/views.ts";
import { fetchWords, hasWords } from "../base/words.ts";
import { keepTabStops, moveFocus } from "../board/roving.ts";
import tileCss from "../board/tile.css";
import { ask, engineStatus, start } from "../engine/client.ts";
import { Latest } from "../engine/latest.ts";
import type { Op, ReplyTo, Request } from "../engine/protocol.ts";
import { recall, remember } from "../engine/remembered.ts";
import { asFields, pageLink, type Values } from "../links/link.ts";
import { measureContainers } from "./containers.ts";
import { failureView, progressView } from "./engine-views.ts";
import { whenWanted } from "./first-screen.ts";
import { keepUsedKeys } from "./used-keys.ts";
import widgetCss from "./widget.css";

/** A preset's name, or a preset with switches. */
export type Rules = string | RulesReply["changes"];

export function presetOf(rules: Rules): string {
  return String(typeof rules === "string" ? rules : (rules.preset ?? "101"));
}

/** Thrown from `load`, it shows its message in place of the widget. */
export class Problem extends Error {}

const SHARED_STYLES = [unsafeCSS(tileCss), unsafeCSS(widgetCss)];

/**
 * Defines `<okey-NAME>`. `fields` are its attributes beyond the common ones, from its description.
 * Under a class decorator, esbuild would turn each `#field` into a WeakMap.
 */
export function define(
  Class: typeof OkeyWidget & CustomElementConstructor,
  name: string,
  fields: readonly string[],
  styles: (CSSResult | string)[],
): void {
  Class.fields = [...fields, "rules", "indicator"];
  const own = styles.map((style) => (typeof style === "string" ? unsafeCSS(style) : style));
  Class.styles = [SHARED_STYLES, own];
  customElements.define(`okey-${name}`, Class);
}

/** What every `<okey-…>` element shares. A subclass has `load` and `view`, and goes to `define`. */
export abstract class OkeyWidget extends LitElement {
  /** The attributes that `load` reads. Without `declare`, each `#field` would become a WeakMap. */
  declare static fields: readonly string[];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: the subclass's own lists are meant
    return [...new Set([...super.observedAttributes, ...this.fields, ...COMMON])];
  }

  language: Language = "en";
  /** Guards the widget's own work against stale replies. */
  readonly latest = new Latest();
  /** Drawn after the card, for what is fixed to the screen. */
  @state() overlay: { view(): unknown; close(): unknown } | undefined;
  /** Shown in place of the view until an attribute changes. */
  @state() protected problem: string | undefined;
  /** Whether to start the engine on nearing the screen, ahead of the first move. */
  protected interactive = true;
  protected defaultRules: Rules = "101";
  /** Focus that falls off a control which a redraw removed goes to the first of these there is. */
  protected refuges = ['.okey-rack .tile[tabindex="0"]'];

  readonly #near = whenNear(this);
  readonly #latestByOp = new Map<string, Latest>();
  readonly #loads = new Latest();
  readonly #addedStyles = new Set<CSSResult>();
  /** What this redraw has looked up, and what the last one did. */
  #found = new Map<string, { value?: unknown }>();
  #foundBefore = this.#found;
  #stale = true;
  @state() private unfinishedWork = 0;
  #touched = false;
  #embed: [subject?: string, link?: string] = [];
  @state() private announcement = "";
  /** The bridge from what Lit cannot see: the attributes, and all that calls `redrawWidgets`. */
  readonly #redraw = (): void => this.requestUpdate();

  /** Reads the attributes: at first, and whenever one changes. It is drawn from its first `await`. */
  protected abstract load(): void | Promise<void>;
  protected abstract view(): unknown;

  /** The language changed. Override this to keep the reader's moves. */
  protected relabel(): void | Promise<void> {
    return this.load();
  }

  /** The attributes that would show what is on screen now, for links. */
  protected position(): Values {
    const names = [...this.#fieldNames, "title"];
    return asFields(Object.fromEntries(names.map((name) => [name, this.getAttribute(name)])));
  }

  get words(): KitStrings {
    return kitStrings[this.language];
  }

  /** A table of strings that is always in the language which the widget has at the time. */
  translated<T>(table: Record<Language, T>): T {
    return new Proxy({}, { get: (_, key) => table[this.language][key as keyof T] }) as T;
  }

  get root(): ShadowRoot {
    return this.renderRoot as ShadowRoot;
  }

  get rules(): Rules {
    return this.field<Rules>("rules") ?? this.defaultRules;
  }

  get preset(): string {
    return presetOf(this.rules);
  }

  get indicator(): string | undefined {
    return this.field("indicator");
  }

  /** Aborted when an attribute changes. A request that carries it is overtaken by no other. */
  get loaded(): AbortSignal {
    return this.#loads.signal;
  }

  get #fieldNames(): readonly string[] {
    return (this.constructor as typeof OkeyWidget).fields;
  }

  /** An attribute as a request takes it: text, or JSON when it begins with `[` or `{`. */
  field<T = string>(name: string): T | undefined {
    const text = this.getAttribute(name)?.trim();
    if (!text || !/^[[{]/.test(text)) return (text || undefined) as T | undefined;
    try {
      return JSON.parse(text);
    } catch {
      throw new Problem(this.words.badJson(name));
    }
  }

  list<T>(name: string): T[] {
    const value = this.field<unknown>(name) ?? [];
    if (!Array.isArray(value)) throw new Problem(this.words.badList(name));
    return value;
  }

  flag(name: string): boolean {
    return (this.getAttribute(name) ?? "false") !== "false";
  }

  /** Sets attributes on the reader's behalf, removing the undefined ones, and tells the page. */
  change(values: Values): void {
    this.setFields(values);
    this.emit("change", asFields(values));
  }

  protected setFields(values: Values): void {
    const fields = asFields(values);
    for (const name of Object.keys(values)) {
      if (name in fields) this.setAttribute(name, fields[name]);
      else this.removeAttribute(name);
    }
  }

  /**
   * Asks the engine, adding `lang`, `rules` and `indicator`, and redraws after the reply.
   * It waits through a failure and its retry. It gives nothing once an attribute has changed or
   * `wanted` is aborted, which by default the next request of the same op does.
   * `interrupt` stops the engine in the middle of a long search, at the cost of a restart.
   */
  async ask<O extends Op>(
    request: Request<O>,
    wanted: AbortSignal = this.#renew(request.op),
    interrupt?: AbortSignal,
  ): Promise<ReplyTo<O> | undefined> {
    const { loaded } = this;
    const full = { lang: this.language, rules: this.rules, indicator: this.indicator, ...request };
    const reply = await this.busyWith(recall<O>(full) ?? this.#askLive<O>(full, interrupt));
    return loaded.aborted || wanted.aborted ? undefined : reply;
  }

  #renew(op: string): AbortSignal {
    const latest = this.#latestByOp.get(op) ?? new Latest();
    this.#latestByOp.set(op, latest);
    return latest.renew();
  }

  /** Like `ask`, for what a reader has typed: a change of attributes must not drop that. */
  async askUntilAnswered<O extends Op>(request: Request<O>): Promise<ReplyTo<O>> {
    return (await this.ask<O>(request, this.loaded)) ?? this.askUntilAnswered(request);
  }

  async #askLive<O extends Op>(
    request: Request<O>,
    signal?: AbortSignal,
  ): Promise<ReplyTo<O> | undefined> {
    if (engineStatus().phase !== "ready") await this.#near;
    // Only being called off rejects it.
    return ask<O>(request, { signal, waitsForRetry: true }).catch(() => undefined);
  }

  /** Marks the widget busy until the work is done, and redraws once its result has been used. */
  async busyWith<T>(work: T | Promise<T>): Promise<T> {
    this.unfinishedWork++;
    try {
      return await work;
    } finally {
      setTimeout(() => this.unfinishedWork--);
    }
  }

  /** Like `ask`, for a request made of attributes: an error is shown in place of the widget. */
  async need<O extends Op>(
    request: Request<O>,
    wanted?: AbortSignal,
  ): Promise<Replies[O] | undefined> {
    const reply = await this.ask<O>(request, wanted);
    if (reply?.ok !== false) return reply;
    this.problem = reply.error.message;
    return undefined;
  }

  /**
   * For a view that needs what takes time to find. It gives nothing until `find` is done, and runs
   * that once for as long as each redraw asks about the same subject.
   */
  lookUp<T>(subject: unknown, find: () => Promise<T | undefined>): T | undefined {
    const key = JSON.stringify([subject, this.language]);
    const known = this.#found.get(key) ?? this.#foundBefore.get(key);
    const entry = known ?? {};
    this.#found.set(key, entry);
    if (known) return known.value as T | undefined;
    void this.busyWith(find()).then((value) => {
      entry.value = value;
      this.#redraw();
    });
  }

  /** Says something to screen readers. */
  announce(text: string): void {
    // The same words twice would not be read again.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
  }

  /** Redraws, and then gives the keyboard's focus to a part. */
  async focusOn(selector: string, options?: FocusOptions): Promise<void> {
    this.#redraw();
    await this.updateComplete;
    this.root.querySelector<HTMLElement>(selector)?.focus(options);
  }

  /** For styles that come with code which is fetched later. */
  addStyles(styles: readonly CSSResult[]): void {
    if (styles.every((style) => this.#addedStyles.has(style))) return;
    for (const style of styles) this.#addedStyles.add(style);
    const own = (this.constructor as typeof OkeyWidget).elementStyles;
    adoptStyles(this.root, [...own, ...this.#addedStyles]);
  }

  /** Raises `okey-<name>`, which bubbles. */
  emit(name: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(`okey-${name}`, { detail, bubbles: true, composed: true }));
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (old !== value && this.#fieldNames.includes(name)) this.#stale = true;
    this.#redraw();
  }

  override connectedCallback(): void {
    const later = whenWanted(this);
    if (later) void later.then(() => this.isConnected && this.#connect());
    else this.#connect();
  }

  #connect(): void {
    super.connectedCallback();
    redraws.add(this.#redraw);
    this.#redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    redraws.delete(this.#redraw);
  }

  /** A widget keeps its language until the words of another have come. */
  protected override scheduleUpdate(): ReturnType<LitElement["scheduleUpdate"]> {
    const language = languageOf(this);
    if (hasWords(this.localName, language)) return super.scheduleUpdate();
    return fetchWords(this.localName, language).then(() => {
      if (language !== languageOf(this)) return this.scheduleUpdate();
      if (this.hasUpdated || hasWords(this.localName, language)) return super.scheduleUpdate();
      // With no words at all, the element's plain content is what can be shown.
      this.root.append(document.createElement("slot"));
    });
  }

  protected override update(changed: PropertyValues): void {
    if (!this.hasUpdated) this.#begin();
    const language = languageOf(this);
    const relabelled = language !== this.language && hasWords(this.localName, language);
    if (relabelled) this.language = language;
    if (this.#stale || (relabelled && this.problem)) void this.#guard(() => this.#reload());
    else if (relabelled) void this.#guard(() => this.relabel());
    // Afterwards, since a board knows better which tile should have it.
    if (this.root.activeElement) queueMicrotask(() => this.#catchFocus());
    this.#foundBefore = this.#found;
    this.#found = new Map();
    super.update(changed);
    keepTabStops(this.root);
    measureContainers(this.root);
  }

  #catchFocus(): void {
    const focused = this.root.activeElement;
    if (!focused || focused.closest("[inert]")) this.focusOnRefuge();
  }

  protected focusOnRefuge(): void {
    const parts = this.refuges.map((selector) => this.root.querySelector<HTMLElement>(selector));
    parts.find(Boolean)?.focus({ preventScroll: true });
  }

  #begin(): void {
    const shipped = this.querySelector(":scope > script[data-okey-replies]")?.textContent;
    try {
      for (const [request, reply] of JSON.parse(shipped ?? "[]")) remember(request, reply);
    } catch {
      // They only save time: the live engine answers instead.
    }
    // Captured, so that it is known before the redraw that the same event causes.
    for (const type of ["click", "pointerup", "keydown"])
      this.addEventListener(type, () => (this.#touched = true), true);
    ignoreDoubleTaps(this);
    keepUsedKeys(this.root);
    void this.#near.then(() => this.interactive && start());
  }

  #reload(): void | Promise<void> {
    this.#stale = false;
    this.problem = undefined;
    this.#loads.renew();
    // Any attribute that is broken JSON is reported now, and so cannot break the view later.
    for (const name of ["rules", "indicator"]) this.field(name);
    return this.load();
  }

  async #guard(work: () => void | Promise<void>): Promise<void> {
    try {
      const pending = work();
      if (pending) await this.busyWith(pending);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.problem = error.message;
    }
    // An update asked for from inside this one would be lost.
    await this.updateComplete;
    this.#redraw();
  }

  /** What is shown for a `problem`. */
  protected problemView(): unknown {
    return alertView(this.problem);
  }

  protected override render(): unknown {
    const { words } = this;
    const title = this.getAttribute("title");
    // First, since a view may ask the engine and so make the widget busy.
    const content = this.problem === undefined ? this.view() : this.problemView();
    const needsEngine = this.interactive || this.unfinishedWork > 0;
    const waiting = this.#touched && this.unfinishedWork > 0;
    const starting = waiting && engineStatus().phase === "loading";
    const card = html`<div class="body" data-busy=${this.unfinishedWork > 0 ? "" : nothing}>
        ${title ? html`<p class="title"><bdi>${title}</bdi></p>` : nothing}
        ${content}
        ${needsEngine ? failureView(words, waiting) : nothing}
        <div class="foot ${this.flag("no-embed") && !starting ? "slim" : ""}"
          >${needsEngine ? progressView(words, waiting) : nothing}${this.#embedView()}</div>
      </div>
      <div class="unseen" role="status">${this.announcement}</div>
      <span id="keys" hidden>${words.keys}</span>`;
    return [this.#frameView(card), this.overlay && this.#frameView(this.overlay.view(), "overlay")];
  }

  /**
   * The empty title keeps the element's own from showing as a tooltip over every tile.
   * A browser's translator would replace the text nodes that Lit goes on writing to.
   */
  #frameView(content: unknown, classes = ""): unknown {
    const { language } = this;
    return html`<div class="frame ${classes} ${isDark(this) ? "okey-dark" : ""}" lang=${language}
      title="" translate="no" dir=${DIRECTIONS[language]} @keydown=${moveFocus}
      @focusin=${() => keepTabStops(this.root)}>${content}</div>`;
  }

  #embedView(): unknown {
    if (this.flag("no-embed") || this.problem !== undefined) return nothing;
    const fields = asFields({ widget: this.localName.replace("okey-", ""), ...this.position() });
    // The link of a long score sheet is too slow to encode at every redraw.
    const subject = this.language + JSON.stringify(fields);
    if (subject !== this.#embed[0])
      this.#embed = [subject, pageLink("embedding/builder/", this.language, fields)];
    return html`<a class="push" target="_blank" rel="noopener"
      href=${this.#embed[1]}
      ><span aria-hidden="true" dir="ltr">&lt;/&gt;</span> ${this.words.embed}</a>`;
  }
}
