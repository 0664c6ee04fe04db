// How a table was read, and the controls that change it.

import { h } from "../../dom.js";
import type { Habits, TableChoice, TableLayout, TableReading } from "../../engine/evidence.js";
import { type Phrase, phrase } from "../../strings/phrase.js";
import type { Page } from "../shell/page.js";
import { TABLES } from "./table-words.js";

function describe({ shape, first, firstColumn, order, stride, keyAt, distanceAt }: TableLayout): Phrase {
  let layout = phrase(first === firstColumn ? TABLES.counted : TABLES.lopsided, {
    shape: TABLES[shape],
    first,
    firstColumn,
  });
  if (stride) layout = phrase(TABLES.stride, { layout, stride });
  if (order !== "drawn") layout = phrase(TABLES[order], { layout });
  const usualPlace = { list: 0, matrix: 0, cells: 1, places: 2 }[shape];
  if (keyAt === 0 && distanceAt === usualPlace) return layout;
  return phrase(TABLES.positions, { layout, key: keyAt + 1, distance: distanceAt + 1 });
}

export function readingControls(
  { say }: Page,
  { layouts, chosen, habits, mayRecordLandings }: TableReading,
  choose: (choice: TableChoice) => void,
): HTMLDetailsElement {
  const options = layouts.map((layout) => h("option", {}, say(describe(layout))));
  const menu = h("select", { id: "table-layout", "aria-label": say(TABLES.layout) }, ...options);
  menu.selectedIndex = chosen;
  menu.addEventListener("change", () => choose({ layout: menu.selectedIndex }));

  const checkbox = (habit: keyof Habits): HTMLElement => {
    const box = h("input", { id: `table-${habit}`, type: "checkbox" });
    box.checked = habits[habit];
    box.addEventListener("change", () => choose({ layout: chosen, habits: { ...habits, [habit]: box.checked } }));
    return h("label", { class: "choice" }, box, say(TABLES[habit]));
  };
  const plain = describe(layouts[chosen] as TableLayout);
  const layout = habits.recordsLandings ? phrase(TABLES.landed, { layout: plain }) : plain;
  return h(
    "details",
    { class: "table-reading" },
    h("summary", {}, say(TABLES.readAs, { layout })),
    layouts.length > 1 && menu,
    checkbox("zeroFill"),
    checkbox("countsFromOne"),
    mayRecordLandings && checkbox("recordsLandings"),
  );
}
