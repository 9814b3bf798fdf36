import { HASH_RANGE, hashText } from './hash.ts';
import { agentRow, read, readScene } from './read.ts';
import { Num } from './scalar.ts';

/** What one node keeps for each agent: its memory and its random stream. */
export class NodeState {
  /** The value that each memory holds after this think. */
  readonly updates = new Map<string, Num>();
  private readonly nodeId: string;
  private readonly stream: string;

  constructor(nodeId: string, stream: string) {
    this.nodeId = nodeId;
    this.stream = stream;
  }

  /** A number from 0 up to 1, new at every think. Draws with different names are independent. */
  random(name: string): Num {
    const streamKey = read('agents', 'key', agentRow).hashedWith(hashText(`${this.stream} ${name}`));
    return streamKey.hashedWith(readScene('step')).over(HASH_RANGE);
  }

  /** Changes a remembered number, which starts at zero, and gives its new value. */
  remember(name: string, change: (previous: Num) => Num): Num {
    const memory = `${this.nodeId}.${name}`;
    const next = change(new Num({ op: 'memory', name: memory, args: [] }));
    this.updates.set(memory, next);
    return next;
  }
}
