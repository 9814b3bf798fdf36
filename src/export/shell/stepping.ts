// The order of an export's step, and the copying of the game's objects into the engine's tables.
import { type NoticeName, noticeMemory } from '../../expr/state/notices.ts';
import { hasCars } from '../../scene/defaults.ts';
import { chosen, whole } from '../code.ts';
import { int, type Value } from '../coder.ts';
import type { Signature } from '../dialect.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';
import { numbers } from './parameters.ts';
import type { Think } from './thinking.ts';

/** The columns that are not copied from the agent's field of the same name. */
const OTHER_SOURCES: Partial<Record<string, string>> = { startX: 'agent.x', startY: 'agent.y', group: 'group.row' };

function gatherGroups({ coder, scene }: Subject): Lines {
  const columns = coder.engine.fieldsToFill('GroupTable');
  const sourceOf = (name: string): Value => {
    if (name === 'isImmovable') return coder.as('count', coder.not('group.isDriven'));
    if (name === 'turnRadius' && !hasCars(scene)) return 0;
    return name === 'solid' ? coder.as('count', 'group.solid') : `group.${name}`;
  };
  const copy = (name: string): string => coder.set(`groupTable.${name}[group.row]`, coder.as('widen', sourceOf(name)));
  return [
    columns.map((name) => coder.resize('resized', `groupTable.${name}`, int(scene.groups.length))),
    columns.length > 0 && coder.each('Group', 'this.groups', columns.map(copy)),
  ];
}

/** One that only the game moves has announced nothing. */
function copyNotice({ coder, memories }: Subject, name: string): string {
  const path = memories.pathOf(noticeMemory(name as NoticeName));
  const value = path ? chosen(coder.dialect, coder.code('group.isDriven'), coder.code(path), coder.code(0)) : 0;
  return coder.set(`noticeTable.${name}[row]`, value);
}

/** One that only the game moves keeps the values that the game gives it. */
function copyOverheard({ coder, memories }: Subject): Lines {
  const first = coder.op('row', '*', int(memories.overheard.length));
  return memories.overheard.map((memory, index) =>
    coder.set(coder.element('this.overheard', coder.op(first, '+', int(index))), memories.pathOf(memory) ?? 0),
  );
}

/** It copies the columns that the code written so far reads. */
export function gatherMethod(subject: Subject): Lines {
  const { coder, searches, periods, contents } = subject;
  const comment = ['Gives each agent a row, and copies what others can sense of it into the tables.'];
  return coder.method({ name: 'gatherAgents', access: 'private', parameters: [], comment }, () => {
    const columns = coder.engine.fieldsToFill('AgentTable');
    const notices = coder.engine.fieldsToFill('NoticeTable');
    const copy = (name: string): string =>
      coder.set(`agentTable.${name}[row]`, coder.as('widen', OTHER_SOURCES[name] ?? `agent.${name}`));
    const forAgent = [
      contents.hasContacts && coder.set('this.rowsBefore[row]', 'agent.row'),
      coder.set('agent.row', 'row'),
      columns.map(copy),
      notices.map((name) => copyNotice(subject, name)),
      copyOverheard(subject),
      coder.set('row', int(1), '+='),
    ];
    const heard = subject.memories.overheard.length;
    const keepsRows = subject.searchesAnything;
    return [
      coder.run('this.listAgents'),
      (columns.length > 0 || heard > 0 || contents.hasContacts) &&
        coder.declare('count', 'Int', coder.countOf('this.agents')),
      columns.map((name) => coder.resize('grown', `agentTable.${name}`, 'count')),
      notices.map((name) => coder.resize('grown', `noticeTable.${name}`, 'count')),
      heard > 0 && coder.resize('grown', 'this.overheard', coder.op('count', '*', int(heard))),
      contents.hasContacts && coder.resize('grown', 'this.rowsBefore', 'count'),
      coder.declare('row', 'Int', int(0), true),
      coder.each(
        'Group',
        'this.groups',
        keepsRows && coder.set('this.groupStates[group.row].first', 'row'),
        coder.each('Agent', 'group.members', forAgent),
        keepsRows && coder.set('this.groupStates[group.row].end', 'row'),
      ),
      gatherGroups(subject),
      coder.uses('avoider') && coder.run('prepareAvoider', 'this.avoider', 'this.tables'),
      coder.engine
        .fieldsToFill('SceneTable')
        .map((name) => [
          coder.resize('resized', `sceneTable.${name}`, int(1)),
          coder.set(`sceneTable.${name}[0]`, `this.${name}`),
        ]),
      contents.hasContacts && coder.run('takeAgents', 'this.collisions', 'this.rowsBefore', 'count'),
      searches.ofAgents.map(({ path, groups }) => [
        coder.run('clearPoints', path, ...periods),
        groups.map((row) =>
          coder.run('addPoints', path, `this.groupStates[${row}].first`, `this.groupStates[${row}].end`),
        ),
      ]),
    ];
  });
}

