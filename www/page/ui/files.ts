import type { Board } from "../../api/types.js";
import { written } from "../state/written.js";

/** A file's text, or nothing if it cannot be read, as a folder cannot. Unlike `file.text()`, it reads marked UTF-16. */
export function textOfFile(file: Blob): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null) ?? undefined);
    reader.readAsText(file);
  });
}

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves `Board` JSON, or the matrix for the few snakes boards whose JSON would be too long to open. */
export function saveBoard(board: Board): void {
  const { text, format } = written(board, "json");
  download(`${board.puzzle}-${board.rows}x${board.columns}.${format === "json" ? "json" : "txt"}`, new Blob([text]));
}
