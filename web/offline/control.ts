// The "save for offline" control in the site's footer.

import strings from "#strings/offline";
import { ignoreDoubleTaps } from "../base/double-tap.ts";
import { languageOf } from "../base/language.ts";
import styles from "./control.css";
import { OfflineCopy, type State } from "./copy";

/** For each state, the button's label and what it does. */
const ACTIONS = {
  unsaved: ["save", "save"],
  saving: ["save", undefined],
  saved: ["remove", "remove"],
  outdated: ["update", "update"],
  network: ["again", "save"],
  full: ["again", "save"],
  unavailable: [undefined, undefined],
} as const;

/** Fill `host` with the control for the site whose root is at the address `root`. */
export function mountControl(host: Element, root: string): void {
  const words = strings[languageOf(host)];
  const style = Object.assign(document.createElement("style"), { textContent: styles });
  const button = document.createElement("button");
  const message = document.createElement("p");
  const bar = document.createElement("progress");
  button.hidden = bar.hidden = true;
  message.setAttribute("role", "status");
  bar.setAttribute("aria-label", words.saving);

  function show(state: State, progress?: number): void {
    const [label, action] = ACTIONS[state];
    host.setAttribute("state", state);
    // Writing the same words again would make a screen reader repeat them.
    if (message.textContent !== words[state]) message.textContent = words[state];
    button.hidden = !label;
    button.textContent = label ? words[label] : "";
    button.setAttribute("aria-disabled", String(!action));
    button.onclick = action ? () => copy[action]() : null;
    bar.hidden = state !== "saving";
    if (progress || bar.hidden) bar.value = progress ?? 0;
  }

  ignoreDoubleTaps(host);
  const copy = new OfflineCopy(root, show);
  void copy
    .find()
    .then(() => host.attachShadow({ mode: "open" }).append(style, button, message, bar));
}
