// What the preview reports of its run: a few times a second at most, never for each frame.
import { create } from 'zustand';

export interface PreviewNotice {
  readonly text: string;
  readonly offer?: 'Stop' | 'Restart';
}

export interface RunReport {
  readonly status: string;
  /** For each group, the share of its steps at which it asked for its max force. */
  readonly sharesAtMaxForce: readonly (number | undefined)[];
  readonly hasRecording: boolean;
  /** Why the preview is not showing the project as it stands, if it is not. */
  readonly notice?: PreviewNotice;
}

export const useRunReport = create<RunReport>()(() => ({ status: '', sharesAtMaxForce: [], hasRecording: false }));
