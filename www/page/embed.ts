// The Embed dialog.

import type { Board } from "../api/types.js";
import { button, h, put, setText } from "../dom.js";
import { PANELS } from "../player/options.js";
import { openDialog } from "./dialog.js";
import { copyButton, download, written } from "./outlets.js";
import type { Page } from "./page.js";
import { addressOf, localWarning } from "./share.js";

const KINDS = ["tag", "snippet", "iframe"] as const;
const FLAGS = ["autoplay", "loop", "editable"] as const;

const escaped = (text: string): string => text.replace(/[&<>']/g, (character) => `&#${character.charCodeAt(0)};`);

/** The board goes in an attribute, on one line, where no Markdown processor or minifier will touch it. */
function tag(board: Board, attributes: Record<string, string>): string {
  const isSmallMatrix = board.puzzle === "snakes" && board.rows * board.columns <= 400;
  const settings = Object.entries(attributes).map(([name, value]) =>
    FLAGS.some((flag) => flag === name) ? ` ${name}` : ` ${name}="${value}"`,
  );
  return `<bfs-board${settings.join("")} board='${escaped(written(board, isSmallMatrix ? "leetcode" : "json").text)}'></bfs-board>`;
}

export function openEmbed(page: Page): void {
  const { say, board, widget } = page;
  const boxes = new Map<string, HTMLInputElement>();
  const choice = (name: string, text: string, attributes: Record<string, string>, checked: boolean): HTMLElement => {
    const input = Object.assign(h("input", attributes), { checked });
    boxes.set(name, input);
    return h("label", { class: "choice" }, input, text);
  };
  const isChecked = (name: string): boolean => boxes.get(name)?.checked === true;
  const kinds = KINDS.map((kind) =>
    choice(kind, say(`embed-${kind}`), { type: "radio", name: "kind" }, kind === "tag"),
  );
  const options = (["step", ...FLAGS, ...PANELS] as const).map((name) =>
    choice(
      name,
      say(`option-${name}`),
      { type: "checkbox" },
      PANELS.some((panel) => panel === name),
    ),
  );
  const [preview, about] = [h("div", { class: "preview" }), h("p")];
  const output = h("textarea", { readonly: "", rows: "5", "aria-label": say("embed-html") });
  const script = button(
    () => download("bfs-board.js", new Blob([WIDGET_SCRIPT], { type: "text/javascript" })),
    say("download"),
  );
  let latest = 0;

  async function update(): Promise<void> {
    const [turn, kind] = [++latest, KINDS.find(isChecked) ?? "tag"];
    const attributes: Record<string, string> = Object.fromEntries(FLAGS.filter(isChecked).map((flag) => [flag, ""]));
    if (isChecked("step")) attributes.step = `${page.element.step}`;
    if (!PANELS.every(isChecked)) attributes.panels = PANELS.filter(isChecked).join(" ");
    if (widget.playback.chosenGrain) attributes.grain = widget.playback.chosenGrain;
    if (widget.playback.speed !== 1) attributes.speed = `${widget.playback.speed}`;
    if (page.language === "zh") attributes.lang = "zh";
    if (widget.options.theme === "light" || widget.options.theme === "dark") attributes.theme = widget.options.theme;
    put(preview, Object.assign(h("bfs-board", attributes), { board }));

    const address = kind === "iframe" ? await addressOf(page, { view: "widget", ...attributes }) : undefined;
    if (turn !== latest) return;
    output.value = {
      tag: () => `<script src="bfs-board.js"></script>\n${tag(board, attributes)}`,
      snippet: () => `${tag(board, attributes)}\n<script>${WIDGET_SCRIPT}</script>`,
      iframe: () =>
        address
          ? `<iframe src="${escaped(address)}" title="bfs-board" width="700" height="${isChecked("editable") ? 640 : 540}" style="max-width:100%;border:0"></iframe>`
          : "",
    }[kind]();
    setText(about, output.value ? say(`about-${kind}`) + (address ? localWarning(page) : "") : say("link-too-long"));
    script.hidden = kind !== "tag";
  }

  const group = (key: "embed-kind" | "embed-options", choices: HTMLElement[]) =>
    h("fieldset", { class: "row" }, h("legend", {}, say(key)), ...choices);
  const actions = h(
    "div",
    { class: "row" },
    copyButton(page, () => output.value),
    script,
  );
  const form = h(
    "div",
    { class: "stack" },
    group("embed-kind", kinds),
    group("embed-options", options),
    output,
    about,
    actions,
  );
  form.addEventListener("change", update);
  openDialog(page, "embed", form, preview);
  void update();
}
