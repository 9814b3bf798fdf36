import type { Area, Vector } from '../math/vector.ts';
import type { Periods, Wrap } from '../math/wrap.ts';
import type { AgentScatter, Group, ObstacleScatter, Scene, Spawner, Tiles, Wall } from './scene.ts';

/** The fields of a group that have no effect on a run. */
export const NO_APPEARANCE = {
  label: undefined,
  color: undefined,
  look: undefined,
  image: undefined,
  imageFaces: undefined,
};

/** In pixels. */
const USUAL_TILE = 30;
/** Of a group that has a spawner. */
const USUAL_MOST = 1000;

export const SPAWNER_DEFAULTS = { count: 1, start: 0, every: 1, waves: Infinity };

type Appearance = Pick<Group, keyof typeof NO_APPEARANCE>;

export type FullSpawner = Required<Spawner>;

export interface FullGroup
  extends Appearance,
    Required<Omit<Group, keyof Appearance | 'brain' | 'scatter' | 'spawners'>> {
  brain: string | undefined;
  scatter: Required<AgentScatter>;
  spawners: FullSpawner[];
}

export interface FullScene extends Required<Omit<Scene, 'obstacleScatter' | 'tiles' | 'groups'>> {
  tiles: Required<Tiles>;
  obstacleScatter: Required<ObstacleScatter>;
  groups: FullGroup[];
}

function fullSpawner(spawner: Spawner, wholeScene: Area): FullSpawner {
  return {
    area: spawner.area ?? wholeScene,
    count: spawner.count ?? SPAWNER_DEFAULTS.count,
    start: spawner.start ?? SPAWNER_DEFAULTS.start,
    every: spawner.every ?? SPAWNER_DEFAULTS.every,
    waves: spawner.waves ?? SPAWNER_DEFAULTS.waves,
  };
}

function fullGroup(group: Group, scale: number, wholeScene: Area): FullGroup {
  return {
    id: group.id,
    brain: group.brain,
    stream: group.stream ?? group.id,
    label: group.label,
    color: group.color,
    look: group.look,
    image: group.image,
    imageFaces: group.imageFaces,
    maxSpeed: group.maxSpeed ?? 120 * scale,
    maxForce: group.maxForce ?? 400 * scale,
    mass: group.mass ?? 1,
    radius: group.radius ?? 6 * scale,
    influence: group.influence ?? 1,
    maxTurnRate: group.maxTurnRate ?? Infinity,
    turnRadius: group.turnRadius ?? 0,
    thinkEvery: group.thinkEvery ?? 1,
    solid: group.solid ?? false,
    bounce: group.bounce ?? 0,
    agents: group.agents ?? [],
    scatter: {
      count: group.scatter?.count ?? 0,
      area: group.scatter?.area ?? wholeScene,
      speed: group.scatter?.speed ?? 0,
      avoidsFurniture: group.scatter?.avoidsFurniture ?? false,
    },
    spawners: (group.spawners ?? []).map((spawner) => fullSpawner(spawner, wholeScene)),
    most: group.most ?? (group.spawners?.length ? USUAL_MOST : Infinity),
  };
}

export function hasCars({ groups }: FullScene): boolean {
  return groups.some(({ turnRadius }) => turnRadius > 0);
}

export function defaultGroup(scale: number, spawners?: Spawner[]): FullGroup {
  return fullGroup({ id: '', spawners }, scale, [0, 0, 0, 0]);
}

/** The project's scene with every default filled in. */
export function fullScene({ scene = {} }: { readonly scene?: Scene }): FullScene {
  const scale = scene.scale ?? 1;
  const size: Vector = scene.size ?? [960 * scale, 540 * scale];
  const wholeScene: Area = [0, 0, ...size];
  const scatter = scene.obstacleScatter;
  return {
    size,
    edges: scene.edges ?? 'open',
    seed: scene.seed ?? 1,
    stepsPerSecond: scene.stepsPerSecond ?? 60,
    scale,
    unit: scene.unit ?? 'px',
    targets: scene.targets ?? [],
    obstacles: scene.obstacles ?? [],
    obstacleScatter: {
      count: scatter?.count ?? 0,
      area: scatter?.area ?? wholeScene,
      radius: scatter?.radius ?? [15 * scale, 35 * scale],
      gap: scatter?.gap ?? 30 * scale,
    },
    walls: scene.walls ?? [],
    tiles: {
      size: scene.tiles?.size ?? USUAL_TILE * scale,
      origin: scene.tiles?.origin ?? [0, 0],
      rows: scene.tiles?.rows ?? [],
    },
    paths: scene.paths ?? [],
    fields: scene.fields ?? [],
    groups: (scene.groups ?? []).map((group) => fullGroup(group, scale, wholeScene)),
  };
}

export function groupSize(group: FullGroup): number {
  return group.agents.length + group.scatter.count;
}

export function agentCount(scene: FullScene): number {
  return scene.groups.reduce((total, group) => total + groupSize(group), 0);
}

/** The straight pieces of a wall or a path. */
function legCount({ points, closed }: Wall): number {
  return closed ? points.length : points.length - 1;
}

/** Obstacles and straight pieces of wall, which share one limit. */
export function obstacleCount({ obstacles, obstacleScatter, walls }: FullScene): number {
  return walls.reduce((total, wall) => total + legCount(wall), obstacles.length + obstacleScatter.count);
}

export function wrapOf({ edges, size }: FullScene): Wrap {
  return edges === 'wrap' ? size : undefined;
}

export function periodsOf(scene: FullScene): Periods {
  return wrapOf(scene) ?? [0, 0];
}

/** After Okabe and Ito's palette, which colour-blind people can tell apart. */
const GROUP_COLORS = ['#2b8fd9', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];

export function groupColor(scene: FullScene, group: number): string {
  return scene.groups[group]?.color ?? (GROUP_COLORS[group % GROUP_COLORS.length] as string);
}
