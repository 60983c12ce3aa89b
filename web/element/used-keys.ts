// A key that a widget uses never reaches the page around it, which may have shortcuts of its own.
//
// A page spares its own fields, but cannot see that a key was typed in one behind a shadow root.
// A handler marks any other key that it uses with `preventDefault`.

/** The keys that the browser acts on, by where the focus is. */
const BUILT_IN: [selector: string, keys: RegExp][] = [
  ["input, select, textarea", /^(?!(Tab|Escape|F\d+)$)/],
  ["button, summary, a", /^(Enter| )$/],
  ["[tabindex='0']:not(button)", /^(ArrowUp|ArrowDown|PageUp|PageDown|Home|End| )$/],
  ["dialog, dialog *", /^Escape$/],
];

/** The keys that went down in a widget, by their place on the keyboard. */
const used = new Set<string>();

function isUsed({ target, key, defaultPrevented, isComposing }: KeyboardEvent): boolean {
  if (defaultPrevented || isComposing) return true;
  return BUILT_IN.some(([where, keys]) => (target as Element).matches(where) && keys.test(key));
}

function beginPress({ code, repeat }: KeyboardEvent): void {
  if (!repeat) used.delete(code);
}

function keepIfUsed(event: KeyboardEvent): void {
  if (used.has(event.code)) event.stopPropagation();
}

export function keepUsedKeys(root: ShadowRoot): void {
  const noteKey = (event: KeyboardEvent): void => {
    if (isUsed(event)) used.add(event.code);
    keepIfUsed(event);
  };
  root.addEventListener("keydown", noteKey as EventListener);
  // On the window, since the focus may have left the widget before the key comes up.
  addEventListener("keydown", beginPress, true);
  addEventListener("keypress", keepIfUsed, true);
  addEventListener("keyup", keepIfUsed, true);
}
