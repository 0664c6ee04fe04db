import "bfs-board/element";
import { solve } from "bfs-board";

const figure = document.querySelector("bfs-board");
figure.board = { version: 1, puzzle: "snakes", rows: 5, columns: 5, jumps: [] };
figure.addEventListener("bfs-change", ({ detail }) => {
  document.querySelector("output").value = `${solve(detail.board).answer} moves`;
});
