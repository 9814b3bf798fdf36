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

const SOLID_WORDS =
  /\b(collision\w*|colli(der|de|dable)s?|solids?|walls?|obstacles?|block(ed|ers?|ing)|barriers?|impassable)\b/;
/** These say that it is only about walls, or that it is none. */
const NOT_SOLID_WORDS =
  /\b(no|non|not|deco\w*|shadows?|details?|overlays?|tops|trims?|torch(es)?|lights?|lamps?|paper|texts?|labels?|signs?|switch(es)?)\b/;
/** In order. */
const OTHER_WORDS: readonly (readonly [RegExp, LayerRole])[] = [
  [/\b(triggers?|sensors?)\b/, 'none'],
  [/\bspawn|\bplayer start\b/, 'spawns'],
  [/\b(paths?|routes?)\b|\bpatrols?$/, 'paths'],
  [/\b(targets?|goals?)\b/, 'targets'],
];

/** "guardRoute_3" gives "guard route". */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .replace(/[^\p{L}]+/gu, ' ')
    .trim()
    .toLowerCase();
}

export function roleNamed(name = ''): LayerRole | undefined {
  const words = wordsOf(name);
  const [, role] = OTHER_WORDS.find(([pattern]) => pattern.test(words)) ?? [];
  return role ?? (SOLID_WORDS.test(words) && !NOT_SOLID_WORDS.test(words) ? 'solid' : undefined);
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

function ownRoleOf(signs: Signs): LayerRole | undefined {
  const isSolid = isSolidBy(signs.properties);
  if (isSolid ?? signs.hasCollisionShapes) return 'solid';
  const role = namedRoleOf(signs);
  return isSolid === false && (role ?? 'solid') === 'solid' ? 'none' : role;
}

function layerRoleOf({ properties, name }: LayerSigns): LayerRole | undefined {
  return ownRoleOf({ properties, name });
}

/** The role of each of a layer's parts. `layers` has that layer last, after its groups. */
export function guessRoles(parts: readonly Signs[], layers: readonly LayerSigns[]): LayerRole[] {
  const ofLayer = layers.map(layerRoleOf).findLast((role) => role !== undefined) ?? 'none';
  const hasNamedWalls = parts.some((part) => !part.isPoint && namedRoleOf(part) === 'solid');
  const usual = ofLayer === 'solid' && hasNamedWalls ? 'none' : ofLayer;
  return parts.map((part) => (part.isPoint ? 'targets' : (ownRoleOf(part) ?? usual)));
}

/** A layer named "Path" is a picture of one, so of tiles only solidity is guessed. */
export function guessTileRoles(tiles: readonly Signs[], layers: readonly LayerSigns[]): LayerRole[] {
  return guessRoles(tiles, layers).map((role) => (role === 'solid' ? role : 'none'));
}

/** "wall 12" and "wall_3" are of one kind. */
export function kindNamed(name: string | undefined): string | undefined {
  return name?.replace(/[\s\d_#.()-]+$/, '').trim() || undefined;
}
