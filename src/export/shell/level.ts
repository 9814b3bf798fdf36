// An export's obstacles and walls. What nothing in the file reads is not kept.
import { isDoor } from '../../scene/scene.ts';
import { int, type Value } from '../coder.ts';
import type { Parameter, Signature } from '../dialect.ts';
import type { Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';
import { byName } from './by-name.ts';
import { ID, numbers, POINTS } from './parameters.ts';
import { requireChain } from './paths.ts';
import type { SceneData } from './scene-data.ts';

const KEPT_WALLS = 'this.keptWalls';
const NEW_WALLS = 'this.level.hasNewWalls';
const NEW_OBSTACLES = 'this.level.hasNewObstacles';
const RESIZED_OBSTACLES = 'this.level.hasResizedObstacles';
const MOVED_OBSTACLES = 'this.level.hasMovedObstacles';

/** Which of the level's tables the code written so far reads. */
export interface LevelNeeds {
  readonly obstacles: boolean;
  readonly walls: boolean;
}

export function levelNeeds({ coder, contents }: Subject, isSurveyed: boolean): LevelNeeds {
  const tables = coder.engine.fieldsInUse('Tables');
  const needs = (table: string): boolean => Boolean(contents.hasContacts) || isSurveyed || tables.includes(table);
  return { obstacles: needs('obstacles'), walls: needs('walls') };
}

/** Ends a table of walls that has `count` rows so far, with the outline of the tiles and then the edges. */
export function finishWalls(
  subject: Subject,
  table: string,
  count: Value,
  tiles: string,
  size: readonly Value[],
): Lines {
  const { coder, scene, wraps } = subject;
  const longest = (): Value => coder.call('longestPiece', ...(wraps ? size : [0, 0]));
  return [
    coder.declare('wallCount', 'Int', count, scene.tiles.rows.length > 0 || !wraps),
    scene.tiles.rows.length > 0 && coder.set('wallCount', coder.call('cutTiles', table, 'wallCount', tiles, longest())),
    !wraps && coder.set('wallCount', coder.call('cutEdges', table, 'wallCount', ...size, scene.edges === 'solid')),
    coder.run('trimWalls', table, 'wallCount'),
  ];
}

function noteObstacles({ coder }: Subject): Lines {
  const held = ['this.level', 'obstacleTable'];
  const circle = ['x', 'y', 'radius'].map((name) => coder.as('widen', `obstacle.${name}`));
  const keepFormer = (): string => coder.run('copyObstacles', 'this.tables.formerObstacles', 'obstacleTable');
  const needsFormer = coder.engine.fieldsInUse('Tables').includes('formerObstacles');
  return [
    needsFormer && keepFormer(),
    coder.run('countObstacles', ...held, coder.countOf('this.obstacles')),
    coder.declare('row', 'Int', int(0), true),
    coder.each(
      'Obstacle',
      'this.obstacles',
      coder.set('obstacle.row', 'row'),
      coder.run('noteObstacle', ...held, 'row', ...circle),
      coder.set('row', int(1), '+='),
    ),
    needsFormer && coder.when(NEW_OBSTACLES, keepFormer()),
  ];
}

/** `onNewLevel` is what the routes and the flow fields do when obstacles or walls have been replaced. */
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
          finishWalls(subject, 'wallTable', coder.call('layShutWalls', 'wallTable', KEPT_WALLS), 'this.tiles', [
            'this.width',
            'this.height',
          ]),
          searchesWalls && coder.run('takeCircles', 'this.wallSearch', 'wallTable.radius', ...periods),
        ),
      whenAny(
        () => coder.op(NEW_OBSTACLES, '||', RESIZED_OBSTACLES, NEW_WALLS),
        [
          contents.hasContacts &&
            coder.run('takeLevel', 'this.collisions', 'this.tables', ...periods, scene.edges === 'solid'),
        ],
      ),
      whenAny(() => coder.call('surveyObstacles', 'this.level', 'obstacleTable'), onNewLevel),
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

