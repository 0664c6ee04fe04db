// What the reader does by hand, apart from editing. These actions also tell a screen reader where they led.

import type { Spot } from "../engine/types.js";
import type { Phrase } from "../strings/phrase.js";
import { captionOf, describeCell } from "./captions.js";
import { beatOf, pause, play, seek, stepBack, stepForward } from "./playback.js";
import { type Loaded, NEW_PRACTICE, type State } from "./state.js";

/** Has a screen reader say the caption. Play does this only at its end, so as not to flood. */
export const announce = (state: Loaded): Loaded => ({ ...state, speech: captionOf(beatOf(state)) });

export function notify<Kind extends State>(state: Kind, words: Phrase, isError = false): Kind {
  return { ...state, notice: { words, isError }, speech: words };
}

export const forward = (state: Loaded): Loaded => announce(stepForward(state));
export const back = (state: Loaded): Loaded => announce(stepBack(state));
export const scrub = (state: Loaded, step: number): Loaded => announce(seek(pause(state), step));
export const restart = (state: Loaded): Loaded => scrub({ ...state, practice: NEW_PRACTICE }, 0);
export const togglePlay = (state: Loaded): Loaded => (state.isPlaying ? announce(pause(state)) : play(state));

export function select(state: Loaded, selected: Spot | undefined): Loaded {
  return { ...state, selected, speech: selected ? describeCell(state.run, selected, state.step) : state.speech };
}

export function toggleSheet(state: State, sheet: State["sheet"]): State {
  return { ...state, sheet: state.sheet === sheet ? undefined : sheet };
}
