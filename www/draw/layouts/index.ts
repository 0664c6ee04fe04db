import { boardLayout } from "./board.js";
import { layersLayout } from "./layers.js";
import type { Arrangement, Layout, LayoutInput } from "./layout.js";
import { lineLayout } from "./line.js";
import { morph } from "./morph.js";

const LAYOUTS = { board: boardLayout, line: lineLayout, layers: layersLayout };

export function layOut(arrangement: Arrangement, input: LayoutInput): Layout {
  if (typeof arrangement === "string") return LAYOUTS[arrangement](input);
  const { from, to, share } = arrangement;
  const unrolls = [from, to].includes("board") && [from, to].includes("line");
  return morph(layOut(from, input), layOut(to, input), share, input.run, unrolls);
}
