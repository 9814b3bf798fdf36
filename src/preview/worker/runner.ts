// The worker's side of the preview. It answers each request in turn. Only a trial's job, which has a worker of its own,
// can take long.

import { studies } from '../../replay/studies/catalogue.ts';
import type { Study } from '../../replay/studies/study.ts';
import { runJob } from '../../trials/job.ts';
import { ProjectError } from '../../values/wording.ts';
import { LiveRunner } from './live-runner.ts';
import type { Reply, Request } from './protocol.ts';
import { timeBudget } from './timer.ts';
import { TrailRunner } from './trail-runner.ts';

/** In milliseconds. The first part of a trail comes soon enough to follow a drag; the rest comes in longer stretches. */
const FIRST_SLICE = 25;
const LATER_SLICE = 120;

export class Runner {
  private readonly live = new LiveRunner();
  private trail?: TrailRunner;
  private study?: Study<unknown>;

  answer(request: Request): Reply {
    try {
      return this.work(request);
    } catch (failure) {
      if (failure instanceof ProjectError) return { kind: 'failed', message: failure.message };
      throw failure;
    }
  }

  private work(request: Request): Reply {
    switch (request.kind) {
      case 'live':
        this.trail = undefined;
        return this.live.answer(request);
      case 'trail':
        this.live.end();
        this.trail = new TrailRunner(request);
        return this.trail.work(FIRST_SLICE, request.look);
      case 'continue-trail':
        if (request.viewing) this.trail!.watchAnother(request.viewing);
        return this.trail!.work(LATER_SLICE, request.look);
      case 'study':
        this.study = Reflect.apply(studies[request.name], undefined, request.arguments);
        return this.goOnStudying();
      case 'job':
        return { kind: 'samples', samples: runJob(request.job) };
      case 'continue-study':
        return this.goOnStudying();
    }
  }

  private goOnStudying(): Reply {
    const hasTime = timeBudget(LATER_SLICE);
    let state = this.study!.next();
    while (!state.done && hasTime()) state = this.study!.next();
    return { kind: 'study', result: state.done ? state.value : state.value(), isDone: state.done === true };
  }
}
