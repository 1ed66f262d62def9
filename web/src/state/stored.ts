// Small values that the browser keeps, and that every tab shares.
import { signal, type ReadonlySignal } from "@preact/signals";

export interface Stored<Value> {
  current: ReadonlySignal<Value>;
  /** Applies the change to what is in storage now, so that another tab's change is not undone. */
  update(change: (old: Value) => Value): void;
}

type Fields = Record<string, unknown>;

/** `read` makes a value of whatever fields were found, and `write` gives its fields. */
export function stored<Value>(
  key: string,
  read: (fields: Fields) => Value,
  write: (value: Value) => Fields,
): Stored<Value> {
  function load(): Value {
    try {
      return read({ ...(JSON.parse(localStorage.getItem(key) ?? "{}") as Fields) });
    } catch {
      return read({});
    }
  }
  const current = signal(load());
  /** While storage refuses, this tab's own value is the newer one. */
  let isRefused = false;
  addEventListener("storage", (event) => event.key === key && (current.value = load()));
  return {
    current,
    update(change) {
      current.value = change(isRefused ? current.peek() : load());
      try {
        localStorage.setItem(key, JSON.stringify({ version: 1, ...write(current.peek()) }));
        isRefused = false;
      } catch {
        isRefused = true; // the autosave reports it
      }
    },
  };
}
