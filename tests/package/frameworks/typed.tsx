import "bfs-board/react";
import type { BfsBoardElement } from "bfs-board/react";
import { useRef } from "react";

export function Typed() {
  const figure = useRef<BfsBoardElement>(null);
  return (
    <>
      <bfs-board
        ref={figure}
        key="figure"
        className="wide"
        board={{ version: 1, puzzle: "maze", rows: 2, columns: 2, portals: [] }}
        step={2}
        grain="layer"
        layout="layers"
        selected={3}
        highlight="frontier"
        practice
        onbfs-step={({ detail }) => detail.last?.kind === "finish" && figure.current?.playTo(0)}
      />
      {/* @ts-expect-error: there is no such grain */}
      <bfs-board grain="row" />
      {/* @ts-expect-error: it is read-only */}
      <bfs-board answer="4" />
      {/* @ts-expect-error: this event has no board */}
      <bfs-board onbfs-select={({ detail }) => detail.board} />
    </>
  );
}
