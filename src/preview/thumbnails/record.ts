import type { Project } from '../../graph/model/project.ts';
import type { Reply, Request } from '../worker/protocol.ts';
import { WorkerChannel } from '../worker/worker-channel.ts';
import { type RunSketch, sketchOf, sketchRequest } from './sketch.ts';

const channel = new WorkerChannel();
let queue: Promise<unknown> = Promise.resolve();

function exchange(request: Request): Promise<Reply> {
  return new Promise((resolve) => channel.send(request, resolve));
}

async function record(project: Project): Promise<RunSketch | undefined> {
  let reply = await exchange(sketchRequest(project));
  while (reply.kind === 'trail' && !reply.trail?.finished) reply = await exchange({ kind: 'continue-trail' });
  return reply.kind === 'trail' && reply.trail ? sketchOf(project, reply.trail) : undefined;
}

const recorded = new WeakMap<Project, Promise<RunSketch | undefined>>();

/** Runs wait their turn in a worker of their own, and each project runs once. */
export function recordSketch(project: Project): Promise<RunSketch | undefined> {
  const run = recorded.get(project) ?? queue.then(() => record(project));
  recorded.set(project, run);
  queue = Promise.all([queue, run]).then(() => undefined);
  return run;
}
