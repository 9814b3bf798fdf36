// All that a thumbnail shows of a run, as plain JSON that suits either theme.
import type { Figure } from '../../drawing/figure.ts';
import type { Project } from '../../graph/model/project.ts';
import type { Trail } from '../../replay/trail.ts';
import { trailPlan } from '../../replay/trail-plan.ts';
import type { RecordedInput } from '../../runtime/user-input.ts';
import { fullScene } from '../../scene/defaults.ts';
import { openingMode } from '../../state/playback.ts';
import { tickedGuideFigures } from '../paint/annotations.ts';
import { trailFigures } from '../paint/trails.ts';
import { momentOfTrail } from '../session/picture.ts';
import type { TrailRequest } from '../worker/protocol.ts';

export interface RunSketch {
  /** x, y and the radius for each. */
  readonly obstacles: readonly number[];
  readonly trails: readonly Figure[];
  readonly guides: readonly Figure[];
  /** The agents at the end, as in a `Moment`. */
  readonly poses: readonly number[];
  readonly groupSizes: readonly number[];
  readonly glows?: readonly number[];
}

/** Lines and agents are drawn as if the picture were this many pixels wide. */
export const NOMINAL_WIDTH = 330;
const MOST_LIVE_SECONDS = 9;
/** A crowd's whole trails would be a scribble, so only their ends are drawn. */
const CROWD_TRAIL_SECONDS = 0.8;
const MOST_WHOLE_TRAILS = 3;
/** The least distance between the points that are kept of a trail, in pixels. */
const SPACING = { whole: 3, crowd: 12 };

/** Stands in for a player, who walks a wide curve and stops. */
const DEMO_INPUT: readonly RecordedInput[] = [
  { step: 200, keys: [1, 0] },
  { step: 330, keys: [1, 1] },
  { step: 400, keys: [0, 1] },
  { step: 440, keys: [-1, 0] },
  { step: 520, keys: [0, 0] },
];

export function sketchRequest(project: Project): TrailRequest {
  const plan = trailPlan(project, 0);
  const seconds = openingMode(project) === 'trail' ? plan.seconds : Math.min(plan.seconds, MOST_LIVE_SECONDS);
  return { kind: 'trail', script: { project, input: DEMO_INPUT }, plan: { ...plan, seconds } };
}

function thinned(chain: readonly number[], spacing: number): number[] {
  const kept = chain.slice(0, 2);
  for (let at = 2; at < chain.length; at += 2) {
    const [x, y] = [chain[at]!, chain[at + 1]!];
    const isLast = at === chain.length - 2;
    if (isLast || Math.hypot(x - kept.at(-2)!, y - kept.at(-1)!) >= spacing) kept.push(x, y);
  }
  return kept;
}

export function sketchOf(project: Project, trail: Trail): RunSketch {
  const picture = { scene: fullScene(project), obstacles: trail.obstacles };
  const pixel = picture.scene.size[0] / NOMINAL_WIDTH;
  const moment = momentOfTrail(trail, trail.outcome.seconds);
  const isCrowd = trail.agents > MOST_WHOLE_TRAILS;
  const firstFrame = isCrowd ? Math.max(0, trail.frames - Math.ceil(CROWD_TRAIL_SECONDS / trail.secondsPerFrame)) : 0;
  const spacing = pixel * (isCrowd ? SPACING.crowd : SPACING.whole);
  const thin = (figure: Figure): Figure =>
    figure.kind === 'lines' ? { ...figure, chains: figure.chains.map((chain) => thinned(chain, spacing)) } : figure;
  return {
    obstacles: [...trail.obstacles],
    trails: trailFigures(picture, trail, { shades: [] }, firstFrame).map(thin),
    guides: tickedGuideFigures(picture, moment, pixel),
    poses: [...moment.poses],
    groupSizes: moment.groupSizes,
    glows: moment.glows && [...moment.glows],
  };
}
