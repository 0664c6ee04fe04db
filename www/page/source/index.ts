import type { Page } from "../shell/page.js";
import { fileButtons } from "./files.js";
import { Source } from "./source.js";

export const textBox = (page: Page): HTMLElement => new Source(page, (box) => fileButtons(page, box)).node;
