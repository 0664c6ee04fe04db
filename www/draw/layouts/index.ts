import { boardLayout } from "./board.js";
import { layersLayout } from "./layers.js";
import type { Arrangement, Layout, LayoutInput } from "./layout.js";
import { lineLayout } from "./line.js";
import { morph, type Way } from "./morph.js";
import { unrolled } from "./unroll.js";

const LAYOUTS = { board: boardLayout, line: lineLayout, layers: layersLayout };

export function layOut(arrangement: Arrangement, input: LayoutInput): Layout {
  if (typeof arrangement === "string") return LAYOUTS[arrangement](input);
  const { from, to, share } = arrangement;
  const ways: Record<string, Way> = {
    "board line": (spot, board, line) => unrolled(input, spot, board, line, share),
    "line board": (spot, line, board) => unrolled(input, spot, board, line, 1 - share),
  };
  const way = typeof from === "string" ? ways[`${from} ${to}`] : undefined;
  return morph(layOut(from, input), layOut(to, input), share, input.run, way);
}
