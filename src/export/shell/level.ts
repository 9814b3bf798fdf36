// An export's obstacles and walls. What nothing in the file reads is not kept.
import { int, type Value } from '../coder.ts';
import type { Parameter, Signature } from '../dialect.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';
import { numbers, POINTS } from './parameters.ts';
import { requireChain } from './paths.ts';
import type { SceneData } from './scene-data.ts';

const WALL_COUNT = 'this.level.wallCount';
const NEW_WALLS = 'this.level.hasNewWalls';
const NEW_OBSTACLES = 'this.level.hasNewObstacles';
const RESIZED_OBSTACLES = 'this.level.hasResizedObstacles';
const PROJECT_WALLS = 'this.level.hasProjectWalls';
const MOVED_OBSTACLES = 'this.level.hasMovedObstacles';

/** Which of the level's tables the code written so far reads. */
export interface LevelNeeds {
  readonly obstacles: boolean;
  readonly walls: boolean;
}

export function levelNeeds({ coder, contents }: Subject): LevelNeeds {
  const tables = coder.engine.fieldsInUse('Tables');
  const needs = (table: string): boolean => Boolean(contents.hasContacts) || tables.includes(table);
  return { obstacles: needs('obstacles'), walls: needs('walls') };
}

/** Ends a table of walls that has `count` rows so far. */
export function finishWalls(
  { coder, scene, wraps }: Subject,
  table: string,
  count: Value,
  size: readonly Value[],
): Lines {
  if (wraps) return coder.run('trimWalls', table, count);
  return coder.run('trimWalls', table, coder.call('cutEdges', table, count, ...size, scene.edges === 'solid'));
}

function noteObstacles({ coder }: Subject): Lines {
  const held = ['this.level', 'obstacleTable'];
  const circle = ['x', 'y', 'radius'].map((name) => coder.as('widen', `obstacle.${name}`));
  return [
    coder.run('countObstacles', ...held, coder.countOf('this.obstacles')),
    coder.declare('row', 'Int', int(0), true),
    coder.each(
      'Obstacle',
      'this.obstacles',
      coder.set('obstacle.row', 'row'),
      coder.run('noteObstacle', ...held, 'row', ...circle),
      coder.set('row', int(1), '+='),
    ),
  ];
}

/** `onNewLevel` is what the flow fields do when obstacles or walls have been replaced. */
export function followLevelMethod(subject: Subject, needs: LevelNeeds, onNewLevel: readonly string[]): Lines {
  const { coder, periods, scene, contents } = subject;
  const comment = ['Brings the engine up to date with the obstacles and the walls.'];
  return coder.method({ name: 'followLevel', access: 'private', parameters: [], comment }, () => {
    const [searchesObstacles, searchesWalls] = [coder.uses('obstacleSearch'), coder.uses('wallSearch')];
    const whenAny = (condition: () => Value, lines: readonly (string | false | undefined)[]): Lines =>
      lines.some(Boolean) && coder.when(condition(), lines);
    return [
      needs.obstacles && noteObstacles(subject),
      searchesObstacles &&
        coder.when(
          coder.op(NEW_OBSTACLES, '||', RESIZED_OBSTACLES),
          coder.run('takeCircles', 'this.obstacleSearch', 'obstacleTable.radius', ...periods),
        ),
      needs.walls &&
        coder.when(
          NEW_WALLS,
          finishWalls(subject, 'wallTable', WALL_COUNT, ['this.width', 'this.height']),
          searchesWalls && coder.run('takeCircles', 'this.wallSearch', 'wallTable.radius', ...periods),
        ),
      whenAny(
        () => coder.op(NEW_OBSTACLES, '||', RESIZED_OBSTACLES, NEW_WALLS),
        [
          contents.hasContacts &&
            coder.run('takeLevel', 'this.collisions', 'this.tables', ...periods, scene.edges === 'solid'),
        ],
      ),
      whenAny(() => coder.op(NEW_OBSTACLES, '||', NEW_WALLS), onNewLevel),
      whenAny(
        () => MOVED_OBSTACLES,
        [
          searchesObstacles && coder.run('circlesMoved', 'this.obstacleSearch'),
          contents.hasContacts && coder.run('followObstacles', 'this.collisions', 'obstacleTable'),
        ],
      ),
      needs.obstacles && [NEW_OBSTACLES, RESIZED_OBSTACLES, MOVED_OBSTACLES].map((flag) => coder.set(flag, false)),
      needs.walls && coder.set(NEW_WALLS, false),
    ];
  });
}

/** The statement with which `setObstacles` ends. */
export function obstaclesReplaced({ coder }: Subject, needs: LevelNeeds): Lines {
  return needs.obstacles && coder.set(NEW_OBSTACLES, true);
}

export function levelMethods(subject: Subject, needs: LevelNeeds, data: SceneData): Lines {
  const { coder, periods, wraps } = subject;
  const signature = (name: string, parameters: readonly Parameter[], comment?: string): Signature => ({
    name,
    access: 'public',
    parameters,
    comment: comment === undefined ? undefined : [comment],
  });
  const setWallCount = (count: Value): Lines => [coder.set(WALL_COUNT, count), coder.set(NEW_WALLS, true)];
  const cut = (kernel: string, ...args: readonly Value[]): Lines =>
    setWallCount(coder.call(kernel, 'wallTable', WALL_COUNT, ...args, coder.call('longestPiece', ...periods)));
  const wallsComment = `x and y for each point.${needs.walls ? '' : ' Nothing in this file senses walls, so none is kept.'}`;
  const sizeComment = wraps ? 'The scene wraps round at this size.' : "The scene's edges count as walls to avoid.";
  return [
    coder.method(signature('loadLevel', [], "Sets the project's own obstacles, and adds its walls."), () => {
      const [obstacles, walls] = [data.obstacles(), needs.walls && data.walls()];
      return [
        obstacles && coder.runPublic('setObstacles', obstacles),
        walls && coder.when(coder.not(PROJECT_WALLS), cut('cutWalls', walls), coder.set(PROJECT_WALLS, true)),
      ];
    }),
    coder.method(
      signature('addWall', [POINTS, { name: 'closed', type: 'boolean', fallback: 'false' }], wallsComment),
      () => [
        requireChain(subject),
        needs.walls && cut('cutWall', 'points', int(0), coder.lengthOf('points'), 'closed'),
      ],
    ),
    coder.method(
      signature('clearWalls', []),
      () => needs.walls && [setWallCount(int(0)), coder.set(PROJECT_WALLS, false)],
    ),
    coder.method(signature('setSize', numbers('width', 'height'), sizeComment), () => [
      (needs.walls || (needs.obstacles && wraps)) &&
        coder.when(
          coder.op(coder.op('width', '!==', 'this.width'), '||', coder.op('height', '!==', 'this.height')),
          needs.walls && coder.set(NEW_WALLS, true),
          wraps && obstaclesReplaced(subject, needs),
        ),
      coder.set('this.width', coder.as('widen', 'width')),
      coder.set('this.height', coder.as('widen', 'height')),
    ]),
  ];
}
