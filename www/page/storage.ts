// The browser's storage, which may be full or blocked. `docs/formats.md` lists the keys.

type Key = "board" | "earlier" | "example" | "unreadable" | "lang" | "theme";

export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(`bfs-board.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value, or forgets it. Returns whether that worked. */
export function remember(key: Key, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(`bfs-board.${key}`);
    else localStorage.setItem(`bfs-board.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
