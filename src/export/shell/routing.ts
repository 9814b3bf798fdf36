// An export's routes. After each step it tells the router of every trip, in the same order as the library does.

import { type PlannedQuest, questsOf, tripMemories } from '../../plan/node-memories.ts';
import type { BrainPlan } from '../../plan/plan.ts';
import { int } from '../coder.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';

const TRIP = 'this.router.trips[slot]';
const NEAREST = 'this.router.nearest';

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

function answerQuest(subject: Subject, { memories: names, source }: PlannedQuest, node: number): Lines {
  const { coder, memories, searches } = subject;
  const urgency = memories.pathOf(names.urgency)!;
  const asking = [NEAREST, 'this.atlas', 'this.tables', searches.pathOf(source), 'agent.row', int(node), urgency];
  const answer = {
    [names.group]: `${NEAREST}.chosenGroup`,
    [names.serial]: `${NEAREST}.chosenSerial`,
    [names.isAnswered]: 1,
    [names.waited]: 0,
    [names.urgency]: 0,
  };
  const isAnswered = coder.op(coder.op(urgency, '>', 0), '&&', coder.call('askForNearest', ...asking));
  return coder.each('Agent', 'group.members', coder.when(isAnswered, subject.remember(answer)));
}

export function answerQuestsMethod(subject: Subject): Lines {
  const { coder, seekers } = subject;
  const comment = ['Tells those who ask which agent is nearest to them by the way there.'];
  return coder.method({ name: 'answerQuests', access: 'private', parameters: [], comment }, () => [
    coder.run('resumeSeeking', NEAREST, 'this.atlas', 'this.dt', 'this.router.hasNewLevel'),
    subject.forDrivenGroups(seekers, (brain) =>
      questsOf(brain).map((quest, node) => answerQuest(subject, quest, node)),
    ),
  ]);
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
