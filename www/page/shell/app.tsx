import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Page } from "../state/page.js";
import { PageContext } from "../ui/context.js";
import { Groups } from "./groups.js";

export function App({ page }: { page: Page }) {
  const [, update] = useReducer((count: number, _: unknown) => count + 1, 0);
  useLayoutEffect(() => page.subscribe(update), []);
  return (
    <PageContext value={{ page }}>
      <Groups board={<p>…</p>} bug={<p>BugFinder goes here</p>} share={<p>…</p>} />
    </PageContext>
  );
}
