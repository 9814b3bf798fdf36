// What the preview reports of the run that is being inspected.

import { useEffect } from 'react';
import { create } from 'zustand';
import type { Thought } from '../compiler/probe/views.ts';
import type { Series } from '../replay/observers/journal.ts';
import type { Hint } from '../replay/studies/hints.ts';
import type { ManySeeds } from '../replay/studies/many-seeds.ts';
import type { Contact } from '../replay/trail.ts';
import type { LifeEvent } from '../runtime/population/life.ts';

/** Calls `show` now and at each change of the moment on show, with no render. */
export function useClock(show: (time: number) => void): void {
  useEffect(() => {
    show(clock.getState().time);
    return clock.subscribe(({ time }) => show(time));
  }, [show]);
}

/** The stretch of a run that the timeline can go to. */
export interface Past {
  /** In seconds. */
  readonly first: number;
  readonly last: number;
  /** In a live run, what comes after this is a forecast. */
  readonly played?: number;
  readonly contacts: readonly Contact[];
  readonly lives: readonly LifeEvent[];
  /** The steps at which the project was edited. */
  readonly edits: readonly number[];
  readonly series?: Series;
}

interface ReadoutState {
  /** Of the inspected agent, if its brain is the one on the canvas. While playing it changes ten times a second. */
  readonly thought?: Thought;
  readonly past?: Past;
  /** The moment on show is before an edit, so the brain that it runs is not the one on the canvas. */
  readonly isBeforeEdit?: boolean;
  /** Why the inspected agent is not in the picture, if it is not. */
  readonly absence?: string;
  /** Undefined until the first search is over. */
  readonly hints?: readonly Hint[];
  readonly seeds?: ManySeeds;
}

export const useReadout = create<ReadoutState>()(() => ({}));

/** The moment on show, in seconds. It changes with every frame, so it is subscribed to and never rendered. */
export const clock = create<{ readonly time: number }>()(() => ({ time: 0 }));
