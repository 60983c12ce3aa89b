// The builder's plain controls: everything but the tiles.

import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { BuilderStrings } from "#strings/builder";
import { NAMES } from "#strings/language-names";
import { checkboxView, choiceView, typed } from "../../base/views.ts";
import { type Fields, structured } from "../../links/link.ts";

export type SetField = (name: string, value: string | undefined) => void;

export function textView(label: string, name: string, fields: Fields, set: SetField): unknown {
  return html`<label class="text"><span class="label">${label}</span><input name=${name} dir="auto"
    maxlength="300" .value=${live(fields[name] ?? "")} @input=${typed((text) => set(name, text))}></label>`;
}

export function hintsView(label: string, fields: Fields, set: SetField): unknown {
  const change = (text: string): void => {
    const lines = text.split("\n").filter((line) => line.trim());
    set("hints", lines.length > 0 ? JSON.stringify(lines) : undefined);
  };
  // Its text is only the default, so that a line just begun is not taken away.
  return html`<label class="text"><span class="label">${label}</span><textarea name="hints" dir="auto"
    rows="2" maxlength="1000" .defaultValue=${[structured(fields.hints)].flat().join("\n")} @input=${typed(change)}></textarea></label>`;
}

export function looksView(say: BuilderStrings, fields: Fields, set: SetField): unknown {
  const themes = Object.entries(say.themes);
  const hidden = "no-embed" in fields;
  return html`<div><p class="label">${say.language}</p>
      ${choiceView(say.language, Object.entries(NAMES), fields.lang, (lang) => set("lang", lang))}</div>
    <div><p class="label">${say.theme}</p>
      ${choiceView(say.theme, themes, fields.theme ?? "auto", (theme) => set("theme", theme === "auto" ? undefined : theme))}</div>
    ${checkboxView(say.embedLink, !hidden, () => set("no-embed", hidden ? undefined : ""))}`;
}
