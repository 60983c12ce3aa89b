// Feeds a worker the runtime's files. Two are needed to start. The others are parts of the engine,
// fetched when a request needs them, and the whole of Python's code, for a request that reaches
// what was left out.

import ownFiles from "okey:runtime";
import { download } from "./download";
import { latestEdition, type RuntimeFiles } from "./edition";
import { EngineFailure, type Request } from "./protocol";
import { rememberedKinds } from "./remembered.ts";
import { siteRoot } from "./site-root";
import { Thread } from "./thread.ts";
import { compileAndKeep, kept } from "./unpacked";

export interface Question {
  request: Request;
  /** The request as JSON, written when it was asked. */
  text: string;
}

const CANCELLED = Symbol();

export class Runtime {
  /** Whether the whole code has been found necessary. */
  #isWhole = false;
  #thread: Thread | undefined;
  #running: Question | undefined;
  #edition: RuntimeFiles = ownFiles;
  /** Kept, so that a restart downloads nothing. */
  readonly #modules = new Map<string, Promise<WebAssembly.Module>>();
  readonly #failed = new Set<string>();
  #wanted = 0;
  #received = 0;

  constructor(
    private readonly waiting: ReadonlySet<Question>,
    private readonly report: (share: number) => void,
  ) {}

  /** The parts for the waiting requests come with Python's code and memory. */
  async start(): Promise<Thread> {
    if (typeof WebAssembly !== "object" || typeof Worker !== "function") {
      throw new EngineFailure("unsupported");
    }
    const both = Promise.all([
      this.#get(this.#isWhole ? "whole-code" : "code"),
      this.#get("memory"),
    ]);
    this.#expect([...this.waiting].map(({ request }) => request));
    const [code, memory] = await both;
    this.#expect(rememberedKinds());
    this.#thread = new Thread(memory);
    await this.#thread.send([code, memory]);
    return this.#thread;
  }

  async answer(thread: Thread, question: Question): Promise<string> {
    for (let parts = this.#partsFor(question.request); ; ) {
      const lacking = parts.filter((part) => !thread.parts.has(part));
      for (const part of await Promise.all(lacking.map((name) => this.#get(name))))
        await thread.send(part);
      for (const part of lacking) thread.parts.add(part);
      // It may have been cancelled meanwhile.
      if (!this.waiting.has(question)) return "";
      this.#running = question;
      const text = await thread.send(question.text);
      this.#running = undefined;
      if (text.startsWith("{")) return text;
      parts = [text];
    }
  }

  /** Ends the worker if it is at work on this question. */
  interrupt(question: Question): void {
    if (this.#running === question) this.#thread?.stop(CANCELLED);
  }

  /** Returns if a new worker can go on where the last one stopped. */
  readonly recover = async (error: unknown): Promise<void> => {
    const trapped = this.#thread?.trapped;
    this.#thread?.stop();
    this.#thread = this.#running = undefined;
    if (error === CANCELLED) return;
    if (trapped && !this.#isWhole) this.#isWhole = true;
    else if ((error as EngineFailure).kind !== "download" || !(await this.#renew())) throw error;
  };

  /** The parts that a request is known to need. The worker names any other when it meets it. */
  #partsFor(request: Partial<Request> | null): string[] {
    const { needs } = this.#edition;
    const lang = String(request?.lang ?? "en").slice(0, 2);
    return [request?.op, lang].flatMap((key) => {
      const parts = needs[String(key)];
      return Array.isArray(parts) ? parts : [];
    });
  }

  /** Fetches ahead. A failure is told when a part is really needed. */
  #expect(requests: Request[]): void {
    for (const part of requests.flatMap((request) => this.#partsFor(request)))
      this.#get(part).catch(() => {});
  }

  #get(name: string): Promise<WebAssembly.Module> {
    const { path, bytes } = this.#edition.files[name];
    const module = this.#modules.get(path) ?? this.#fetch(path, bytes);
    this.#modules.set(path, module);
    return module;
  }

  async #fetch(path: string, bytes: number): Promise<WebAssembly.Module> {
    const address = new URL(path, siteRoot);
    const known = await kept(address);
    if (known) return known;
    this.#wanted += bytes;
    try {
      const content = await download(address, bytes, this.#failed.has(path), (more) => {
        this.#received += more;
        this.report(Math.min(1, this.#received / this.#wanted));
      });
      return await compileAndKeep(address, content);
    } catch (error) {
      this.#modules.delete(path);
      this.#failed.add(path);
      this.#wanted = this.#received;
      throw error;
    }
  }

  /**
   * After a failed download, goes over to the host's present build, if that is another. A later
   * engine answers all that an earlier one did.
   */
  async #renew(): Promise<boolean> {
    const latest = (await latestEdition(siteRoot))?.runtime;
    if (!latest || JSON.stringify(latest) === JSON.stringify(this.#edition)) return false;
    if (latest.protocol !== ownFiles.protocol) throw new EngineFailure("download", 0, "outdated");
    this.#edition = latest;
    return true;
  }
}
