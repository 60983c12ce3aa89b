// The page `embed/`: one widget, whose fields are in the address after `#` or `?`.

import { html, render } from "lit";
import strings from "#strings/frame";
import kitStrings from "#strings/kit";
import { DIRECTIONS } from "#strings/languages";
import { EMBEDDABLE } from "#widgets/embedding";
import { languageOf } from "../base/language.ts";
import { fetchWords } from "../base/words.ts";
import { readFrameLink } from "../links/address.ts";
import { createWidget, pageLink } from "../links/link.ts";
import { fitHeight } from "./height.ts";
import { attributesOf } from "./widgets.ts";

const main = document.querySelector("main") as HTMLElement;

function notice(text: string): unknown {
  return html`<p role="alert">${text}</p>`;
}

async function content(): Promise<unknown> {
  const link = readFrameLink(location);
  const page = document.documentElement;
  page.lang = (link.fields ?? link).lang ?? "en";
  const language = languageOf(page);
  page.lang = language;
  page.dir = DIRECTIONS[language];
  await fetchWords("okey-frame", language);
  if (!link.fields) return notice(kitStrings[language][link.fault]);
  const { widget = "table", ...fields } = link.fields;
  if (!EMBEDDABLE.includes(widget)) {
    return notice(strings[language].unknownWidget({ name: widget, known: EMBEDDABLE.join(", ") }));
  }
  document.title = fields.title || strings[language].school;
  try {
    return createWidget(widget, await attributesOf(widget, fields));
  } catch {
    return notice(kitStrings[language].notLoaded);
  }
}

/** A picture links here too. The page is then the whole window, and leads on to the lessons. */
function surround(widget: unknown): unknown {
  const language = languageOf(document.documentElement);
  const say = strings[language];
  return html`<header><a href=${pageLink("", language)}>${say.school}</a></header>${widget}
    <footer><a href=${pageLink("learn/okey/quick-start/", language)}>${say.learnOkey}</a>
      <a href=${pageLink("learn/101/quick-start/", language)}>${say.learn101}</a></footer>`;
}

const isAlone = parent === window;

async function show(): Promise<void> {
  const widget = await content();
  render(isAlone ? surround(widget) : widget, main);
}

addEventListener("hashchange", show);
void show().then(() => {
  if (isAlone) document.body.className = "alone";
  else fitHeight(main);
});
