import type { Board } from "../www/api/types.js";

export type Maze = Extract<Board, { puzzle: "maze" }>;

/** Whole numbers below a bound, the same on every run. */
export function seeded(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** With `hub`, every portal starts on that cell. */
export function maze(side: number, count: number, hub?: number): Maze {
  const random = seeded(2022);
  const cell = (): number => 1 + random(side * side);
  const portals = Array.from({ length: count }, (): [number, number] => [hub ?? cell(), cell()]);
  return { version: 1, puzzle: "maze", rows: side, columns: side, portals };
}

/** Walls on 22% of the cells, but none in the last row, so that the exit is not shut in. */
export function walled(side: number): Maze & { walls: number[] } {
  const random = seeded(22);
  const walls: number[] = [];
  for (let cell = 1; cell <= side * (side - 1); cell++) if (random(100) < 22) walls.push(cell);
  return { ...maze(side, 0), walls };
}

/** One corridor that winds through every second row. `side` is even. */
export function serpentine(side: number): Maze {
  const walls: number[] = [];
  for (let row = 1; row < side - 1; row += 2) {
    const gap = row % 4 === 1 ? side - 1 : 0;
    for (let column = 0; column < side; column++) if (column !== gap) walls.push(row * side + column + 1);
  }
  return { ...maze(side, 0), walls };
}

/** One square in a hundred starts a short snake, so the search has to cross the whole board. */
export function snakes(side: number): Board {
  const jumps = Array.from({ length: Math.floor((side * side) / 100) - 1 }, (_, n): [number, number] => [
    n * 100 + 50,
    n * 100 + 7,
  ]);
  return { version: 1, puzzle: "snakes", rows: side, columns: side, jumps };
}
