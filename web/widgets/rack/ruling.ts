// The verdict that settles an argument, to send as a link or a picture.
import { html, nothing } from "lit";
import type { RulingReply, RulingRequest } from "#ops";
import strings from "#strings/help";
import { pngAddress } from "../../base/pictures.ts";
import { verdictView } from "../../base/views.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import { type Fields, structured } from "../../links/link.ts";
import { positionOf } from "./position.ts";

function captionOf({ message, rule }: RulingReply): string {
  return `${message} ${rule}`;
}

/** `share` is the button that copies the link to these fields. */
export function rulingView(host: OkeyWidget, fields: Fields, share: unknown): unknown {
  const played = structured<RulingRequest["played"]>(fields.played);
  const request = { ...positionOf(host), op: "ruling", played } as const;
  const subject = [request, host.rules, host.indicator];
  const reply = host.lookUp(subject, async () => {
    const wanted = host.latest.renew();
    const ruling = await host.askUntilAnswered(request);
    if (!wanted.aborted) host.announce(ruling.ok ? captionOf(ruling) : ruling.error.message);
    return ruling;
  });
  if (!reply?.ok) return verdictView(reply?.error.message ?? "…", reply ? "bad" : "plain");
  const png = host.lookUp([subject, "picture"], async () => {
    const { rack, table } = request;
    const caption = captionOf(reply);
    const picture = await host.askUntilAnswered({ op: "picture", rack, table, caption });
    return picture.ok ? pngAddress(picture) : undefined;
  });
  const words = html`<p class="label">${reply.message}</p><p class="muted">${reply.rule}</p>`;
  const save = html`<a class="button quiet" download="okey-verdict.png" href=${png}
    >${strings[host.language].savePicture}</a>`;
  return html`${verdictView(words, reply.allowed ? "good" : "bad")}
    <div class="row">${png ? save : nothing}${share}</div>`;
}
