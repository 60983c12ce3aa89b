// The page `embed/`: one widget, whose fields are in the address after `#` or `?`.

import strings from "#strings/frame";
import kitStrings from "#strings/kit";
import { DIRECTIONS } from "#strings/languages";
import { EMBEDDABLE } from "#widgets/embedding";
import { languageOf } from "../base/language.ts";
import { readFrameLink } from "../links/address.ts";
import { pageLink } from "../links/link.ts";
import { fitHeight } from "./height.ts";
import { attributesOf, createWidget } from "./widgets.ts";

const main = document.querySelector("main") as HTMLElement;

function notice(text: string): HTMLElement {
  const paragraph = Object.assign(document.createElement("p"), { textContent: text });
  paragraph.setAttribute("role", "alert");
  return paragraph;
}

async function content(): Promise<HTMLElement> {
  const link = readFrameLink(location);
  const page = document.documentElement;
  page.lang = ("fault" in link ? link : link.fields).lang ?? "en";
  const language = languageOf(page);
  page.lang = language;
  page.dir = DIRECTIONS[language];
  if ("fault" in link) return notice(kitStrings[language][link.fault]);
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
function surround(widget: HTMLElement): HTMLElement[] {
  const language = languageOf(document.documentElement);
  const say = strings[language];
  const link = (textContent: string, path: string): HTMLElement =>
    Object.assign(document.createElement("a"), { textContent, href: pageLink(path, language) });
  const [header, footer] = ["header", "footer"].map((tag) => document.createElement(tag));
  header.append(link(say.school, ""));
  footer.append(
    link(say.learnOkey, "learn/okey/quick-start/"),
    link(say.learn101, "learn/101/quick-start/"),
  );
  return [header, widget, footer];
}

const isAlone = parent === window;

async function show(): Promise<void> {
  const widget = await content();
  main.replaceChildren(...(isAlone ? surround(widget) : [widget]));
}

addEventListener("hashchange", show);
void show().then(() => {
  if (isAlone) document.body.className = "alone";
  else fitHeight(main);
});
