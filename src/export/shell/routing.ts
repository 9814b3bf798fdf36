// An export's routes. After each step it tells the router of every trip, in the same order as the library does.
import { type BrainPlan, tripMemories } from '../../plan/plan.ts';
import { int } from '../coder.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';

const TRIP = 'this.router.trips[slot]';

/** The statements that make routes follow a level that has been replaced. */
export function surveyForRoutes({ coder, periods }: Subject): string[] {
  return [
    coder.run('surveyLevel', 'this.atlas', 'this.level.surveyed', 'wallTable', ...periods),
    coder.set('this.router.hasNewLevel', true),
  ];
}

function noteTrips({ coder, memories }: Subject, brain: BrainPlan): Lines {
  return tripMemories(brain).map((names) => {
    const [slot = '', ...goal] = [names.slot, names.errand, names.goalX, names.goalY, names.stopRadius].map(
      (name) => memories.pathOf(name)!,
    );
    const motion = ['serial', 'x', 'y', 'velocityX', 'velocityY'].map((name) => `agent.${name}`);
    return coder.each(
      'Agent',
      'group.members',
      coder.when(coder.op(goal[0]!, '===', 0), coder.set(slot, 0), coder.dialect.statement('continue')),
      coder.declare('slot', 'Int', coder.call('claimTrip', 'this.router', 'tripTable', slot, 'group.row', 'agent.row')),
      coder.set(slot, coder.as('widen', 'slot')),
      coder.run('noteTraveller', TRIP, ...motion),
      coder.run('noteGoal', TRIP, ...goal),
    );
  });
}

export function planRoutesMethod(subject: Subject): Lines {
  const { coder, brains } = subject;
  const travellers = brains.filter((brain) => tripMemories(brain).length > 0);
  const comment = ['Moves each trip on along its route, and searches for the routes that are wanted.'];
  return coder.method({ name: 'planRoutes', access: 'private', parameters: [], comment }, () => {
    const asked = coder.call(
      'this.askRoute',
      coder.element('this.agents', `${TRIP}.row`),
      `${TRIP}.goalX`,
      `${TRIP}.goalY`,
    );
    return [
      subject.forDrivenGroups(travellers, (brain) => noteTrips(subject, brain)),
      coder.set('this.router.isForGame', coder.call('this.hasRouteFinder')),
      coder.run('serveTrips', 'this.router', 'this.atlas', 'this.tables', 'this.steps'),
      coder.when(coder.not('this.router.isForGame'), coder.give()),
      coder.declare('tripCount', 'Int', coder.countOf('this.router.trips')),
      coder.count(
        'slot',
        int(1),
        'tripCount',
        coder.when(coder.call('wantsCorners', TRIP), coder.run('takeCorners', TRIP, 'this.tables', 'slot', asked)),
      ),
    ];
  });
}
