// An export's births and deaths, in the same order as the library makes them.

import { claimMemories, leavingMemories, removesAgents } from '../../plan/node-memories.ts';
import type { BrainPlan } from '../../plan/plan.ts';
import { furnitureIn } from '../../runtime/placing/furniture.ts';
import { wallNumbers } from '../../runtime/placing/place-lines.ts';
import type { FullGroup, FullSpawner } from '../../scene/defaults.ts';
import { type Code, whole } from '../code.ts';
import { int } from '../coder.ts';
import type { Parameter } from '../dialect.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';
import { numbers } from './parameters.ts';
import type { SceneData } from './scene-data.ts';

const FATES = 'this.fates';
const NURSERY = 'this.nursery';
const AREA = ['left', 'top', 'across', 'down'];
const SPAWNER_SETTINGS = {
  count: 'How many come in each wave.',
  start: 'When the first wave comes, in seconds from the loading of the scene.',
  every: 'The seconds from one wave to the next.',
  waves: 'How many waves come.',
};

/** The test, in a language's own `dropGone`, of whether `agent` goes. */
export function goneTest({ coder }: Subject): string {
  return coder.call('isGone', FATES, 'agent.row').text;
}

function noteFates({ coder, memories }: Subject, brain: BrainPlan): Lines {
  const isSet = (memory: string): Code => coder.op(memories.pathOf(memory)!, '>', 0);
  return [
    leavingMemories(brain).map((leaves) => coder.when(isSet(leaves), coder.run('noteLeaving', FATES, 'agent.row'))),
    claimMemories(brain).map(({ claim, gap }) =>
      coder.when(
        isSet(claim),
        coder.run('noteClaim', FATES, 'agent.row', memories.pathOf(claim)!, memories.pathOf(gap)!),
      ),
    ),
  ];
}

function answerClaims(subject: Subject, brain: BrainPlan): Lines {
  const { coder, memories } = subject;
  return claimMemories(brain).map(({ claim, won }) =>
    coder.when(
      coder.op(memories.pathOf(claim)!, '>', 0),
      coder.when(
        coder.call('hasWonClaim', FATES, 'agent.row', memories.pathOf(claim)!),
        subject.remember({ [won]: 1 }),
      ),
      subject.remember({ [claim]: 0 }),
    ),
  );
}

export function removeGoneMethod(subject: Subject): Lines {
  const { coder, brains } = subject;
  const forAgents = (ofBrains: readonly BrainPlan[], body: (subject: Subject, brain: BrainPlan) => Lines): Lines =>
    subject.forDrivenGroups(ofBrains, (brain) => coder.each('Agent', 'group.members', body(subject, brain)));
  const catchers = brains.filter((brain) => claimMemories(brain).length > 0);
  const comment = ['Takes out those that leave or are caught. Every claim is noted before any is settled.'];
  return coder.method({ name: 'removeGone', access: 'private', parameters: [], comment }, () => [
    coder.declare('count', 'Int', coder.countOf('this.agents')),
    coder.run('clearFates', FATES, 'count'),
    forAgents(brains.filter(removesAgents), noteFates),
    coder.when(coder.op(`${FATES}.goneCount`, '===', int(0)), coder.give()),
    forAgents(catchers, answerClaims),
    coder.count(
      'row',
      int(0),
      'count',
      coder.when(
        coder.call('isGone', FATES, 'row'),
        coder.run('this.noteGone', coder.element('this.agents', 'row'), coder.call('catcherOf', FATES, 'row')),
      ),
    ),
    coder.run('this.dropGone'),
  ]);
}

/** The time of the coming step, to the bit. */
function comingTime({ coder, className }: Subject): Code {
  return coder.op(coder.op('this.steps', '*', whole(coder.dialect.step(className))), '+', 'this.drift');
}

/** The statements of `loadScene`. Until then no wave is ever due. */
export function startWaves(subject: Subject): Lines {
  const { coder } = subject;
  return [coder.set('this.wavesFrom', comingTime(subject)), coder.set('this.wavesUntil', -1)];
}

function bringWaveMethod({ coder, periods }: Subject): Lines {
  const parameters: Parameter[] = [
    { name: 'home', type: { struct: 'Group' } },
    ...numbers('due', ...AREA),
    { name: 'furniture', type: 'ArrayLike' },
  ];
  const level = ['this.tables', 'this.obstacleSearch', 'this.wallSearch', 'this.tiles', 'furniture', ...periods];
  const radiusOf = (group: string): Code => coder.as('widen', `${group}.radius`);
  const comment = ['Adds agents to a group, clear of the level and of everyone else where there is room.'];
  return coder.method({ name: 'bringWave', access: 'private', parameters, comment }, () => [
    coder.when(coder.op('due', '===', 0), coder.give()),
    coder.run('openNursery', NURSERY, ...AREA, radiusOf('home'), 'due'),
    coder.each(
      'Group',
      'this.groups',
      coder.each(
        'Agent',
        'group.members',
        coder.run('noteBystander', NURSERY, 'agent.x', 'agent.y', radiusOf('group')),
      ),
    ),
    coder.count(
      'born',
      int(0),
      coder.as('truncate', 'due'),
      coder.run('chooseBirthplace', NURSERY, coder.call('hash', 'home.key', 'home.added'), ...level),
      coder.run('this.noteSpawned', coder.callOwn('addAgent', 'public', 'home.id', `${NURSERY}.x`, `${NURSERY}.y`)),
    ),
  ]);
}

function spawnGroup({ coder, settings, scene }: Subject, data: SceneData, group: FullGroup, row: number): Lines {
  const most = settings.add([group.id, 'most'], group.most, `No wave takes the group "${group.id}" past this many.`);
  const room = coder.op(most, '-', coder.as('widen', coder.countOf(`this.groups[${row}].members`)));
  const spawn = (spawner: FullSpawner, index: number): string => {
    const words = [group.id, 'spawner', ...(group.spawners.length > 1 ? [String(index + 1)] : [])];
    const timing = Object.entries(SPAWNER_SETTINGS).map(([field, help]) =>
      settings.add([...words, field], spawner[field as keyof typeof SPAWNER_SETTINGS], help),
    );
    const due = coder.call('newcomersDue', 'this.wavesUntil', 'now', ...timing, room);
    const outlines = furnitureIn(scene.walls, spawner.area).map(wallNumbers);
    const furniture = data.list([...words, 'furniture'], 'The closed walls that no newcomer appears inside.', outlines);
    return coder.run('this.bringWave', `this.groups[${row}]`, due, ...spawner.area, furniture);
  };
  return group.spawners.map(spawn);
}

export function spawnMethods(subject: Subject, data: SceneData): Lines {
  const { coder, scene } = subject;
  const comment = ['Brings the waves that have come due in this step.'];
  return [
    coder.method({ name: 'spawnWaves', access: 'private', parameters: [], comment }, () => [
      coder.declare('now', 'number', coder.op(comingTime(subject), '-', 'this.wavesFrom')),
      scene.groups.map((group, row) => group.spawners.length > 0 && spawnGroup(subject, data, group, row)),
      coder.set('this.wavesUntil', 'now'),
    ]),
    bringWaveMethod(subject),
  ];
}
