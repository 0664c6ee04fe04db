import { register } from "./element/host.js";

export type { BfsBoardElement, BfsBoardEvents, BfsBoardSettings } from "./api/board-element.js";

register();
