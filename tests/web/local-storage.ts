// Gives Node as much of a browser as a `Store` needs.

export const stored = new Map<string, string>();

Object.assign(globalThis, {
  addEventListener: () => {},
  localStorage: {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  },
});
