// The choices of the Embed dialog.

import { h, setText } from "../../dom.js";
import { highlightWords, PANELS, readHighlight, SHOWN } from "../../element/door.js";
import type { Page } from "../shell/page.js";
import type { Attributes } from "./snippets.js";
import { EMBED } from "./words.js";

const KINDS = ["tag", "snippet", "iframe"] as const;
const FLAGS = ["autoplay", "loop", "editable", "practice"] as const;

export type Kind = (typeof KINDS)[number];
type Choice = keyof typeof EMBED;
export type EmbedForm = { fields: HTMLElement[]; kind(): Kind; attributes(): Attributes };

/** What the page is set to, where that is not the widget's default. */
function pageAttributes({ store: { state }, language }: Page): Attributes {
  const attributes: Attributes = {};
  if (state.grain) attributes.grain = state.grain;
  if (state.speed !== 1) attributes.speed = `${state.speed}`;
  if (language === "zh") attributes.lang = "zh";
  if (state.settings.theme !== "auto") attributes.theme = state.settings.theme;
  return attributes;
}

/** The first word of a highlight that the widget would pass over. */
function idleWord({ run }: Page, highlight: string): string | undefined {
  return highlightWords(highlight).find((word) => {
    const { cells, routes, frontier } = readHighlight(word);
    return !frontier && ![...cells, ...routes].some((cell) => run.hasCell(cell));
  });
}

export function embedForm(page: Page): EmbedForm {
  const { say } = page;
  const { step, settings } = page.store.state;
  const checkedAtFirst: Choice[] = ["tag", ...PANELS.slice(0, 4), "labels", "distances", "legend"];
  if (step > 0) checkedAtFirst.push("step");
  if (settings.practice) checkedAtFirst.push("practice");

  const inputs = new Map<Choice, HTMLInputElement>();
  const fieldset = (title: Choice, type: string, choices: readonly Choice[]): HTMLElement => {
    const labels = choices.map((choice) => {
      const input = h("input", { type, name: title });
      input.checked = checkedAtFirst.includes(choice);
      inputs.set(choice, input);
      return h("label", { class: "choice" }, input, say(EMBED[choice]));
    });
    return h("fieldset", { class: "row" }, h("legend", {}, say(EMBED[title])), ...labels);
  };
  const isChecked = (choice: Choice): boolean => inputs.get(choice)?.checked === true;
  const highlight = h("input", { type: "text", placeholder: "3 7 frontier route:12", spellcheck: "false" });
  const warning = h("p", { class: "problem", role: "status", hidden: "" });
  highlight.addEventListener("input", () => {
    const word = idleWord(page, highlight.value);
    warning.hidden = word === undefined;
    setText(warning, say(EMBED.idleWord, { word: word ?? "" }));
  });

  function attributes(): Attributes {
    const chosen: Attributes = {};
    for (const flag of FLAGS.filter(isChecked)) chosen[flag] = true;
    if (isChecked("step")) chosen.step = `${step}`;
    if (!PANELS.slice(0, 4).every(isChecked)) chosen.panels = PANELS.filter(isChecked).join(" ");
    const isDefaultLook = SHOWN.every((name) => isChecked(name) === checkedAtFirst.includes(name));
    if (!isDefaultLook) chosen.show = SHOWN.filter(isChecked).join(" ");
    if (highlight.value.trim()) chosen.highlight = highlight.value.trim();
    return { ...chosen, ...pageAttributes(page) };
  }

  return {
    fields: [
      fieldset("kind", "radio", KINDS),
      fieldset("options", "checkbox", ["step", ...FLAGS]),
      fieldset("panels", "checkbox", PANELS),
      fieldset("show", "checkbox", SHOWN),
      h("label", { class: "field" }, say(EMBED.highlight), highlight),
      warning,
    ],
    kind: () => KINDS.find(isChecked) ?? "tag",
    attributes,
  };
}
