// The ways in which people print a search's distances. Each printer takes a board and a run from programs.js.

import { kitFor } from "./programs.js";

const range = (count, from = 0) => Array.from({ length: count }, (_, n) => n + from);
const firsts = (entries) => new Map(entries.toReversed());
const lines = (rows) => `${rows.join("\n")}\n`;
const chunks = (values, size) =>
  range(Math.ceil(values.length / size)).map((n) => values.slice(n * size, (n + 1) * size));

/** The distances in an array, where the first cell is at `from`. */
function list({ rows, columns }, { found }, { from, blank, length = rows * columns + from }) {
  const distances = firsts(found);
  return range(length, 1 - from).map((cell) => distances.get(cell) ?? blank);
}

/** The distances as the board is drawn, with `pad` rows and columns before them and `extra` after. */
function matrix(board, { found }, { blank, pad = 0, extra = 0, padding = blank }) {
  const { squareAt = (row, column) => row * board.columns + column + 1 } = kitFor(board);
  const distances = firsts(found);
  const isInside = (row, column) => row >= 0 && row < board.rows && column >= 0 && column < board.columns;
  const valueAt = (row, column) => (isInside(row, column) ? (distances.get(squareAt(row, column)) ?? blank) : padding);
  const columns = range(board.columns + pad + extra, -pad);
  return range(board.rows + pad + extra, -pad).map((row) => columns.map((column) => valueAt(row, column)));
}

/** A matrix row, column and distance for each entry. A token off the board has no place, and is left out. */
function places({ puzzle, rows, columns }, entries, from) {
  return entries
    .filter(([cell]) => cell > 0)
    .map(([cell, distance]) => {
      const band = Math.floor((cell - 1) / columns);
      const along = (cell - 1) % columns;
      if (puzzle === "maze") return [band + from, along + from, distance];
      return [rows - 1 - band + from, (band % 2 === 0 ? along : columns - 1 - along) + from, distance];
    });
}

const python = (values) => `[${values.map((value) => (Array.isArray(value) ? python(value) : value)).join(", ")}]`;
const wrapped = (values, separator) =>
  chunks(values, 14)
    .map((chunk) => chunk.join(separator))
    .join(`${separator}\n `);
const numpy = (values) => `[${wrapped(values, " ")}]`;
const floats = (values) => values.map((value) => (value === "inf" ? value : `${value}.`));
const entries = (pairs, separator) => pairs.map((pair) => pair.join(separator)).join(", ");
const zeroBased = (pairs) => pairs.map(([cell, distance]) => [cell - 1, distance]);
const sorted = (pairs) => pairs.toSorted(([a], [b]) => a - b);

