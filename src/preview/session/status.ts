import { describeOutcome } from '../../replay/trail-plan.ts';
import { agentCount } from '../../scene/defaults.ts';
import { counted, withCommas } from '../../values/wording.ts';
import type { Picture } from './picture.ts';
import type { PreviewSession } from './session.ts';

/** What a live run is busy with, if that keeps the user waiting. */
export function describeDelay({ feed, slowPace, playhead, isRunning }: PreviewSession): string | undefined {
  if (isRunning && feed.isReplaying) return `Replaying to ${playhead.toFixed(2)} s…`;
  return slowPace === undefined ? undefined : `Running at ${Math.max(1, Math.round(slowPace * 100))}% of real time`;
}

/** The line under the preview. */
export function describePicture({ scene, cast, trail, live }: Picture, delay?: string): string {
  const parts: string[] = [];
  if (trail)
    parts.push(trail.finished ? describeOutcome(trail.outcome) : `Drawing: ${trail.outcome.seconds.toFixed(1)} s`);
  const agents = agentCount(scene);
  if (live) {
    parts.push(
      `${live.frame.time.toFixed(1)} s, ${counted(agents, 'agent')}, ${counted(live.frame.contacts, 'contact')}`,
    );
  }
  if (delay) parts.push(delay);
  const drawn = cast.groupSizes.reduce((total, size) => total + size, 0);
  if (drawn < agents) parts.push(`${withCommas(drawn)} of the agents are drawn`);
  const scattered = cast.obstacles.length / 3 - scene.obstacles.length;
  if (scattered < scene.obstacleScatter.count) parts.push(`Only ${withCommas(scattered)} of the obstacles fit`);
  return parts.join('. ');
}
