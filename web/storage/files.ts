// Stored values as files that a reader saves and opens.
import { type Format, LARGEST_BYTES, pack, type Unpacked, unpack } from "./format.ts";

export function saveFile<T>(format: Format<T>, value: T): void {
  const content = new Blob([pack(format, value), "\n"], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = `okey-school-${format.name}.json`;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function readFile<T>(format: Format<T>, file: Blob): Promise<Unpacked<T>> {
  // The limit is on characters, and each takes up to three bytes.
  if (file.size > 3 * LARGEST_BYTES) return { fault: "tooLarge" };
  try {
    return unpack(format, decode(new Uint8Array(await file.arrayBuffer())));
  } catch {
    return { fault: "damaged" };
  }
}

/** An editor may have saved the file again as UTF-16, or in the Turkish Windows code page. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1254").decode(bytes);
  }
}