/** These print every distance that was found. */
const ofFound = {
  "Python list from 1": (board, run) => python(list(board, run, { from: 1, blank: -1 })),
  "Python list from 0": (board, run) => python(list(board, run, { from: 0, blank: "inf" })),
  "Python list of None": (board, run) => `dist: ${python(list(board, run, { from: 1, blank: "None" }))}`,
  "Java array": (board, run) => `dist = ${python(list(board, run, { from: 1, blank: 2147483647 }))}`,
  "0 fill from 1": (board, run) => python(list(board, run, { from: 1, blank: 0 })),
  "0 fill from 0": (board, run) => python(list(board, run, { from: 0, blank: 0 })),
  "oversized array": (board, run) => list(board, run, { from: 1, blank: -1, length: 405 }).join(" "),
  "oversized array from 0": (board, run) => list(board, run, { from: 0, blank: "1e9", length: 400 }).join(","),
  "oversized 0 fill": (board, run) => python(list(board, run, { from: 1, blank: 0, length: 401 })),
  "C++ loop": (board, run) => `${list(board, run, { from: 0, blank: 1061109567 }).join(" ")} \n`,
  "one value a line": (board, run) => lines(list(board, run, { from: 0, blank: -1 })),
  "ten values a line": (board, run) =>
    lines(chunks(list(board, run, { from: 0, blank: 999 }), 10).map((chunk) => chunk.join("\t"))),
  "numpy list": (board, run) => numpy(floats(list(board, run, { from: 1, blank: "inf" }))),
  "Node array": (board, run) => `[\n  ${wrapped(list(board, run, { from: 1, blank: "Infinity" }), ",")}\n]`,
  "Rust options": (board, run) =>
    python(list(board, run, { from: 0, blank: null }).map((value) => (value === null ? "None" : `Some(${value})`))),
  "every index": (board, run) =>
    lines(list(board, run, { from: 1, blank: -1 }).map((value, n) => `dist[${n}] = ${value}`)),
  "every index, 0 fill": (board, run) =>
    lines(list(board, run, { from: 0, blank: 0 }).map((value, n) => `${n + 1}: ${value}`)),
  rows: (board, run) => lines(matrix(board, run, { blank: -1 }).map((row) => row.join(" "))),
  "rows with marks": (board, run) => lines(matrix(board, run, { blank: "." }).map((row) => row.join("  "))),
  "rows, 0 fill": (board, run) => lines(matrix(board, run, { blank: 0 }).map((row) => row.join("\t"))),
  "a list a row": (board, run) => lines(matrix(board, run, { blank: "INF" }).map(python)),
  deepToString: (board, run) => python(matrix(board, run, { blank: -1, pad: 1, padding: 0 })),
  "padded matrix": (board, run) => JSON.stringify(matrix(board, run, { blank: null, pad: 1, extra: 1 })),
  "oversized matrix": (board, run) => python(matrix(board, run, { blank: 0, pad: 1, extra: 4 })),
  "oversized matrix from 0": (board, run) => python(matrix(board, run, { blank: -1, extra: 5 })),
  "numpy matrix": (board, run) => `[${matrix(board, run, { blank: -1 }).map(numpy).join("\n ")}]`,
  "numpy repr": (board, run) =>
    `array([${matrix(board, run, { blank: -1, pad: 1 }).map(python).join(",\n       ")}], dtype=int32)`,
  "list in rows": (board, run) => python(chunks(list(board, run, { from: 0, blank: -1 }), board.columns)),
  dict: (_, { found }) => `{${entries(found, ": ")}}`,
  "dict from 0": (_, { found }) => `{${entries(zeroBased(found), ": ")}}`,
  defaultdict: (_, { found }) => `defaultdict(<function f.<locals>.<lambda> at 0x7f3a2c1>, {${entries(found, ": ")}})`,
  "Java map": (_, { found }) => `{${entries(sorted(found), "=")}}`,
  "JavaScript Map": (_, { found }) =>
    `Map(${found.length}) {\n  ${found.map((pair) => pair.join(" => ")).join(",\n  ")}\n}`,
  "JSON object": (_, { found }) => JSON.stringify(Object.fromEntries(found), null, 2),
  "Go map": (_, { found }) =>
    `map[${sorted(found)
      .map((pair) => pair.join(":"))
      .join(" ")}]`,
  "list of tuples": (_, { found }) => python(found.map((pair) => `(${pair.join(", ")})`)),
  "dict of places": (board, { found }) =>
    `{${places(board, found, 1)
      .map(([row, column, distance]) => `(${row}, ${column}): ${distance}`)
      .join(", ")}}`,
  "Map of strings": (board, { found }) =>
    `Map { ${places(board, found, 0).map(([row, column, distance]) => `'${row}-${column}' => ${distance}`)} }`,
  "at discovery": (_, { found }) => lines(found.slice(1).map((pair) => pair.join(" "))),
  "places at discovery": (board, { found }) => lines(places(board, found.slice(1), 1).map((place) => place.join(" "))),
};

/** These print each cell as it leaves the queue. */
const ofTaken = {
  "cell lines": (_, { taken }) => lines(taken.map((pair) => pair.join(" "))),
  "cell lines from 0": (_, { taken }) => lines(zeroBased(taken).map((pair) => pair.join(" "))),
  "labelled lines": (_, { taken }) => lines(taken.map(([cell, distance]) => `cell=${cell} dist=${distance}`)),
  "Chinese labels": (_, { taken }) => lines(taken.map(([cell, distance]) => `位置${cell}，步数：${distance}`)),
  "distance first": (_, { taken }) => lines(taken.map(([cell, distance]) => `(${distance}, ${cell})`)),
  "numbered lines": (_, { taken }) => lines(taken.map(([cell, distance], n) => `pop ${n}: ${cell} -> ${distance}`)),
  "all on one line": (_, { taken }) => taken.map((pair) => pair.join(":")).join(" "),
  "place lines": (board, { taken }) => lines(places(board, taken, 1).map((place) => place.join(" "))),
  "place lines from 0": (board, { taken }) =>
    lines(places(board, taken, 0).map(([row, column, distance]) => `(${row}, ${column}): ${distance}`)),
};

export const PRINTERS = [
  ...Object.entries(ofFound).map(([name, print]) => ({ name, print, prints: "found" })),
  ...Object.entries(ofTaken).map(([name, print]) => ({ name, print, prints: "taken" })),
];

/** What else is in the output, around the table. */
export const SURROUNDINGS = [
  (table) => table,
  (table) => `Stdout\n${table}`,
  (table, answer) => `${table.trimEnd()}\n${answer}\n`,
  (table, answer) => `n = 6\r\nSearching...\r\n${table.replaceAll("\n", "\r\n")}\r\nanswer: ${answer}`,
];
