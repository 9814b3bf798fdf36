import { AgentObserver, approachThinks } from '../observers/agent-observer.ts';
import type { Journal } from '../observers/journal.ts';
import type { Colouring } from '../observers/shades.ts';
import type { Timeline } from './timeline.ts';

export type StepRange = readonly [first: number, last: number];

/** Fills the gaps of a journal with a second world, while the first stays where it is. */
export class Backfill {
  private readonly shown: Timeline;
  private readonly journal: Journal;
  private readonly colouring?: Colouring;
  private second?: { readonly timeline: Timeline; readonly observer: AgentObserver };
  private heading?: number;

  constructor(shown: Timeline, journal: Journal, colouring?: Colouring) {
    this.shown = shown;
    this.journal = journal;
    this.colouring = colouring;
  }

  /** Takes the ranges in turn, and says whether no gap is left in them. */
  work(ranges: readonly StepRange[], hasTime: () => boolean): boolean {
    for (const [first, last] of ranges) {
      for (let gap = this.journal.firstGap(first, last); gap !== undefined; gap = this.journal.firstGap(gap, last)) {
        if (!hasTime()) return false;
        this.stepTowards(gap);
      }
    }
    return true;
  }

  private stepTowards(gap: number): void {
    if (!this.second) {
      const timeline = this.shown.fork(gap);
      this.second = {
        timeline,
        observer: new AgentObserver(timeline.world, this.journal.agent, this.journal, this.colouring),
      };
    }
    const { timeline, observer } = this.second;
    // From one gap to the next it just runs on, with the agent's last think in hand.
    const isNext =
      this.heading !== undefined && gap >= timeline.world.steps && gap - this.heading <= this.journal.stride;
    if (!isNext) {
      approachThinks(timeline, gap);
      observer.thought = undefined;
      observer.note();
    }
    this.heading = gap;
    if (timeline.world.steps < gap) {
      timeline.step();
      observer.note();
    }
    // At the oldest checkpoint its last think may be out of reach.
    if (timeline.world.steps === gap && !observer.thought) observer.writeDown();
  }
}
