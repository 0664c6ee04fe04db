// The choices of the Embed dialog, and the attributes that they give.

import { highlightWords, LAYOUTS, PANELS, readHighlight, SHOWN } from "../../element/door.js";
import type { Run } from "../../engine/run.js";
import { SHELL } from "../shell/words.js";
import type { Page } from "../state/page.js";
import { THEMES, type Theme } from "../state/state.js";
import { usePage, useSay } from "../ui/context.js";
import { Menu } from "../ui/menu.js";
import type { Attributes } from "./snippets.js";
import { EMBED } from "./words.js";

const KINDS = ["tag", "snippet", "iframe"] as const;
const FLAGS = ["autoplay", "loop", "editable", "practice"] as const;
const OPTIONS = ["step", ...FLAGS] as const;

type Option = (typeof OPTIONS | typeof PANELS | typeof SHOWN)[number];

const DEFAULT_PANELS: Option[] = ["controls", "caption", "queue", "code"];
const DEFAULT_SHOWN: Option[] = ["labels", "distances", "legend"];

export type Choices = {
  kind: (typeof KINDS)[number];
  checked: Option[];
  layout: (typeof LAYOUTS)[number];
  theme: Theme;
  highlight: string;
};

/** The choices that show what the page shows. */
export function firstChoices({ door: { element }, state }: Page): Choices {
  const checked = [...DEFAULT_PANELS, ...DEFAULT_SHOWN];
  if (element.step > 0) checked.push("step");
  if (state.isPracticing) checked.push("practice");
  return { kind: "tag", checked, layout: element.layout ?? "board", theme: state.theme, highlight: "" };
}

/** Only those that differ from the widget's defaults. */
export function attributesOf({ door, state }: Page, { checked, layout, theme, highlight }: Choices): Attributes {
  const isChecked = (option: Option): boolean => checked.includes(option);
  const panels = PANELS.filter(isChecked).join(" ");
  const show = SHOWN.filter(isChecked).join(" ");
  const attributes: Attributes = {};
  for (const flag of FLAGS.filter(isChecked)) attributes[flag] = true;
  if (isChecked("step")) attributes.step = `${door.element.step}`;
  if (panels !== DEFAULT_PANELS.join(" ")) attributes.panels = panels;
  // Without `show`, the legend comes only with some of the panels.
  if (show !== DEFAULT_SHOWN.join(" ") || "panels" in attributes) attributes.show = show;
  if (highlight.trim()) attributes.highlight = highlight.trim();
  if (layout !== "board") attributes.layout = layout;
  if (door.grain) attributes.grain = door.grain;
  if (door.speed !== 1) attributes.speed = `${door.speed}`;
  if (state.language === "zh") attributes.lang = "zh";
  if (theme !== "auto") attributes.theme = theme;
  return attributes;
}

/** The first word of a highlight that the widget would pass over. */
function idleWord(run: Run, highlight: string): string | undefined {
  return highlightWords(highlight).find((word) => {
    const { cells, routes, frontier } = readHighlight(word);
    return !frontier && ![...cells, ...routes].some((cell) => run.hasCell(cell));
  });
}

export function EmbedForm({ choices, onChange }: { choices: Choices; onChange(choices: Choices): void }) {
  const say = useSay();
  const word = idleWord(usePage().run, choices.highlight);
  const { kind, checked } = choices;
  const change = (changes: Partial<Choices>): void => onChange({ ...choices, ...changes });

  function toggle(option: Option): void {
    change({ checked: checked.includes(option) ? checked.filter((other) => other !== option) : [...checked, option] });
  }

  const checkboxes = (title: keyof typeof EMBED, options: readonly Option[]) => (
    <fieldset class="row">
      <legend>{say(EMBED[title])}</legend>
      {options.map((option) => (
        <label key={option} class="choice">
          <input type="checkbox" checked={checked.includes(option)} onChange={() => toggle(option)} />
          {say(EMBED[option])}
        </label>
      ))}
    </fieldset>
  );

  return (
    <div class="stack">
      <fieldset class="row">
        <legend>{say(EMBED.kind)}</legend>
        {KINDS.map((name) => (
          <label key={name} class="choice">
            <input type="radio" name="kind" checked={name === kind} onChange={() => change({ kind: name })} />
            {say(EMBED[name])}
          </label>
        ))}
      </fieldset>
      {checkboxes("options", OPTIONS)}
      {checkboxes("panels", PANELS)}
      {checkboxes("show", SHOWN)}
      <div class="row">
        <Menu
          id="embed-layout"
          label={EMBED.layout}
          options={LAYOUTS.map((name) => [name, say(EMBED[name])])}
          value={choices.layout}
          onChoose={(layout) => change({ layout })}
        />
        <Menu
          id="embed-theme"
          label={SHELL.theme}
          options={THEMES.map((name) => [name, say(SHELL[name])])}
          value={choices.theme}
          onChoose={(theme) => change({ theme })}
        />
      </div>
      <label class="field">
        {say(EMBED.highlight)}
        <input
          type="text"
          placeholder="3 7 frontier route:12"
          spellcheck={false}
          onInput={({ currentTarget }) => change({ highlight: currentTarget.value })}
        />
      </label>
      <p class="problem" role="status" hidden={!word}>
        {word && say(EMBED.idleWord, { word })}
      </p>
    </div>
  );
}
