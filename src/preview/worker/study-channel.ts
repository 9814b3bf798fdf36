import type { StudyArguments, StudyName, StudyResult } from '../../replay/studies/catalogue.ts';
import type { Request } from './protocol.ts';
import { PATIENCE, WorkerChannel } from './worker-channel.ts';

interface Listener<Name extends StudyName> {
  onResult(result: StudyResult<Name>, isDone: boolean): void;
  onFailure(message: string): void;
}

/** Runs one kind of study in a worker of its own. A newer study takes the place of the one under way. */
export class StudyChannel<Name extends StudyName> {
  private readonly name: Name;
  private readonly channel = new WorkerChannel();
  private listener?: Listener<Name>;
  private next?: Request;

  constructor(name: Name) {
    this.name = name;
  }

  start(args: StudyArguments<Name>, listener: Listener<Name>): void {
    this.listener = listener;
    this.next = { kind: 'study', name: this.name, arguments: args };
    if ((this.channel.waitingFor ?? 0) > PATIENCE) this.channel.hangUp();
    if (this.channel.waitingFor === undefined) this.send();
  }

  stop(): void {
    this.channel.hangUp();
    this.next = undefined;
  }

  private send(): void {
    const { next, listener } = this;
    if (!next || !listener) return;
    this.next = undefined;
    this.channel.send(next, (reply) => {
      if (!this.next && reply.kind === 'failed') listener.onFailure(reply.message);
      if (!this.next && reply.kind === 'study') {
        if (!reply.isDone) this.next = { kind: 'continue-study' };
        listener.onResult(reply.result as StudyResult<Name>, reply.isDone);
      }
      if (this.channel.waitingFor === undefined) this.send();
    });
  }
}
