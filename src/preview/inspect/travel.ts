// Going to a moment of the run.

import type { Contact } from '../../replay/trail.ts';
import type { LifeEvent } from '../../runtime/population/life.ts';
import { fullScene } from '../../scene/defaults.ts';
import { currentProject } from '../../state/document.ts';
import { inspect, inspectedAgent, useInspection } from '../../state/inspection.ts';
import { remark } from '../../state/messages.ts';
import { usePlayback } from '../../state/playback.ts';
import { openPreview } from './open-preview.ts';

function stepRate(): number {
  return fullScene(currentProject()).stepsPerSecond;
}

function presentStep(): number {
  return Math.round((openPreview()?.session.playhead ?? 0) * stepRate());
}

/** Pauses at the nearest whole step that can be reached, and opens the timeline if it is closed. */
export function goTo(seconds: number): void {
  const session = openPreview()?.session;
  const { first = 0, last = Infinity } = (inspectedAgent() && session?.feed.past) || {};
  usePlayback.setState({ playing: false });
  useInspection.setState({ isOpen: true });
  session?.goTo(Math.round(Math.max(first, Math.min(last, seconds)) * stepRate()) / stepRate());
}

export function stepBy(steps: number): void {
  goTo((presentStep() + steps) / stepRate());
}

/** To the think just before it, which is the last chance that the agent had. */
export function goToContact({ step, agent }: Contact): void {
  inspect(agent);
  goTo((step - 1) / stepRate());
}

/** To its first moment, or to its last think. */
export function goToLifeEvent({ type, step }: LifeEvent): void {
  goTo((type === 'spawned' ? step : step - 1) / stepRate());
}

export function goToNextContact(way: 1 | -1): void {
  const { feed, picture } = openPreview()?.session ?? {};
  const contacts = picture?.trail?.contacts ?? feed?.past?.contacts ?? [];
  const now = presentStep() + 1;
  const next = way > 0 ? contacts.find(({ step }) => step > now) : contacts.findLast(({ step }) => step < now);
  if (next) goToContact(next);
  else remark(`There is no ${way > 0 ? 'later' : 'earlier'} contact.`, 'info');
}
