import "bfs-board/element";
import { solve } from "bfs-board";

const jumps = [
  [2, 15],
  [14, 35],
  [17, 13],
];
console.log(solve({ version: 1, puzzle: "snakes", rows: 6, columns: 6, jumps }).answer, solve("2 1\n1 1 2 2").answer);
