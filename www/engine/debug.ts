import * as wasm from "#wasm/bindings.js";
import type { Input } from "../api/types.js";
import { checkText, withBoard } from "./wasm.js";

export const diagnose = (input: Input, given: string): { correct: boolean; mistakes: string[] } =>
  withBoard(input, (board) => wasm.diagnose(board, checkText(String(given))));
