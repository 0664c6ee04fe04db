import { h } from "../../dom.js";
import type { Page } from "../shell/page.js";

export const bugFinder = (_: Page): HTMLElement => h("section");
