import { copyToClipboard } from "../kit/clipboard.ts";

/** Copies an element's text. Where the browser refuses, selects it for the reader to copy. */
export async function copyText(element: Element): Promise<boolean> {
  const copied = await copyToClipboard(element.textContent ?? "");
  if (!copied) getSelection()?.selectAllChildren(element);
  return copied;
}
