// Each mistake as a student would write it, with no thought for speed, to check the crate's versions against.

function search(start, next) {
  const distances = new Map([[start, 0]]);
  for (const [cell, distance] of distances)
    for (const to of next(cell)) if (!distances.has(to)) distances.set(to, distance + 1);
  return distances;
}

function snakesAnswers({ rows, columns, jumps }, matrix) {
  const last = rows * columns;
  const rolls = (from) => [1, 2, 3, 4, 5, 6].map((roll) => from + roll).filter((landed) => landed <= last);
  const end = (square) => new Map(jumps).get(square) ?? square;
  const solved = (ends) => search(1, (from) => rolls(from).flatMap(ends)).get(last) ?? -1;
  const misread = (isReversed) => {
    const flat = matrix
      .map((row, n) => (isReversed(n) ? row.toReversed() : row))
      .toReversed()
      .flat();
    return solved((landed) => (flat[landed - 1] === -1 ? landed : flat[landed - 1]));
  };
  const chain = (square, met = []) => (met.includes(square) ? square : chain(end(square), [...met, square]));

  const flags = new Set([1]);
  const flagged = (landed) => {
    if (flags.has(landed)) return [];
    const isNew = !flags.has(end(landed));
    flags.add(landed).add(end(landed));
    return isNew ? [end(landed)] : [];
  };

  const best = Array(last + 1)
    .fill(Infinity)
    .with(1, 0);
  for (let from = 1; from <= last; from++)
    for (const to of rolls(from).map(end)) best[to] = Math.min(best[to], best[from] + 1);

  const path = [1];
  while (path.at(-1) !== last && path.length <= last) path.push(Math.max(...rolls(path.at(-1)).map(end)));

  return {
    "chained-jumps": solved((landed) => chain(landed)),
    "optional-jumps": solved((landed) => [landed, end(landed)]),
    "rows-left-to-right": misread(() => false),
    "parity-from-top": misread((row) => row % 2 === 0),
    "shared-visited-flag": solved(flagged),
    "one-pass": best[last] === Infinity ? -1 : best[last],
    greedy: path.at(-1) === last ? path.length - 1 : -1,
  };
}

function mazeAnswers({ rows, columns, portals, walls = [], exit = rows * columns }) {
  const walks = (cell) =>
    [cell % columns !== 0 && cell + 1, (cell - 1) % columns !== 0 && cell - 1, cell - columns, cell + columns].filter(
      (to) => to >= 1 && to <= rows * columns && !walls.includes(to),
    );
  const both = portals.flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]);
  const far = (crossings, cell) => crossings.filter(([from]) => from === cell).map(([, to]) => to);
  const through = (crossings) => search(exit, (cell) => [...walks(cell), ...far(crossings, cell)]);
  const joined = (cell) => [...search(cell, (end) => far(both, end)).keys()];
  const total = (distances) => [...distances.values()].reduce((sum, distance) => sum + distance);
  const mean = (distances, count = distances.size) => Math.floor((200 * total(distances) + count) / (2 * count)) / 100;

  const free = search(exit, (cell) => joined(cell).flatMap(walks).flatMap(joined));
  for (const cell of joined(exit)) free.set(cell, 0);
  const right = through(both);
  const exact = total(right) / right.size;
  // `toFixed` rounds the exact binary value too, but takes a true tie up, where C takes it to even.
  const isTie = (exact * 8) % 2 === 1;
  return {
    "one-way-portals": mean(through(portals)),
    "free-portals": mean(free),
    "one-portal-per-cell": mean(through([...new Map(both)])),
    "exit-not-counted": right.size > 1 ? mean(right, right.size - 1) : undefined,
    "printf-rounding": isTie ? (Math.round(exact * 50) * 2) / 100 : Number(exact.toFixed(2)),
  };
}

export const mistakenAnswers = (board, matrix) => (matrix ? snakesAnswers(board, matrix) : mazeAnswers(board));
