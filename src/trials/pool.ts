// Spreads jobs over workers. A seed's run does not depend on where it ran, so no result depends on their number.
import pMap from 'p-map';
import { runningPart } from '../compiler/change.ts';
import { fullScene } from '../scene/defaults.ts';
import { peakAgentCount } from '../scene/spawning.ts';
import type { Job, SeedResult } from './job.ts';

export interface PoolWorker {
  run(job: Job): Promise<SeedResult[]>;
  /** Abandons the present job. It can be given another afterwards. */
  quit(): void;
}

export interface RunOptions {
  readonly signal?: AbortSignal;
  /** Told of each batch of runs as it ends, in no set order. */
  onRuns?(samples: readonly SeedResult[]): void;
}

/** Agents times steps. Much less is lost in messages, and much more leaves a core idle at the end. */
const WORK_PER_JOB = 45_000;

function* cut(job: Job): Generator<Job> {
  const project = runningPart(job.project);
  const full = fullScene(job.project);
  const size = Math.ceil(
    WORK_PER_JOB / (Math.max(1, peakAgentCount(full, job.trial.seconds)) * job.trial.seconds * full.stepsPerSecond),
  );
  for (let first = 0; first < job.seeds.length; first += size)
    yield { ...job, project, seeds: job.seeds.slice(first, first + size) };
}

export class Pool {
  private readonly workers: readonly PoolWorker[];
  private readonly idle: PoolWorker[];
  private readonly waiting = new Set<(worker: PoolWorker) => void>();

  constructor(workers: readonly PoolWorker[]) {
    this.workers = workers;
    this.idle = [...workers];
  }

  /** In the order of the seeds. It is rejected with the signal's reason when that is aborted. */
  async run(job: Job, options: RunOptions = {}): Promise<SeedResult[]> {
    return (await this.map(cut(job), (part) => this.runPart(part, options))).flat();
  }

  /** Starts only as much of the work at a time as keeps every worker busy, so that what waits takes no memory. */
  map<Item, Result>(items: Iterable<Item>, work: (item: Item, index: number) => Promise<Result>): Promise<Result[]> {
    return pMap(items, work, { concurrency: this.workers.length });
  }

  /** Ends the workers that have nothing to do. They start again when needed. */
  rest(): void {
    for (const worker of this.idle) worker.quit();
  }

  end(): void {
    this.waiting.clear();
    for (const worker of this.workers) worker.quit();
  }

  private async runPart(job: Job, { signal, onRuns }: RunOptions): Promise<SeedResult[]> {
    const worker = this.idle.pop() ?? (await new Promise<PoolWorker>((resolve) => this.waiting.add(resolve)));
    let abandon = (): void => undefined;
    try {
      signal?.throwIfAborted();
      const samples = await new Promise<SeedResult[]>((resolve, reject) => {
        abandon = () => {
          worker.quit();
          reject(signal?.reason);
        };
        signal?.addEventListener('abort', abandon);
        worker.run(job).then(resolve, reject);
      });
      onRuns?.(samples);
      return samples;
    } finally {
      signal?.removeEventListener('abort', abandon);
      this.release(worker);
    }
  }

  private release(worker: PoolWorker): void {
    const [next] = this.waiting;
    if (next && this.waiting.delete(next)) next(worker);
    else this.idle.push(worker);
  }
}
