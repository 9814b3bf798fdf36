// Reads what a level's names and properties say that its parts are for.
import type { LayerRole } from '../graph/model/project.ts';

/** What a file says of one tile or thing. */
export interface Signs {
  readonly properties?: ReadonlyMap<string, unknown>;
  readonly hasCollisionShapes?: boolean;
  /** If it has one, its name is not read. */
  readonly type?: string;
  readonly name?: string;
  /** Its role if nothing says another. */
  readonly isPoint?: boolean;
  /** A box is seldom a path, whatever it is called. */
  readonly isBox?: boolean;
}

/** What a file says of a layer, or of a group that the layer is in. */
export type LayerSigns = Pick<Signs, 'properties' | 'name'>;

const SOLID_PROPERTY = /^(is)?(collides?|collisions?|collidable|collider|solid|blocked|blocking|impassable|wall)$/;
const FREE_PROPERTY = /^(is)?(walkable|passable)$/;
const YES = /^(true|yes|1)$/i;
const NO = /^(false|no|0)$/i;

function anyOf(words: string): RegExp {
  return new RegExp(`\\b(${words.trim().split(/\s+/).join('|')})(s|es)?\\b`);
}

const COLLISION_WORDS = anyOf(
  'collision\\w* collider collide collidable solid blocked blocker blocking impassable unwalkable',
);
const WALL_WORDS = anyOf('wall obstacle barrier');
const NEGATIONS = anyOf('no non not off');
/** With these, a name is only about walls. */
const TRIMMINGS =
  anyOf(`deco\\w* shadow detail overlay tops trim light lamp paper text label sign switch painting clock mount
  cabinet dimension background bg behind above`);
/** Things that have a shape to be touched by, and block nobody. */
const PASSABLE_WORDS = anyOf(
  'door doorway ladder coin pickup item potion torch trap enemy enemies monster mob npc player',
);
const TRIGGER_WORDS = anyOf('trigger sensor');
/** In order. */
const OTHER_WORDS: readonly (readonly [RegExp, LayerRole])[] = [
  [/\bspawn|\bplayer start\b/, 'spawns'],
  [/\b(paths?|routes?)\b|\bpatrols?$/, 'paths'],
  [anyOf('target goal'), 'targets'],
];

/** "guardRoute_3" gives "guard route". */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .replace(/[^\p{L}]+/gu, ' ')
    .trim()
    .toLowerCase();
}

/** "Enemy walls" are walls, and a "wall torch" is a torch. */
function namesSolid(words: string): boolean {
  if (NEGATIONS.test(words) || TRIMMINGS.test(words)) return false;
  if (COLLISION_WORDS.test(words)) return true;
  const wall = WALL_WORDS.exec(words);
  return wall !== null && (/\band\b/.test(words) || !PASSABLE_WORDS.test(words.slice(wall.index)));
}

export function roleNamed(name = ''): LayerRole | undefined {
  const words = wordsOf(name);
  if (TRIGGER_WORDS.test(words)) return 'none';
  if (namesSolid(words)) return 'solid';
  const [, role] = OTHER_WORDS.find(([pattern]) => pattern.test(words)) ?? [];
  return role ?? (PASSABLE_WORDS.test(words) ? 'none' : undefined);
}

/** What is round is a ring under such a name, and otherwise a disc. */
export function namesWall(...names: (string | undefined)[]): boolean {
  return /\bwalls?\b/.test(wordsOf(names.join(' ')));
}

function isSolidBy(properties: Signs['properties']): boolean | undefined {
  for (const [name, value] of properties ?? []) {
    const key = wordsOf(name).replaceAll(' ', '');
    const isYes = YES.test(String(value));
    if (!isYes && !NO.test(String(value))) continue;
    if (SOLID_PROPERTY.test(key)) return isYes;
    if (FREE_PROPERTY.test(key)) return !isYes;
  }
  return undefined;
}

function namedRoleOf({ type, name, isBox }: Signs): LayerRole | undefined {
  const role = roleNamed(type || name);
  return role === 'paths' && isBox && !type ? undefined : role;
}

/** A coin has a collision shape too, so a name that rules a wall out beats that. */
function ownRoleOf(signs: Signs, isAmongTriggers = false): LayerRole | undefined {
  const isSolid = isSolidBy(signs.properties);
  const role = namedRoleOf(signs);
  if (isSolid ?? (signs.hasCollisionShapes && role !== 'none' && !isAmongTriggers)) return 'solid';
  return isSolid === false && (role ?? 'solid') === 'solid' ? 'none' : role;
}

function pointRoleOf(point: Signs, outer: LayerRole | undefined, isAmongTriggers: boolean): LayerRole {
  if ((namedRoleOf(point) ?? outer) === 'spawns') return 'spawns';
  return isAmongTriggers ? 'none' : 'targets';
}

/** What the innermost of a layer and its groups says, of those that say anything. */
export function layerRoleOf(layers: readonly LayerSigns[]): LayerRole | undefined {
  return layers.map((layer) => ownRoleOf(layer)).findLast((role) => role !== undefined);
}

/** The role of each of a layer's parts. `layers` has that layer last, after its groups. */
export function guessRoles(parts: readonly Signs[], layers: readonly LayerSigns[]): LayerRole[] {
  const outer = layerRoleOf(layers);
  const isTriggers = layers.some(({ name = '' }) => TRIGGER_WORDS.test(wordsOf(name)));
  const hasNamedWalls = parts.some((part) => !part.isPoint && namedRoleOf(part) === 'solid');
  const usual = outer === 'solid' && hasNamedWalls ? 'none' : (outer ?? 'none');
  return parts.map((part) =>
    part.isPoint ? pointRoleOf(part, outer, isTriggers) : (ownRoleOf(part, isTriggers) ?? usual),
  );
}

/** A layer named "Path" is a picture of one, so of tiles only solidity is guessed. */
export function guessTileRoles(tiles: readonly Signs[], layers: readonly LayerSigns[]): LayerRole[] {
  return guessRoles(tiles, layers).map((role) => (role === 'solid' ? role : 'none'));
}

/** "wall 12" and "wall_3" are of one kind. */
export function kindNamed(name: string | undefined): string | undefined {
  return name?.replace(/[\s\d_#.()-]+$/, '').trim() || undefined;
}
