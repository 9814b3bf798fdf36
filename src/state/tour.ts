// A tour shows each preset in turn. It only chooses presets, so it changes neither the file nor the history.
import { create } from 'zustand';
import { choosePreset, useDocument } from './document.ts';

interface TourState {
  readonly isTouring: boolean;
  /** The preset to go back to at the end. */
  readonly returnTo?: string;
}

export const useTour = create<TourState>()(() => ({ isTouring: false }));

/** Stays on the present preset. */
export function leaveTour(): void {
  useTour.setState({ isTouring: false });
}

// Moving on under the user's hands would send their edit to the wrong preset.
useDocument.subscribe((state, before) => {
  if (useTour.getState().isTouring && (state.committed !== before.committed || state.isTentative)) leaveTour();
});

export function startTour(): void {
  const { committed, presetId } = useDocument.getState();
  useTour.setState({ isTouring: true, returnTo: presetId });
  choosePreset(committed.presets?.[0]?.id);
}

export function endTour(): void {
  leaveTour();
  choosePreset(useTour.getState().returnTo);
}

export function stepTour(by: 1 | -1): void {
  const { committed, presetId } = useDocument.getState();
  const presets = committed.presets ?? [];
  const next = presets[presets.findIndex(({ id }) => id === presetId) + by];
  if (next) choosePreset(next.id);
  else endTour();
}
