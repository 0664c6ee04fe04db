// `bfs-board/react`: the element, with types for React's JSX. Only those who import it need React's types.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { BfsBoardSettings } from "./api/board-element.js";
import type { Input } from "./api/types.js";
import type { BfsBoardElement, BfsBoardEvents } from "./element.js";

export type { BfsBoardElement, BfsBoardEvents };

/** React 19 listens for a custom event under its own name, as in `onbfs-step`. */
type Listeners = { [Name in keyof BfsBoardEvents as `on${Name}`]?: (event: BfsBoardEvents[Name]) => void };

/** What `<bfs-board>` takes in JSX. */
export interface BfsBoardProps
  extends DetailedHTMLProps<HTMLAttributes<BfsBoardElement>, BfsBoardElement>,
    Partial<BfsBoardSettings>,
    Listeners {
  /** It must be text on a server, or before the element is defined. */
  board?: Input | null;
  /** Moves to a step whenever this value changes. A new board starts from `defaultStep`. */
  step?: number;
  /** Selects a cell whenever this value changes. */
  selected?: number | null;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "bfs-board": BfsBoardProps;
    }
  }
}
