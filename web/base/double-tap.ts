// A double tap counts as one tap, so that its tail never presses what the first tap brought up.
//
// Quick taps still count on a neighbour that was already there, and on one tile or one control
// marked `data-repeats` for as long as it stays what it was. Keys are never held back.

/** From lifting the finger to putting it down again. */
const GAP_MS = 350;
const REACH_PX = 32;
const CONTROLS = "button, a, summary, label";
const REPEATING = ".tile, [data-repeats]";

interface Tap {
  event: MouseEvent;
  control: Element | null;
  /** The controls as the reader saw them when they tapped. */
  seen: Map<Element | null, { name: string | null; box: DOMRect }>;
}

let last: Tap | undefined;
let isTail = false;
let byMouse = false;

function targetOf(event: Event): Element {
  return event.composedPath()[0] as Element;
}

function nameOf(control: Element): string | null {
  return control.getAttribute("aria-label") ?? control.textContent;
}

function isTailOf({ event, control: first, seen }: Tap, press: PointerEvent): boolean {
  const { clientX: x, clientY: y } = press;
  if (press.timeStamp - event.timeStamp > GAP_MS) return false;
  if (Math.hypot(x - event.clientX, y - event.clientY) > REACH_PX) return false;
  const control = targetOf(press).closest(CONTROLS);
  const before = seen.get(control);
  if (!control || before?.name !== nameOf(control)) return true;
  const { left, right, top, bottom } = before.box;
  const wasThere = left <= x && x <= right && top <= y && y <= bottom;
  return !wasThere || (control === first && !control.closest(REPEATING));
}

function notePress(press: PointerEvent): void {
  isTail = last !== undefined && isTailOf(last, press);
  byMouse = press.pointerType === "mouse";
}

function dropTail(click: MouseEvent): void {
  // A key's click has no count, and a mouse counts its own clicks as the reader has set it to.
  if (!isTail || click.detail < (byMouse ? 2 : 1)) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}

/** Nor may the tail put the focus in a box that the first tap brought up. */
function keepFocus(press: MouseEvent): void {
  if (last?.control) dropTail(press);
}

export function ignoreDoubleTaps(area: Element): void {
  // On the window, since the first tap may close a dialog and bare a link of the page.
  addEventListener("pointerdown", notePress, true);
  addEventListener("mousedown", keepFocus, true);
  addEventListener("click", dropTail, true);
  const noteTap = (event: MouseEvent): void => {
    if (event.detail === 0) return;
    const seen: Tap["seen"] = new Map();
    for (const control of (area.shadowRoot ?? area).querySelectorAll(CONTROLS)) {
      seen.set(control, { name: nameOf(control), box: control.getBoundingClientRect() });
    }
    last = { event, control: targetOf(event).closest(CONTROLS), seen };
  };
  area.addEventListener("click", noteTap as EventListener, true);
}
