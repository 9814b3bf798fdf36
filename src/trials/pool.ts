// Spreads jobs over workers. A seed's run does not depend on where it ran, so no result depends on their number.
import pMap from 'p-map';
import { runningPart } from '../compiler/change.ts';
import { agentCount, fullScene } from '../scene/defaults.ts';
import type { Job, Sample } from './job.ts';

export interface Hand {
  run(job: Job): Promise<Sample[]>;
  /** Abandons the job in hand. It can be given another afterwards. */
  quit(): void;
}

export interface Watcher {
  readonly signal?: AbortSignal;
  /** Told of each batch of runs as it ends, in no set order. */
  onRuns?(samples: readonly Sample[]): void;
}

/** Agents times steps. Much less is lost in messages, and much more leaves a core idle at the end. */
const WORK_PER_JOB = 45_000;

function* cut(job: Job): Generator<Job> {
  const project = runningPart(job.project);
  const full = fullScene(job.project);
  const size = Math.ceil(WORK_PER_JOB / (Math.max(1, agentCount(full)) * job.trial.seconds * full.stepsPerSecond));
  for (let first = 0; first < job.seeds.length; first += size)
    yield { ...job, project, seeds: job.seeds.slice(first, first + size) };
}

export class Pool {
  private readonly hands: readonly Hand[];
  private readonly idle: Hand[];
  private readonly waiting = new Set<(hand: Hand) => void>();

  constructor(hands: readonly Hand[]) {
    this.hands = hands;
    this.idle = [...hands];
  }

  /** In the order of the seeds. It is rejected with the signal's reason when that is aborted. */
  async run(job: Job, watcher: Watcher = {}): Promise<Sample[]> {
    return (await this.map(cut(job), (part) => this.runPart(part, watcher))).flat();
  }

  /** Starts only as much of the work at a time as keeps every worker busy, so that what waits takes no memory. */
  map<Item, Result>(items: Iterable<Item>, work: (item: Item, index: number) => Promise<Result>): Promise<Result[]> {
    return pMap(items, work, { concurrency: this.hands.length });
  }

  /** Ends the workers that have nothing to do. They start again when needed. */
  rest(): void {
    for (const hand of this.idle) hand.quit();
  }

  end(): void {
    this.waiting.clear();
    for (const hand of this.hands) hand.quit();
  }

  private async runPart(job: Job, { signal, onRuns }: Watcher): Promise<Sample[]> {
    const hand = this.idle.pop() ?? (await new Promise<Hand>((resolve) => this.waiting.add(resolve)));
    let abandon = (): void => undefined;
    try {
      signal?.throwIfAborted();
      const samples = await new Promise<Sample[]>((resolve, reject) => {
        abandon = () => {
          hand.quit();
          reject(signal?.reason);
        };
        signal?.addEventListener('abort', abandon);
        hand.run(job).then(resolve, reject);
      });
      onRuns?.(samples);
      return samples;
    } finally {
      signal?.removeEventListener('abort', abandon);
      this.release(hand);
    }
  }

  private release(hand: Hand): void {
    const [next] = this.waiting;
    if (next && this.waiting.delete(next)) next(hand);
    else this.idle.push(hand);
  }
}
