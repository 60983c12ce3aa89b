// Where a sheet lives: in the browser's storage if it has a name there, else only on the page.
import { type Change, Store, type Trouble } from "../../storage/store.ts";
import { type Sheet, sheetFormat } from "./sheet.ts";

export interface Keeper {
  value: Sheet;
  trouble?: Trouble;
  update(change: Change<Sheet>): void;
  stop(): void;
}

export function keep(start: Sheet, slot: string | undefined, changed: () => void): Keeper {
  if (slot) {
    const store = new Store(sheetFormat(start), slot);
    return Object.assign(store, { stop: store.subscribe(changed) });
  }
  return {
    value: start,
    update(change) {
      this.value = change(this.value);
      changed();
    },
    stop() {},
  };
}
