import { html, nothing } from "lit";
import strings from "#strings/course";
import { buttonView, type Tone, verdictView } from "../../base/views.ts";
import { Part, tracked } from "../../element/part.ts";
import {
  mergedWith,
  type Progress,
  progressFormat,
  progressStore,
} from "../../progress/progress.ts";
import { readFile, saveFile } from "../../storage/files.ts";
import { emptySlots } from "../../storage/store.ts";
import { faultMessage, fileButton, replacedView } from "../../storage/views.ts";
import { playedFormat } from "../deal/played.ts";
import { savedTestFormat } from "../quiz/saved-test.ts";

/** Progress into a file and out of one, and starting afresh. */
export class ProgressFile extends Part {
  private readonly say = this.host.translated(strings);
  @tracked private said: { text: string; tone: Tone } | undefined;
  @tracked private confirming = false;

  view(): unknown {
    const { say } = this;
    const confirm = (): void => {
      this.confirming = !this.confirming;
      this.#tell(this.confirming ? say.eraseWarning : say.nothingErased, "plain");
    };
    const solved = ({ stars }: Progress): string => say.exercisesSolved(Object.keys(stars).length);
    return html`<div class="row">
        ${buttonView(say.exportFile, () => saveFile(progressFormat, progressStore().value), "export")}
        ${fileButton(say.importFile, (file) => this.#open(file))}
        ${buttonView(this.confirming ? this.words.cancel : say.erase, confirm, "quiet push erase")}
      </div>
      ${this.said ? verdictView(this.said.text, this.said.tone) : nothing}
      ${
        this.confirming
          ? html`<div class="row">${buttonView(say.eraseAll, () => this.#erase(), "error confirm")}</div>`
          : nothing
      }
      ${replacedView(say.earlier, progressStore().replaced, this.language, solved, (old) => this.#restore(old))}`;
  }

  #restore(erased: Progress): void {
    progressStore().restore(erased, mergedWith(erased));
    this.#tell(this.say.broughtBack, "good");
  }

  #tell(text: string, tone: Tone): void {
    this.said = { text, tone };
    this.host.announce(text);
  }

  #erase(): void {
    this.confirming = false;
    progressStore().replace(progressFormat.empty);
    emptySlots(savedTestFormat);
    emptySlots(playedFormat);
    this.#tell(this.say.erased, "plain");
    this.host.root.querySelector<HTMLElement>(".erase")?.focus();
  }

  async #open(file: File): Promise<void> {
    const read = await readFile(progressFormat, file);
    this.confirming = false;
    if ("fault" in read) return this.#tell(faultMessage(read.fault, this.language), "bad");
    progressStore().update(mergedWith(read.value));
    this.#tell(this.say.imported(Object.keys(read.value.stars).length), "good");
  }
}
