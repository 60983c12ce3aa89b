// The verdict that settles an argument, to send as a link or a picture.
import { html, nothing } from "lit";
import type { RulingReply, RulingRequest } from "#ops";
import strings from "#strings/help";
import { pngAddress } from "../../base/pictures.ts";
import { tracked } from "../../base/tracked.ts";
import { verdictView } from "../../base/views.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import { Latest } from "../../engine/latest.ts";
import type { Reply } from "../../engine/protocol.ts";
import { type Fields, structured } from "../../links/link.ts";
import { positionOf } from "./position.ts";

export class Ruling {
  readonly #latest = new Latest();
  @tracked private reply: Reply<RulingReply> | undefined;
  @tracked private picture: string | undefined;

  constructor(readonly host: OkeyWidget) {}

  async #ask(played: RulingRequest["played"]): Promise<void> {
    const { host } = this;
    const position = positionOf(host);
    const wanted = this.#latest.renewFor(
      position,
      played,
      host.rules,
      host.indicator,
      host.language,
    );
    if (!wanted) return;
    this.reply = this.picture = undefined;
    await host.updateComplete;
    const reply = await host.askUntilAnswered({ ...position, op: "ruling", played });
    if (wanted.aborted) return;
    this.reply = reply;
    if (!reply.ok) return host.announce(reply.error.message);
    const caption = `${reply.message} ${reply.rule}`;
    host.announce(caption);
    const { rack, table } = position;
    const picture = await host.askUntilAnswered({ op: "picture", rack, table, caption });
    const png = picture.ok ? await host.busyWith(pngAddress(picture)) : undefined;
    if (!wanted.aborted) this.picture = png;
  }

  /** `share` is the button that copies the link to these fields. */
  view(fields: Fields, share: unknown): unknown {
    void this.#ask(structured(fields.played));
    const reply = this.reply;
    if (!reply?.ok) return verdictView(reply?.error.message ?? "…", reply ? "bad" : "plain");
    const { savePicture } = strings[this.host.language];
    const words = html`<p class="label">${reply.message}</p><p class="muted">${reply.rule}</p>`;
    return html`${verdictView(words, reply.allowed ? "good" : "bad")}
      <div class="row">${
        this.picture
          ? html`<a class="button quiet" download="okey-verdict.png" href=${this.picture}>${savePicture}</a>`
          : nothing
      }${share}</div>`;
  }
}
