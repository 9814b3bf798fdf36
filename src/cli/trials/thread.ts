// A worker thread of the pool.
import { parentPort, workerData } from 'node:worker_threads';
import { refusalOf } from '../../graph/address/presets.ts';
import { type Job, runJob } from '../../trials/job.ts';
import { loadNodes } from '../load-nodes.ts';

if (workerData !== undefined) await loadNodes(workerData as string);

parentPort?.on('message', (job: Job) => {
  const refusal = refusalOf(() => parentPort?.postMessage(runJob(job)));
  if (refusal !== undefined) parentPort?.postMessage(refusal);
});
