import { register } from "./player/host.js";

export type { BfsBoardElement, BfsBoardEvents } from "./api/board-element.js";

register();
