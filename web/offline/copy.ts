// The page's side of the saved copy: makes it, updates it, removes it and follows its state.

import { cachePrefix, type Order, type Report } from "./protocol";

export type State =
  "unsaved" | "saving" | "saved" | "outdated" | "network" | "full" | "unavailable";

function order(worker: ServiceWorker | null | undefined, what: Order): void {
  worker?.postMessage(what);
}

export class OfflineCopy {
  private registration?: ServiceWorkerRegistration;
  private problem?: State;
  /** Whether the active edition has all its files. Unknown until it says. */
  private whole?: boolean;
  private refilling = false;

  constructor(
    private readonly root: string,
    private readonly show: (state: State, progress?: number) => void,
  ) {
    // Another tab may have saved or removed the copy meanwhile.
    document.addEventListener("visibilitychange", () => document.hidden || this.find());
  }

  /** Show the state of a copy saved earlier. A browser looks for a newer edition by itself. */
  async find(): Promise<void> {
    try {
      navigator.serviceWorker.onmessage = ({ data }) => this.hear(data);
      const registration = await navigator.serviceWorker.getRegistration(this.root);
      this.follow(registration?.scope === this.root ? registration : undefined);
    } catch {
      // There are no service workers on plain http, or where storage is blocked.
      this.show("unavailable");
    }
  }

  async save(): Promise<void> {
    this.problem = undefined;
    this.show("saving");
    try {
      const registration = await navigator.serviceWorker.register(`${this.root}service-worker.js`);
      // A worker that is already there installs nothing, unless the host has a newer edition.
      if (registration.active) await registration.update();
      this.refilling = !(registration.installing ?? registration.waiting);
      if (this.refilling) order(registration.active, "refill");
      this.follow(registration);
      // Asks the browser not to clear the copy, and the learner's progress, when space runs low.
      void navigator.storage?.persist?.();
    } catch (error) {
      this.show(error instanceof TypeError ? "network" : "unavailable");
    }
  }

  /** Reload this page in the edition that waits. Other tabs keep theirs until they navigate. */
  update(): void {
    const waiting = this.registration?.waiting;
    if (!waiting) location.reload();
    waiting?.addEventListener("statechange", () => {
      if (waiting.state === "activated") location.reload();
    });
    order(waiting, "take-over");
  }

  /** Remove the site's files. Progress and saved games are kept elsewhere, and stay. */
  async remove(): Promise<void> {
    await this.registration?.unregister();
    for (const name of await caches.keys()) {
      if (name.startsWith(cachePrefix(this.root))) await caches.delete(name);
    }
    this.follow(undefined);
  }

  private follow(registration: ServiceWorkerRegistration | undefined): void {
    this.registration = registration;
    this.whole = undefined;
    const look = () => {
      order(this.registration?.active, "check");
      this.refresh();
    };
    const watch = () => {
      const newest = registration?.installing ?? registration?.waiting;
      newest?.addEventListener("statechange", () => {
        if (newest.state === "redundant") this.problem ??= "network";
        look();
      });
      look();
    };
    if (registration) registration.onupdatefound = watch;
    watch();
  }

  private hear(report: Report): void {
    if ("problem" in report) this.problem = report.problem;
    if ("whole" in report) this.whole = report.whole;
    if (this.problem || this.whole) this.refilling = false;
    this.refresh("saved" in report ? report.saved : undefined);
  }

  private refresh(progress?: number): void {
    const { active, waiting, installing } = this.registration ?? {};
    if (active && waiting) this.show("outdated");
    else if (active && this.whole) this.show("saved");
    else if (active && this.whole === undefined) return;
    else if (installing || waiting || this.refilling) this.show("saving", progress);
    else this.show(this.problem ?? "unsaved");
  }
}
