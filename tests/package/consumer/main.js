import "bfs-board/element";
import { solve } from "bfs-board";
import { createElement, StrictMode, useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

let mounts = 0;

function Figure() {
  const [board, setBoard] = useState({ version: 1, puzzle: "snakes", rows: 5, columns: 5, jumps: [] });
  const ref = useRef(null);
  useEffect(() => {
    const listening = new AbortController();
    mounts++;
    ref.current.addEventListener("bfs-change", ({ detail }) => setBoard(detail.board), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return [
    createElement("bfs-board", { key: "board", ref, step: 3, board, editable: true }),
    createElement("output", { key: "answer" }, `${solve(board).answer} moves, after ${mounts} mounts`),
  ];
}

createRoot(document.getElementById("app")).render(createElement(StrictMode, null, createElement(Figure)));
