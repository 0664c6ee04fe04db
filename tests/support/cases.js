import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import "./panics.js";

const records = (bytes) => bytes.toString().trim().split("\n").map(JSON.parse);
const lines = (path) => records(readFileSync(path));

export const fixture = (name) => lines(`tests/fixtures/${name}.jsonl`);

export const packedFixture = (name) => records(gunzipSync(readFileSync(`tests/fixtures/${name}.jsonl.gz`)));

/** Other people's boards stay outside the project, in `../shared/cases`. */
export function shared(name) {
  const path = `../shared/cases/${name}.jsonl`;
  return existsSync(path) ? { cases: lines(path) } : { cases: [], skip: `${path} is absent` };
}

export const snakes = (rows, columns, jumps = []) => ({ version: 1, puzzle: "snakes", rows, columns, jumps });

export const maze = (rows, columns, portals = [], more = {}) => ({
  version: 1,
  puzzle: "maze",
  rows,
  columns,
  portals,
  ...more,
});

/** Takes 2 moves: 1 → 2↑10 → 16. The first roll of the second move meets a snake. */
export const SMALL = snakes(4, 4, [
  [2, 10],
  [11, 3],
]);
