// An export's paths. It keeps their points as they were given, and lays them all into the table again after a change.

import { ownMemory } from '../../expr/state/own-places.ts';
import { pathMemories } from '../../plan/node-memories.ts';
import type { ScenePath } from '../../scene/scene.ts';
import { whole } from '../code.ts';
import { int } from '../coder.ts';
import type { Parameter, Signature } from '../dialect.ts';
import { flat, type Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';
import { byName } from './by-name.ts';
import { AGENT, ID, POINTS } from './parameters.ts';
import type { SceneData } from './scene-data.ts';

/** Where the class keeps the points of a path that a brain reads, and where an agent keeps its own. */
type KeptPath = ScenePath & { readonly row: number; readonly shared?: string; readonly own?: string };

export function requireChain({ coder }: Subject): Lines {
  return coder.when(
    coder.not(coder.call('isChain', 'points')),
    coder.dialect.fail('Give x and y for two points or more'),
  );
}

export class Paths {
  private readonly subject: Subject;
  private readonly paths: readonly KeptPath[];

  constructor(subject: Subject, data: SceneData) {
    const { coder, scene, memories } = subject;
    this.subject = subject;
    this.paths = scene.paths.map((path, row) => {
      if (!memories.pathOf(ownMemory('path', path.id, 'row'))) return { ...path, row };
      const points = data.list([path.id, 'points'], 'x and y for each.', [path.points.flat()]);
      return {
        ...path,
        row,
        shared: coder.addMember([path.id, 'path'], 'ArrayLike', points),
        own: memories.addList('path', path.id, 'points'),
      };
    });
  }

  get areUsed(): boolean {
    return this.paths.some(({ shared }) => shared);
  }

  layMethod(): Lines {
    const { coder } = this.subject;
    const layShared = ({ shared, row, closed = false }: KeptPath): Lines =>
      shared && coder.set('end', coder.call('layPath', 'pathTable', int(row), 'waypointTable', 'end', shared, closed));
    return coder.method({ name: 'layPaths', access: 'private', parameters: [] }, () => {
      const owns = flat(this.paths.map((path) => this.layOwn(path)));
      return [
        coder.when('this.arePathsLaid', coder.give()),
        coder.set('this.arePathsLaid', true),
        coder.declare('end', 'Int', int(0), true),
        this.paths.map(layShared),
        coder.declare('row', 'Int', int(this.paths.length), true),
        coder.each('Group', 'this.groups', coder.each('Agent', 'group.members', owns)),
      ];
    });
  }

  publicMethods(): Lines {
    const { subject } = this;
    const { coder } = subject;
    const method = (name: string, parameters: readonly Parameter[], comment: string, write: () => Lines): Lines => {
      const signature: Signature = { name, access: 'public', parameters, comment: [comment] };
      return coder.method(signature, () => [parameters.includes(POINTS) && requireChain(subject), write()]);
    };
    const forOwn = (points: () => string): Lines =>
      byName(
        subject,
        'id',
        'path',
        this.paths.map((path) => ({ name: path.id, lines: this.setOwn(path, points) })),
      );
    return [
      method(
        'setPath',
        [ID, POINTS],
        'x and y for each point. Agents start on it afresh, unless it has only been nudged.',
        () =>
          byName(
            subject,
            'id',
            'path',
            this.paths.map((path) => ({ name: path.id, lines: this.setShared(path) })),
          ),
      ),
      method(
        'setOwnPath',
        [AGENT, ID, POINTS],
        'Gives one agent its own points for a path, and starts it on them.',
        () => forOwn(() => coder.dialect.copy(coder.code('points').text)),
      ),
      method('clearOwnPath', [AGENT, ID], 'It starts on the shared path again.', () =>
        forOwn(() => coder.dialect.brackets.join('')),
      ),
    ];
  }

  private layOwn({ id, own, closed = false }: KeptPath): Lines {
    const { subject } = this;
    const { coder } = subject;
    if (!own) return undefined;
    return coder.when(
      coder.op(coder.lengthOf(own), '>', int(0)),
      subject.remember({ [ownMemory('path', id, 'row')]: coder.as('widen', 'row') }),
      coder.set('end', coder.call('layPath', 'pathTable', 'row', 'waypointTable', 'end', own, closed)),
      coder.set('row', int(1), '+='),
    );
  }

  /** Makes an agent forget how far along a path it is. */
  private restart(id: string): string[] {
    const { subject } = this;
    return subject.brains.flatMap((brain) => {
      const lines = subject.remember(Object.fromEntries(pathMemories(brain, id).map((memory) => [memory, 0])));
      return lines.length > 0 ? subject.coder.when(subject.hasBrain('agent.group', brain), lines) : [];
    });
  }

  private setShared({ id, shared, own }: KeptPath): Lines {
    const { coder } = this.subject;
    if (!shared) return undefined;
    const restart = this.restart(id);
    const isOnShared = own === undefined ? undefined : coder.op(coder.lengthOf(own), '===', int(0));
    return [
      restart.length > 0 &&
        coder.when(
          coder.not(coder.call('isNudged', 'points', shared)),
          coder.each('Group', 'this.groups', coder.each('Agent', 'group.members', coder.when(isOnShared, restart))),
        ),
      coder.set(shared, whole(coder.dialect.copy(coder.code('points').text))),
      coder.set('this.arePathsLaid', false),
    ];
  }

  private setOwn({ id, own }: KeptPath, points: () => string): Lines {
    const { subject } = this;
    const { coder } = subject;
    return (
      own && [
        coder.set(own, whole(points())),
        subject.remember({ [ownMemory('path', id, 'row')]: 0 }),
        this.restart(id),
        coder.set('this.arePathsLaid', false),
      ]
    );
  }
}
