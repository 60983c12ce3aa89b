import type { Fields } from "../../kit/link.ts";
import type { Picture } from "./snippets.ts";

/** Twice the size, to stay sharp on a phone. */
const PNG_SCALE = 2;

/** The fields of the `picture` request for a widget's attributes. */
export function pictured(fields: Fields): Record<string, string | undefined> {
  const { tiles, meld, table, rack, choices, tile, title, theme, lang } = fields;
  return { tiles: tiles ?? meld, table, rack: rack ?? choices ?? tile, title, theme, lang };
}

export function svgAddress({ svg }: Picture): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
}

export async function pngAddress(picture: Picture): Promise<string> {
  const image = new Image();
  image.src = svgAddress(picture);
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = picture.width * PNG_SCALE;
  canvas.height = picture.height * PNG_SCALE;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
