import { render } from "preact";
import { Door } from "../element/door.js";
import { App } from "./shell/app.js";
import { EXAMPLES } from "./state/examples.js";
import { newWork, Page } from "./state/page.js";
import { takeText } from "./state/text.js";

const door = new Door();
const main = document.body.appendChild(document.createElement("main"));
door.element.editable = true;
main.append(door.element);
const page = new Page(door, EXAMPLES[0]?.board() ?? "", newWork("example"), { language: "en", theme: "auto" });
render(<App page={page} />, main.appendChild(document.createElement("aside")));
document.addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text") ?? "";
  if ((target as Element).matches("input, textarea")) return;
  if (!(page.state.group === "bug" && page.takePaste?.(text))) takeText(page, text, "paste");
});
