import { Pool, type PoolWorker } from '../../trials/pool.ts';
import { ProjectError } from '../../values/wording.ts';
import { WorkerChannel } from './worker-channel.ts';

function webWorker(): PoolWorker {
  const channel = new WorkerChannel();
  return {
    run: (job) =>
      new Promise((resolve, reject) =>
        channel.send({ kind: 'job', job }, (reply) => {
          if (reply.kind === 'samples') resolve(reply.samples);
          if (reply.kind === 'failed') reject(new ProjectError(reply.message));
        }),
      ),
    quit: () => channel.hangUp(),
  };
}

/** A worker for each core, each started when it is first needed. */
export const workerPool = new Pool(Array.from({ length: navigator.hardwareConcurrency || 2 }, webWorker));