function setDoorMethod(subject: Subject, needs: LevelNeeds, signature: Signature): Lines {
  const { coder, scene } = subject;
  const swing = (row: number): Lines =>
    needs.walls && coder.when(coder.call('swingDoor', KEPT_WALLS, int(row), 'isOpen'), coder.set(NEW_WALLS, true));
  const doors = [...scene.walls.entries()].filter(([, wall]) => wall.id !== undefined && isDoor(wall));
  return coder.method(signature, () =>
    byName(
      subject,
      'id',
      'door',
      doors.map(([row, { id }]) => ({ name: id!, lines: swing(row) })),
    ),
  );
}

function setTileMethod(subject: Subject, needs: LevelNeeds, signature: Signature): Lines {
  const { coder } = subject;
  const place = (): Value[] => ['this.tiles', ...['column', 'row'].map((name) => coder.as('widen', name))];
  return coder.method(
    signature,
    () =>
      needs.walls && [
        coder.when(
          coder.not(coder.call('hasTile', ...place())),
          coder.dialect.fail('There is no such tile, or the level has not been loaded'),
        ),
        coder.when(coder.call('changeTile', ...place(), 'isSolid'), coder.set(NEW_WALLS, true)),
      ],
  );
}

function moveObstacleMethod({ coder }: Subject, signature: Signature): Lines {
  return coder.method(signature, () => {
    const isThere = coder.op(
      coder.op('index', '>=', int(0)),
      '&&',
      coder.op('index', '<', coder.countOf('this.obstacles')),
    );
    return [
      coder.when(coder.not(isThere), coder.dialect.fail('There is no such obstacle')),
      ['x', 'y'].map((name) => coder.set(`this.obstacles[index].${name}`, coder.as('widen', name))),
    ];
  });
}

export function levelMethods(subject: Subject, needs: LevelNeeds, data: SceneData): Lines {
  const { coder, periods, wraps, scene } = subject;
  const signature = (name: string, parameters: readonly Parameter[], comment?: string): Signature => ({
    name,
    access: 'public',
    parameters,
    comment: comment === undefined ? undefined : [comment],
  });
  const flag = (name: string): Parameter => ({ name, type: 'boolean' });
  const changeWalls = (kernel: string, ...args: readonly Value[]): Lines => [
    coder.run(kernel, ...args),
    coder.set(NEW_WALLS, true),
  ];
  const longest = (): Value => coder.call('longestPiece', ...periods);
  const wallsComment = `x and y for each point.${needs.walls ? '' : ' Nothing in this file senses walls, so none is kept.'}`;
  const sizeComment = wraps ? 'The scene wraps round at this size.' : "The scene's edges count as walls to avoid.";
  return [
    coder.method(signature('loadLevel', [], "Sets the project's own obstacles and tiles, and adds its walls."), () => {
      const [obstacles, walls, tiles] = [data.obstacles(), needs.walls && data.walls(), needs.walls && data.tiles()];
      return [
        obstacles && coder.runPublic('setObstacles', obstacles),
        walls && changeWalls('keepProjectWalls', KEPT_WALLS, walls, longest()),
        tiles && changeWalls('layTiles', 'this.tiles', tiles),
      ];
    }),
    moveObstacleMethod(
      subject,
      signature(
        'moveObstacle',
        [{ name: 'index', type: 'Int' }, ...numbers('x', 'y')],
        'It replans no route and no field.',
      ),
    ),
    coder.method(signature('addWall', [POINTS, { ...flag('closed'), fallback: 'false' }], wallsComment), () => [
      requireChain(subject),
      needs.walls && changeWalls('keepWall', KEPT_WALLS, 'points', 'closed', longest()),
    ]),
    coder.method(signature('clearWalls', []), () => needs.walls && changeWalls('dropWalls', KEPT_WALLS)),
    setDoorMethod(
      subject,
      needs,
      signature('setDoor', [ID, flag('isOpen')], "Opens or shuts one of the project's doors."),
    ),
    scene.tiles.rows.length > 0 &&
      setTileMethod(
        subject,
        needs,
        signature('setTile', [...numbers('column', 'row'), flag('isSolid')], 'They are counted from 0.'),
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

/** The statements of the constructor that open the doors that the project has open. */
export function openDoors({ coder, scene }: Subject, needs: LevelNeeds): Lines {
  return needs.walls && scene.walls.map(({ open }, row) => open && coder.run('swingDoor', KEPT_WALLS, int(row), true));
}
