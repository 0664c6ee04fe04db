// The page, put together.

import "../element.js";
import { h } from "../dom.js";
import { myBoards } from "./boards/index.js";
import { offerSolutions } from "./code/index.js";
import { bugFinder } from "./debug/index.js";
import { picker } from "./examples/picker.js";
import { shareGroup } from "./share/index.js";
import { groups } from "./shell/groups.js";
import { header } from "./shell/header.js";
import { bindPageKeys } from "./shell/keys.js";
import { Page } from "./shell/page.js";
import { showWidgetOnly } from "./shell/widget-only.js";
import { textBox } from "./source/index.js";

async function showWholePage(page: Page): Promise<void> {
  const boards = myBoards(page);
  const tasks = groups(page, {
    board: [textBox(page), picker(page), boards.node],
    bug: [bugFinder(page)],
    share: [shareGroup(page)],
  });
  page.element.editable = true;
  offerSolutions(page);
  bindPageKeys(page);
  document.body.append(header(page), h("main", {}, page.alerts, page.element, tasks));
  page.setLanguage(page.language);
  await boards.start();
}

const page = new Page();
const settings = new URLSearchParams(location.hash.slice(1));
const shown = settings.get("view") === "widget" ? showWidgetOnly(page, settings) : showWholePage(page);
shown.catch((error) => document.body.append(h("p", { class: "problem", role: "alert" }, page.reason(error))));
