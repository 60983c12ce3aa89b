/** Whether it worked. A browser may refuse, and an insecure page has no clipboard. */
export async function copyToClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies an element's text. Where the browser refuses, selects it for the reader to copy. */
export async function copyText(element: Element): Promise<boolean> {
  const copied = await copyToClipboard(element.textContent ?? "");
  if (!copied) getSelection()?.selectAllChildren(element);
  return copied;
}
