// Holds a state, applies actions to it and tells its listeners.

import { INITIAL_STATE, isLoaded, type Loaded, type State } from "./state.js";

export type Listener = (state: State, before: State) => void;

export class Store {
  #state = INITIAL_STATE;
  readonly #listeners: Listener[] = [];
  /** Changes not yet reported. A listener may itself dispatch, and every listener must get the changes in order. */
  readonly #pending: { state: State; before: State }[] = [];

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
    this.#pending.push({ state: this.#state, before });
    if (this.#pending.length === 1) this.#notify();
  }

  /** Applies an action to the board on show. With no board, it does nothing. */
  dispatch<Arguments extends unknown[]>(
    action: (state: Loaded, ...rest: Arguments) => State,
    ...rest: Arguments
  ): void {
    this.apply((state) => (isLoaded(state) ? action(state, ...rest) : state));
  }

  #notify(): void {
    try {
      for (const { state, before } of this.#pending) {
        for (const listener of this.#listeners) listener(state, before);
      }
    } finally {
      this.#pending.length = 0;
    }
  }
}
