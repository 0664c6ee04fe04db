// Where in the search the widget is, and how that moves with time.

import type { Beat } from "../draw/frame.js";
import { clamp } from "../draw/geometry.js";
import type { Grain, Run } from "../engine/run.js";
import { defaultGrain, paceOf } from "./pace.js";

/** The share of a beat in which things move. The rest is for reading. */
const MOTION = 0.85;
/** Milliseconds on the last frame before a loop starts again. */
const LOOP_REST = 2000;

export class Playback {
  step = 0;
  isPlaying = false;
  speed = 1;
  loops = false;
  chosenGrain: Grain | undefined;
  #range: [number, number] = [0, Infinity];
  #run: Run | undefined;
  #since = 0;
  #elapsed = 0;
  #duration = 0;
  #pace: { grain: Grain; durationOf: (beat: Beat) => number } | undefined;

  constructor(private readonly changed: () => void) {}

  get beat(): Beat | undefined {
    return this.#run && { run: this.#run, since: this.#since, step: this.step };
  }

  get grain(): Grain {
    return this.chosenGrain ?? (this.#run ? defaultGrain(this.#run) : "move");
  }

  get first(): number {
    return Math.min(this.#range[0], this.last);
  }

  get last(): number {
    return Math.min(this.#range[1], this.#run?.facts.stepCount ?? 0);
  }

  /** How far the beat's animation has come, from 0 to 1. */
  get phase(): number {
    // A layer has no rest, so that a large frontier sweeps on without a stutter.
    const motion = this.#duration * (this.grain === "layer" ? 1 : MOTION);
    return this.#elapsed >= motion ? 1 : this.#elapsed / motion;
  }

  get isMoving(): boolean {
    return this.isPlaying || this.phase < 1;
  }

  load(run: Run, step: number): void {
    [this.#run, this.#pace, this.isPlaying] = [run, undefined, false];
    this.seek(step);
  }

  setRange(range: [number, number]): void {
    this.#range = range;
    if (this.step < this.first || this.step > this.last) this.seek(this.step);
  }

  seek(step: number): void {
    this.step = clamp(Math.trunc(step) || 0, this.first, this.last);
    this.#since = Math.max(0, this.step - 1);
    this.#elapsed = this.#duration = 0;
    this.changed();
  }

  play(): void {
    if (!this.#run) return;
    if (this.step >= this.last) this.seek(this.first);
    this.isPlaying = this.first < this.last;
    this.changed();
  }

  /** Stops on the beat's last frame, which is the one that explains itself. */
  pause(): void {
    this.isPlaying = false;
    this.#elapsed = this.#duration = 0;
    this.changed();
  }

  forward(): void {
    this.pause();
    if (this.step < this.last) this.#begin(this.step);
  }

  back(): void {
    if (!this.#run) return;
    this.pause();
    this.seek(this.#run.beat(this.step, this.grain, -1));
    this.#since = this.#run.beat(this.step, this.grain, -1);
  }

  /** Lets time pass. */
  tick(milliseconds: number): void {
    this.#elapsed += milliseconds * this.speed;
    const spare = this.#elapsed - this.#duration;
    if (!this.#run || !this.isPlaying || spare < 0) return;
    if (this.step < this.last) {
      // Beats shorter than a frame are passed over, but never the finish.
      const passed = this.#duration > 0 ? Math.floor(spare / this.#duration) : 0;
      const limit = Math.max(this.step, this.last - 1);
      this.#begin(passed > 0 ? Math.min(limit, this.#run.beat(this.step, this.grain, passed)) : this.step, spare);
    } else if (this.loops && spare > LOOP_REST) {
      this.seek(this.first);
    }
    this.isPlaying = this.step < this.last || this.loops;
  }

  #begin(since: number, spare = 0): void {
    const [run, { grain }] = [this.#run, this];
    if (!run) return;
    if (this.#pace?.grain !== grain) this.#pace = { grain, durationOf: paceOf(run, grain) };
    this.#elapsed = this.#duration > 0 ? spare % this.#duration : 0;
    [this.#since, this.step] = [since, Math.min(this.last, run.beat(since, grain, 1))];
    this.#duration = this.#pace.durationOf({ run, since, step: this.step });
  }
}
