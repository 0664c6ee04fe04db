// Holds a state, applies actions to it and tells its listeners.

import { INITIAL_STATE, isLoaded, type Loaded, type State } from "./state.js";

export type Listener = (state: State, before: State) => void;

export class Store {
  #state = INITIAL_STATE;
  readonly #listeners: Listener[] = [];
  /** Changes that listeners have yet to hear. A listener may itself dispatch, and all must hear them in order. */
  readonly #unheard: { state: State; before: State }[] = [];

  get state(): State {
    return this.#state;
  }

  subscribe(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Applies an action that needs no board. */
  apply<Arguments extends unknown[]>(action: (state: State, ...rest: Arguments) => State, ...rest: Arguments): void {
    const before = this.#state;
    this.#state = action(before, ...rest);
    if (this.#state === before) return;
    this.#unheard.push({ state: this.#state, before });
    if (this.#unheard.length === 1) this.#tellListeners();
  }

  /** Applies an action to the board on show. With no board, it does nothing. */
  dispatch<Arguments extends unknown[]>(
    action: (state: Loaded, ...rest: Arguments) => State,
    ...rest: Arguments
  ): void {
    this.apply((state) => (isLoaded(state) ? action(state, ...rest) : state));
  }

  #tellListeners(): void {
    try {
      for (const { state, before } of this.#unheard) {
        for (const listener of this.#listeners) listener(state, before);
      }
    } finally {
      this.#unheard.length = 0;
    }
  }
}