/** `preparations` are the names of the private methods that come before the thinks. */
export function stepMethods(
  subject: Subject,
  thinks: readonly Think[],
  preparations: readonly string[],
): Record<'public' | 'private', Lines> {
  const { coder, className, contents } = subject;
  const step = whole(coder.dialect.step(className));
  const taking = (name: string, comment: string): Signature => ({
    name,
    access: 'public',
    parameters: [{ name: 'seconds', type: 'number', fallback: step.text }],
    comment: [comment],
  });
  const forDriven = (body: Lines): Lines => coder.each('Group', 'this.groups', coder.when('group.isDriven', body));
  const endStep = (): Lines => [
    coder.each('Group', 'this.groups', coder.run('this.turn', 'group')),
    subject.takesTrips && coder.run('this.planRoutes'),
    subject.removesAgents && coder.run('this.removeGone'),
    subject.spawnsAgents && coder.run('this.spawnWaves'),
  ];
  const thinkAll: Signature = { name: 'thinkAll', access: 'private', parameters: numbers('seconds') };
  return {
    public: [
      coder.method(taking('step', 'The driven agents think and move.'), () => [
        coder.run('this.thinkAll', 'seconds'),
        forDriven(coder.run('this.move', 'group')),
        contents.hasContacts && coder.run('this.collide'),
        endStep(),
      ]),
      coder.method(
        taking(
          'steer',
          "They think, and none moves. The game applies each one's force, and places it before the next.",
        ),
        () => [coder.run('this.thinkAll', 'seconds'), forDriven(coder.run('this.limit', 'group')), endStep()],
      ),
    ],
    private: coder.method(thinkAll, () => [
      coder.set('this.dt', coder.call('greater', coder.as('widen', 'seconds'), 0)),
      coder.set('this.time', coder.op(coder.op('this.steps', '*', step), '+', 'this.drift')),
      subject.hasEvents && coder.run('this.clearEvents'),
      preparations.map((name) => coder.run(`this.${name}`)),
      subject.forDrivenGroups(subject.brains, (brain) =>
        coder.run(`this.${thinks.find((think) => think.brain === brain)!.name}`, 'group'),
      ),
      subject.seekers.length > 0 && coder.run('this.answerQuests'),
      coder.set('this.drift', coder.op('this.dt', '-', step), '+='),
      coder.set('this.steps', 1, '+='),
    ]),
  };
}

/** The statements of the constructor. */
export function construction({ coder, scene, contents, searchesAnything, takesTrips }: Subject): Lines {
  const { dialect } = coder;
  const bodies = scene.groups.map(({ solid, bounce }, row) => [
    solid && coder.set(`this.groups[${row}].solid`, true),
    bounce > 0 && coder.set(`this.groups[${row}].bounce`, bounce),
  ]);
  return [
    coder.declare('row', 'Int', int(0), true),
    coder.each(
      'Group',
      'this.groups',
      coder.set('group.row', 'row'),
      coder.set('row', int(1), '+='),
      searchesAnything && dialect.statement(dialect.append(coder.code('this.groupStates').text, 'GroupState')),
    ),
    scene.groups.map(
      ({ turnRadius }, row) => turnRadius > 0 && coder.set(`this.groups[${row}].turnRadius`, turnRadius),
    ),
    takesTrips && coder.run('startRouter', 'this.router', 'this.tables.trips'),
    contents.hasContacts && [bodies, coder.set('this.collisions.contactLog.listsMeetings', true)],
  ];
}
