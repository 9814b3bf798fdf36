/** In real seconds. */
const PERIOD = 1;

/** Measures how many seconds of a run go by in one of the clock. */
export class PaceMeter {
  /** Over the last whole period. Undefined until there has been one. */
  pace?: number;
  private playhead?: number;
  /** Where the period began. Timing waits for the first movement, so that setting a run up is not counted. */
  private start?: number;
  private elapsed = 0;

  /** Call for each frame of play, with the real seconds since the last. */
  note(seconds: number, playhead: number): void {
    const before = this.playhead ?? playhead;
    if (playhead < before) this.reset();
    this.playhead = playhead;
    if (this.start === undefined) {
      if (playhead > before) this.start = playhead;
      return;
    }
    this.elapsed += seconds;
    if (this.elapsed < PERIOD) return;
    this.pace = (playhead - this.start) / this.elapsed;
    this.start = playhead;
    this.elapsed = 0;
  }

  reset(): void {
    this.pace = this.playhead = this.start = undefined;
    this.elapsed = 0;
  }
}
