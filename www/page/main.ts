// The page, put together.

import "../element.js";
import type { MistakeId } from "../api/debug.js";
import { h } from "../dom.js";
import { DiagnosisPanel } from "./diagnosis.js";
import { buildExamples } from "./examples.js";
import { exportsPanel } from "./exports.js";
import { fileButtons } from "./files.js";
import { openGallery } from "./gallery.js";
import { header, tutorialLinks } from "./header.js";
import { Keeper } from "./keeper.js";
import { Page } from "./page.js";
import { picker } from "./picker.js";
import { mistakenAnswerOf } from "./shrink.js";
import { Source } from "./source.js";
import { showWidgetOnly } from "./widget-only.js";

async function showWholePage(page: Page): Promise<void> {
  const examples = buildExamples();
  const keeper = new Keeper(page, examples);
  const source = new Source(page, (box) => fileButtons(page, box));
  const diagnosis = new DiagnosisPanel(
    page,
    source,
    page.button("gallery", () => openGallery(page, examples)),
  );
  // A board from the gallery arrives with its mistake on show.
  page.onBoard((origin) => {
    const id = keeper.example?.group === "gallery" && (keeper.example.id as MistakeId);
    if (id && (origin === "example" || origin === "storage")) diagnosis.check(mistakenAnswerOf(page.board, id), id);
  });
  page.element.setAttribute("editable", "");
  const rest = h("div", { class: "rest" }, source.node, diagnosis.node, exportsPanel(page), tutorialLinks(page));
  document.body.append(header(page), h("main", {}, picker(page, keeper, examples), page.element, rest));
  page.setLanguage(page.language);
  await keeper.start();
}

const page = new Page();
const settings = new URLSearchParams(location.hash.slice(1));
const shown = settings.get("view") === "widget" ? showWidgetOnly(page, settings) : showWholePage(page);
shown.catch((error) => document.body.append(h("p", { class: "problem", role: "alert" }, page.reason(error))));
