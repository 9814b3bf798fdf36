import { ownNodesAddress } from './own-nodes.ts';
import type { Reply, Request } from './protocol.ts';
// Inline, so that it can start again with no network, and from a page that is one file.
import SimulationWorker from './worker.ts?worker&inline';

/** After this many milliseconds without a reply, newer work does not wait for it. */
export const PATIENCE = 1500;

/** Carries one request at a time, so that replies cannot overtake one another. */
export interface Channel {
  /** For how many milliseconds a reply has been owed. Undefined when the channel is free. */
  readonly waitingFor: number | undefined;
  send(request: Request, onReply: (reply: Reply) => void): void;
  /** Abandons the request in hand, and all that the other end knew. */
  hangUp(): void;
}

export class WorkerChannel implements Channel {
  private worker?: Worker;
  private sentAt?: number;

  get waitingFor(): number | undefined {
    return this.sentAt === undefined ? undefined : performance.now() - this.sentAt;
  }

  send(request: Request, onReply: (reply: Reply) => void): void {
    this.worker ??= new SimulationWorker({ name: ownNodesAddress() });
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.sentAt = undefined;
      onReply(data);
    };
    this.worker.onerror = ({ message }) => {
      this.hangUp();
      onReply({ kind: 'failed', message: message || 'The simulation could not be started.' });
    };
    this.sentAt = performance.now();
    this.worker.postMessage(request);
  }

  hangUp(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.sentAt = undefined;
  }
}
