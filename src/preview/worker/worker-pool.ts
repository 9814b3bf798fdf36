import { type Hand, Pool } from '../../trials/pool.ts';
import { ProjectError } from '../../values/wording.ts';
import { WorkerLine } from './worker-channel.ts';

function workerHand(): Hand {
  const line = new WorkerLine();
  return {
    run: (job) =>
      new Promise((resolve, reject) =>
        line.send({ kind: 'job', job }, (reply) => {
          if (reply.kind === 'samples') resolve(reply.samples);
          if (reply.kind === 'failed') reject(new ProjectError(reply.message));
        }),
      ),
    quit: () => line.hangUp(),
  };
}

/** A worker for each core, each started when it is first needed. */
export const workerPool = new Pool(Array.from({ length: navigator.hardwareConcurrency || 2 }, workerHand));
