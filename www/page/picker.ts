import { h, put, setText } from "../dom.js";
import type { Example } from "./examples.js";
import type { Keeper } from "./keeper.js";
import type { Page } from "./page.js";

/** The menu of examples with each one's lesson, and word on whose board is showing. */
export function picker(page: Page, keeper: Keeper, examples: Example[]): HTMLElement {
  const { say } = page;
  const [menu, lesson] = [h("select", { id: "example" }), h("p", { id: "lesson" })];
  const trouble = h("p", { class: "problem", role: "alert" });
  const [back, keep] = [
    page.button("go-back", () => keeper.leave(false)),
    page.button("keep", () => keeper.leave(true)),
  ];
  const visit = h("div", { class: "note row" }, page.worded(h("p"), "visiting"), back, keep);

  let earlier: string[] = [];
  menu.addEventListener("change", () => {
    const example = examples.find(({ id }) => id === menu.value);
    if (example) page.load(example.json, "example");
    else if (menu.value === "mine") keeper.leave(false);
    else if (menu.value.startsWith("earlier-"))
      page.load(earlier[Number(menu.value.slice(8))] ?? page.board, "example");
  });

  // A board's JSON starts with these fields, and the rest may be megabytes.
  const nameOf = (json: string): string => {
    const [, puzzle, rows, columns] = /"puzzle":"(\w+)","rows":(\d+),"columns":(\d+)/.exec(json) ?? [];
    return `${say(puzzle === "maze" ? "puzzle-maze" : "puzzle-snakes")} ${rows} × ${columns}`;
  };

  const render = (): void => {
    if (!page.widget.run) return;
    const { example, own, isVisiting } = keeper;
    const groups = (["puzzle-snakes", "puzzle-maze", "gallery"] as const).map((group) => {
      const members = examples.filter((member) => member.group === group);
      return h(
        "optgroup",
        { label: say(group) },
        ...members.map(({ id, name }) => h("option", { value: id }, page.phrase(name))),
      );
    });
    earlier = keeper.earlier;
    const shelf = h(
      "optgroup",
      { label: say("earlier") },
      ...earlier.map((json, n) => h("option", { value: `earlier-${n}` }, nameOf(json))),
    );
    const extra = (value: "mine" | "shared") => h("option", { value }, say(value));
    put(
      menu,
      own !== undefined && extra("mine"),
      isVisiting && !example && extra("shared"),
      earlier.length > 0 && shelf,
      ...groups,
    );
    menu.value = example?.id ?? (isVisiting ? "shared" : "mine");
    setText(
      lesson,
      example && example.group !== "gallery" ? page.phrase(example.text) : say(`edit-${page.run.facts.puzzle}`),
    );
    setText(trouble, keeper.trouble?.() ?? "");
    visit.hidden = !isVisiting || !own;
  };
  keeper.changed = render;
  page.onLanguage(render);
  const label = page.worded(h("label", { for: "example" }), "example");
  return h("section", { class: "picker stack" }, h("div", { class: "row" }, label, menu), lesson, visit, trouble);
}
