import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Job, SeedResult } from '../../trials/job.ts';
import { Pool, type PoolWorker } from '../../trials/pool.ts';
import { ProjectError } from '../../values/wording.ts';

class ThreadWorker implements PoolWorker {
  private readonly nodes: string | undefined;
  private worker?: Worker;

  constructor(nodes: string | undefined) {
    this.nodes = nodes;
  }

  async run(job: Job): Promise<SeedResult[]> {
    this.worker ??= new Worker(new URL('./thread.js', import.meta.url), { workerData: this.nodes });
    this.worker.postMessage(job);
    const [reply] = (await once(this.worker, 'message')) as [SeedResult[] | string];
    if (typeof reply === 'string') throw new ProjectError(reply);
    return reply;
  }

  quit(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}

/** `nodes` is the module that --nodes names, which each thread loads for itself. */
export async function withThreads(
  { workers, nodes }: { workers: number; nodes?: string },
  work: (pool: Pool) => Promise<void>,
): Promise<void> {
  const pool = new Pool(Array.from({ length: workers }, () => new ThreadWorker(nodes)));
  try {
    await work(pool);
  } finally {
    pool.end();
  }
}
