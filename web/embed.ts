// The one script a page needs: it gives `window.okey.ask`, and fetches the code of a widget
// when the first element of its kind appears.
import { ask, retry } from "./engine/client.ts";

declare global {
  interface Window {
    okey: { ask: typeof ask };
  }
}

const PREFIX = "okey-";
const requested = new Set<string>();

async function define(tag: string): Promise<void> {
  requested.add(tag);
  try {
    await import(`./widgets/${tag.slice(PREFIX.length)}/index.ts`);
  } catch (error) {
    // The element keeps its plain content, and the other widgets carry on.
    console.error(`Okey School could not load <${tag}>.`, error);
  }
}

function defineWidgets(): void {
  for (const { localName } of document.querySelectorAll(":not(:defined)")) {
    if (localName.startsWith(PREFIX) && !requested.has(localName)) void define(localName);
  }
}

// Not a test for `window.okey` alone: an element with the id "okey" is found under that name too.
if (typeof window.okey?.ask !== "function") {
  window.okey = {
    ask(request, options) {
      // A caller has no "Try again" button: asking again is the retry.
      retry();
      return ask(request, options);
    },
  };
  defineWidgets();
  new MutationObserver(defineWidgets).observe(document, { childList: true, subtree: true });
}
