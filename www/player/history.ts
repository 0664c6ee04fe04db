// Undo and redo, as whole boards in JSON.

const MAX_BOARDS = 1000;
const MAX_CHARACTERS = 32_000_000;

export class History {
  #past: string[] = [];
  #future: string[] = [];

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Keeps the board that is being replaced. The oldest go once there are too many, but never the last. */
  record(board: string): void {
    this.#future = [];
    this.#past.push(board);
    let characters = this.#past.reduce((sum, kept) => sum + kept.length, 0);
    while (this.#past.length > MAX_BOARDS || (characters > MAX_CHARACTERS && this.#past.length > 1)) {
      characters -= this.#past.shift()?.length ?? 0;
    }
  }

  /** Trades the current board for the one before it (-1) or after it (1). */
  travel(direction: -1 | 1, current: string): string | undefined {
    const [from, to] = direction < 0 ? [this.#past, this.#future] : [this.#future, this.#past];
    const board = from.pop();
    if (board) to.push(current);
    return board;
  }
}
