// Actions that come from the element's attributes and surroundings.

import type { Surface } from "../draw/viewport.js";
import type { Language } from "../strings/phrase.js";
import { pause, seek, withinRange } from "./playback.js";
import type { Settings } from "./settings.js";
import { isLoaded, NEW_PRACTICE, type State } from "./state.js";

/** Takes new settings. `changed` is the attribute that was set, which overrides the reader's own choice. */
export function configure(before: State, settings: Settings, changed: string): State {
  let state: State = { ...before, settings };
  if (changed === "grain") state.grain = settings.grain;
  if (changed === "speed") state.speed = settings.speed;
  if (!settings.editable || settings.practice) state = { ...state, tool: undefined, gesture: undefined };
  if (!isLoaded(state) || !isLoaded(before)) return state;

  if (settings.practice !== before.settings.practice) {
    const isOver = settings.practice && state.step >= withinRange(state, Infinity);
    const fresh = pause({ ...state, practice: NEW_PRACTICE, notice: undefined, selected: undefined });
    return seek(fresh, isOver ? 0 : state.step);
  }
  if (changed !== "range") return state;
  // A default step that the old range held back takes effect now, so the order of the two does not matter.
  const isAtDefault = !state.isPlaying && before.step === withinRange(before, settings.defaultStep);
  const step = withinRange(state, isAtDefault && settings.defaultStep > 0 ? settings.defaultStep : state.step);
  return step === state.step ? state : seek(state, step);
}

export const setLanguage = (state: State, language: Language): State =>
  language === state.language ? state : { ...state, language };

export const setTouch = (state: State, isTouch: boolean): State =>
  isTouch === state.isTouch ? state : { ...state, isTouch };

export const setPrinting = (state: State, isPrinting: boolean): State =>
  isPrinting === state.isPrinting ? state : { ...state, isPrinting };

export function setSurface(state: State, surface: Surface): State {
  const isSame = (Object.keys(surface) as (keyof Surface)[]).every((key) => surface[key] === state.surface[key]);
  return isSame ? state : { ...state, surface };
}
