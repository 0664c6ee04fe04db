// Solutions as students write them, right and wrong, with no thought for speed. Each takes a board and gives
// `found` and `taken`, the [cell, distance] pairs as they enter and leave the queue, and the `answer` it prints.

/** A breadth-first search, with the places where one can go wrong left open. */
export function search({ start, next, goal, stop = "found", cost = () => 1, first = 0, take = "shift" }) {
  const found = [[start, first]];
  const taken = [];
  const seen = new Set([start]);
  const queue = [[start, first]];
  const result = () => ({ found, taken, answer: new Map(found).get(goal) ?? -1 });
  while (queue.length > 0) {
    const [cell, distance] = queue[take]();
    taken.push([cell, distance]);
    if (stop === "taken" && cell === goal) return result();
    for (const to of next(cell)) {
      if (seen.has(to)) continue;
      const entry = [to, distance + cost(cell, to)];
      seen.add(to);
      found.push(entry);
      queue.push(entry);
      if (stop === "found" && to === goal) return result();
    }
  }
  return result();
}

/** The parts of a snakes solution. `solve` puts them together, with any of them replaced. */
export function snakesKit(board, stop) {
  const { rows, columns, start = 1 } = board;
  const last = rows * columns;
  const jumps = new Map(board.jumps);
  const end = (square) => jumps.get(square) ?? square;
  const rolls = (from, faces = [1, 2, 3, 4, 5, 6]) => faces.map((face) => from + face).filter((to) => to <= last);
  const solve = (changes) => search({ start, goal: last, stop, next: (from) => rolls(from).map(end), ...changes });
  const ending = (ends) => solve({ next: (from) => rolls(from).flatMap((landed) => ends(landed, from)) });
  const squareAt = (row, column) => {
    const band = rows - 1 - row;
    return band * columns + (band % 2 === 0 ? column + 1 : columns - column);
  };
  const matrix = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => jumps.get(squareAt(row, column)) ?? -1),
  );
  const flattened = (lines) => {
    const flat = lines.flat();
    return ending((landed) => (flat[landed - 1] > 0 ? flat[landed - 1] : landed));
  };
  return { start, last, jumps, end, rolls, solve, ending, matrix, flattened, squareAt };
}

export const total = (found) => found.reduce((sum, [, distance]) => sum + distance, 0);

export const rounded = (sum, count) => (Math.sign(sum) * Math.floor((200 * Math.abs(sum) + count) / (2 * count))) / 100;

/** A run that prints `sum / count`. */
export const averaged = (run, sum = total(run.found), count = run.found.length) => ({
  ...run,
  mean: sum / count,
  answer: rounded(sum, count),
});

/** The parts of a maze solution. With a `start` it answers in moves, and otherwise with the mean. */
export function mazeKit(board, stop) {
  const { rows, columns, portals, exit = rows * columns } = board;
  const walls = new Set(board.walls);
  const isOpen = (cell) => cell >= 1 && cell <= rows * columns && !walls.has(cell);
  const place = (cell) => [Math.floor((cell - 1) / columns) + 1, ((cell - 1) % columns) + 1];
  const cellAt = (row, column) => (column >= 1 && column <= columns ? (row - 1) * columns + column : 0);
  const walks = (cell, directions = ["0 1", "0 -1", "-1 0", "1 0"]) => {
    const [row, column] = place(cell);
    const steps = directions.map((direction) => direction.split(" ").map(Number));
    return steps.map(([down, right]) => cellAt(row + down, column + right)).filter(isOpen);
  };
  const both = portals.flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]);
  const far = (cell, crossings = both) => crossings.filter(([from]) => from === cell).map(([, to]) => to);
  const solve = (changes) => {
    const next = (cell) => [...walks(cell), ...far(cell)];
    if (board.start) return search({ start: board.start, goal: exit, stop, next, ...changes });
    return averaged(search({ start: exit, next, ...changes }));
  };
  const crossing = (crossings) => solve({ next: (cell) => [...walks(cell), ...far(cell, crossings)] });
  return { ...board, exit, isOpen, place, cellAt, walks, both, far, solve, crossing };
}

/** `stop` is when a search with a goal ends: when the goal is "found" or "taken", or "never". */
export const kitFor = (board, stop = "found") => (board.puzzle === "snakes" ? snakesKit : mazeKit)(board, stop);
