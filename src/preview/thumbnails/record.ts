// Small pictures of real runs, for the gallery.

import type { Project } from '../../graph/model/project.ts';
import type { Trail } from '../../replay/trail.ts';
import { trailPlan } from '../../replay/trail-plan.ts';
import type { RecordedInput } from '../../runtime/user-input.ts';
import { fullScene } from '../../scene/defaults.ts';
import { decodeImage } from '../../state/images.ts';
import { openingMode } from '../../state/playback.ts';
import { paintAgents } from '../paint/agents.ts';
import { tickedGuideFigures } from '../paint/annotations.ts';
import { type Easel, readSceneColors } from '../paint/easel.ts';
import { paintFigures } from '../paint/figures.ts';
import { paintScenery } from '../paint/scenery.ts';
import { paintTargetAt } from '../paint/target.ts';
import { trailFigures } from '../paint/trails.ts';
import { momentOfTrail } from '../session/picture.ts';
import type { Reply, Request } from '../worker/protocol.ts';
import { WorkerChannel } from '../worker/worker-channel.ts';

const MOST_LIVE_SECONDS = 9;
/** A crowd's whole trails would be a scribble, so only their ends are drawn. */
const CROWD_TRAIL_SECONDS = 0.8;
const MOST_WHOLE_TRAILS = 3;
/** Lines and agents are drawn as if the picture were this many pixels wide. */
const NOMINAL_WIDTH = 330;

/** Stands in for a player, who walks a wide curve and stops. */
const DEMO_INPUT: readonly RecordedInput[] = [
  { step: 200, keys: [1, 0] },
  { step: 330, keys: [1, 1] },
  { step: 400, keys: [0, 1] },
  { step: 440, keys: [-1, 0] },
  { step: 520, keys: [0, 0] },
];

const channel = new WorkerChannel();
let queue: Promise<unknown> = Promise.resolve();

function exchange(request: Request): Promise<Reply> {
  return new Promise((resolve) => channel.send(request, resolve));
}

async function record(project: Project): Promise<Trail | undefined> {
  await Promise.all(project.images?.map(decodeImage) ?? []);
  const plan = trailPlan(project, 0);
  const seconds = openingMode(project) === 'trail' ? plan.seconds : Math.min(plan.seconds, MOST_LIVE_SECONDS);
  let reply = await exchange({ kind: 'trail', script: { project, input: DEMO_INPUT }, plan: { ...plan, seconds } });
  while (reply.kind === 'trail' && !reply.trail?.finished) reply = await exchange({ kind: 'continue-trail' });
  return reply.kind === 'trail' ? reply.trail : undefined;
}

const recorded = new WeakMap<Project, Promise<Trail | undefined>>();

/** Runs wait their turn in a worker of their own, and each project runs once. */
export function thumbnailRun(project: Project): Promise<Trail | undefined> {
  const run = recorded.get(project) ?? queue.then(() => record(project));
  recorded.set(project, run);
  queue = Promise.all([queue, run]).then(() => undefined);
  return run;
}

export function paintThumbnail(canvas: HTMLCanvasElement, project: Project, trail: Trail): void {
  const context = canvas.getContext('2d')!;
  const scene = fullScene(project);
  const [width, height] = scene.size;
  const zoom = Math.min(canvas.width / width, canvas.height / height);
  context.reset();
  context.scale(zoom, zoom);
  const view = { left: 0, top: 0, right: width, bottom: height };
  const easel: Easel = { context, pixel: width / NOMINAL_WIDTH, colors: readSceneColors(), view, art: project };
  const picture = { scene, obstacles: trail.obstacles };
  const moment = momentOfTrail(trail, trail.outcome.seconds);
  const firstFrame =
    trail.agents <= MOST_WHOLE_TRAILS
      ? 0
      : Math.max(0, trail.frames - Math.ceil(CROWD_TRAIL_SECONDS / trail.secondsPerFrame));
  paintScenery(easel, picture);
  paintFigures(easel, trailFigures(picture, trail, easel.colors, firstFrame));
  for (const target of scene.targets) paintTargetAt(easel, target, scene.scale);
  paintFigures(easel, tickedGuideFigures(picture, moment, easel.pixel));
  paintAgents(easel, picture, moment);
}
