// The forms of an embed, each with its copy button.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { PictureReply } from "#ops";
import strings from "#strings/builder";
import { DIRECTIONS } from "#strings/languages";
import { copyText } from "../../base/clipboard.ts";
import type { Language } from "../../base/language.ts";
import { pngAddress, svgAddress } from "../../base/pictures.ts";
import { buttonView, checkboxView, choiceView, typed, verdictView } from "../../base/views.ts";
import { fetchWords, hasWords } from "../../base/words.ts";
import { plainCodes } from "../../board/codes.ts";
import { tileNames } from "../../board/tiles.ts";
import { Part, tracked } from "../../element/part.ts";
import type { Reply } from "../../engine/protocol.ts";
import type { Fields } from "../../links/link.ts";
import { pictured } from "./requests.ts";
import {
  frameSnippet,
  liveAddress,
  markdownSnippet,
  pictureSnippet,
  type StandIn,
  scriptSnippet,
  shortcodeSnippet,
} from "./snippets.ts";

const FORMS = ["script", "wordpress", "iframe", "picture", "markdown"] as const;
const FILE = "okey-position";
const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

export class Outputs extends Part {
  private readonly say = this.host.translated(strings);
  @tracked private form: (typeof FORMS)[number] = "script";
  @tracked private resizes = false;
  @tracked uploadedTo = "";
  @tracked private copied: { text: string; worked: boolean } | undefined;

  view(widget: string, chosen: Fields, height: number, question: string | undefined): unknown {
    const { say, host } = this;
    // With no language chosen, WordPress gives the blog's.
    const fields: Fields = { ...chosen, lang: chosen.lang ?? this.language };
    const request = pictured(widget, fields, question);
    const wanted = fields.lang in DIRECTIONS ? (fields.lang as Language) : this.language;
    const picture = host.lookUp([request, host.rules, host.indicator], async () => {
      // A stand-in is in the language of the post.
      await fetchWords(host.localName, wanted);
      return host.askUntilAnswered(request);
    });
    if (!picture) return html`<p class="muted">${say.checking}</p>`;
    const language = hasWords(host.localName, wanted) ? wanted : this.language;
    const theirs = strings[language];
    const drawn = picture.ok ? picture.alt : undefined;
    const name = fields.title ?? theirs.recipes[widget as "table"] ?? "Okey";
    const named = "inline" in fields && tileNames(plainCodes(fields.tiles).flat(), language);
    const standIn = { description: named || (drawn ?? name), invitation: theirs.invitation };
    const forms = FORMS.map((form) => [form, say.forms[form]] as const);
    const address = liveAddress(widget, fields);
    const hasTiles = request.tiles || request.table || request.rack || fields.indicator;
    const views = {
      script: () => this.#codeView(scriptSnippet(widget, fields, standIn)),
      wordpress: () => this.#codeView(shortcodeSnippet(widget, chosen, standIn)),
      iframe: () => this.#frameView(address, fields.title ?? "Okey", height, standIn),
      picture: () =>
        hasTiles ? this.#pictureView(address, picture) : html`<p>${say.nothingToDraw}</p>`,
      markdown: () => this.#codeView(markdownSnippet(widget, fields)),
    };
    return html`${choiceView(say.form, forms, this.form, (form) => (this.form = form))}
      <p class="muted">${say.about[this.form]}</p>
      ${views[this.form]()}
      ${IS_LOCAL && !["markdown", "wordpress"].includes(this.form) ? html`<p class="muted">${say.onlyLocal}</p>` : nothing}`;
  }

  #codeView(text: string): unknown {
    const { say, host } = this;
    const copy = async (): Promise<void> => {
      const worked = await copyText(host.root.querySelector("code") as Element);
      this.copied = { text, worked };
      host.announce(worked ? say.copied : say.copyByHand);
    };
    const outcome = this.copied?.worked ? say.copied : say.copyByHand;
    return html`<code dir="ltr">${text}</code>
      <div class="row">${buttonView(say.copy, copy, "primary")}
        <span>${this.copied?.text === text ? outcome : nothing}</span></div>`;
  }

  #frameView(address: string, title: string, height: number, standIn: StandIn): unknown {
    const toggle = () => (this.resizes = !this.resizes);
    return html`${checkboxView(this.say.resizes, this.resizes, toggle)}
      ${this.#codeView(frameSnippet(address, title, { height, resizes: this.resizes }, standIn))}`;
  }

  #pictureView(address: string, picture: Reply<PictureReply>): unknown {
    if (!picture.ok) return verdictView(picture.error.message, "bad");
    // Made only once the picture is on show, as it is too slow for every keystroke.
    const png = this.host.lookUp(picture.svg, () => pngAddress(picture));
    if (!png) return html`<p class="muted">${this.say.checking}</p>`;
    return html`<img src=${png} alt=${picture.alt} width=${picture.width} height=${picture.height}>
      <div class="row">
        <a class="button" download="${FILE}.png" href=${png}>${this.say.download("PNG")}</a>
        <a class="button" download="${FILE}.svg" href=${svgAddress(picture)}>${this.say.download("SVG")}</a>
      </div>
      <label class="text"><span class="label">${this.say.uploadedTo}</span><input type="url" dir="ltr"
        placeholder="${FILE}.png" .value=${live(this.uploadedTo)} @input=${typed((text) => (this.uploadedTo = text))}></label>
      ${this.#codeView(pictureSnippet(address, this.uploadedTo.trim() || `${FILE}.png`, picture))}`;
  }
}
