// What the user has chosen for a level's layers. Only what differs from the file's own word is kept.
import type { LayerChoice, LayerRole, LevelImport } from '../graph/model/project.ts';
import { own } from '../values/json.ts';
import type { Layer, Part } from './level-file.ts';

export type LayerChoices = NonNullable<LevelImport['layers']>;

export interface Kind {
  readonly name: string;
  /** Its things, or its cells. */
  readonly count: number;
  readonly parts: readonly Part[];
}

export function roleOf({ kind, guess }: Part, choice: LayerChoice | undefined): LayerRole {
  return own(choice?.kinds, kind) ?? choice?.as ?? guess;
}

export function partsOf({ things, grid }: Layer): readonly Part[] {
  return grid?.tiles ?? things;
}

/** Undefined if they differ. */
export function commonRole(parts: readonly Part[], choice: LayerChoice | undefined): LayerRole | undefined {
  const roles = new Set(parts.map((part) => roleOf(part, choice)));
  return roles.size === 1 ? [...roles][0] : undefined;
}

function hasSolid(layer: Layer, choice: LayerChoice | undefined): boolean {
  return partsOf(layer).some((part) => roleOf(part, choice) === 'solid');
}

const knownKinds = new WeakMap<Layer, Kind[]>();

function listKinds(layer: Layer): Kind[] {
  const parts = partsOf(layer);
  const counts = new Uint32Array(parts.length).fill(layer.grid ? 0 : 1);
  for (const cell of layer.grid?.cells ?? []) if (cell > 0) counts[cell - 1]!++;
  const kinds = new Map<string, { name: string; count: number; parts: Part[] }>();
  for (const [index, part] of parts.entries()) {
    const kind = kinds.get(part.kind) ?? { name: part.kind, count: 0, parts: [] };
    kinds.set(part.kind, kind);
    kind.count += counts[index]!;
    kind.parts.push(part);
  }
  return [...kinds.values()].sort((a, b) => b.count - a.count);
}

/** The commonest first. */
export function kindsOf(layer: Layer): Kind[] {
  if (!knownKinds.has(layer)) knownKinds.set(layer, listKinds(layer));
  return knownKinds.get(layer)!;
}

function withChoice(choices: LayerChoices, layer: Layer, choice: LayerChoice): LayerChoices {
  const others = Object.entries(choices).filter(([name]) => name !== layer.name);
  return Object.fromEntries(choice.as || choice.kinds ? [...others, [layer.name, choice]] : others);
}

/** For all that is in it. With undefined it is as the file says. */
export function withLayerRole(choices: LayerChoices, layer: Layer, role: LayerRole | undefined): LayerChoices {
  return withChoice(choices, layer, role ? { as: role } : {});
}

export function withKindRole(choices: LayerChoices, layer: Layer, kind: string, role: LayerRole): LayerChoices {
  const { kinds = {}, ...rest } = own(choices, layer.name) ?? {};
  const parts = partsOf(layer).filter((part) => part.kind === kind);
  const others = Object.entries(kinds).filter(([name]) => name !== kind);
  const entries = commonRole(parts, rest) === role ? others : [...others, [kind, role]];
  return withChoice(choices, layer, entries.length > 0 ? { ...rest, kinds: Object.fromEntries(entries) } : rest);
}

/** Its paths, targets and spawn areas stay. */
function withNothingSolid(choices: LayerChoices, layer: Layer): LayerChoices {
  const choice = own(choices, layer.name);
  const roles = partsOf(layer).map((part) => roleOf(part, choice));
  if (roles.every((role) => role === 'solid' || role === 'none')) return withLayerRole(choices, layer, 'none');
  const freed = partsOf(layer).flatMap(({ kind }, index) => (roles[index] === 'solid' ? [[kind, 'none']] : []));
  return withChoice(choices, layer, { ...choice, kinds: { ...choice?.kinds, ...Object.fromEntries(freed) } });
}

/** These layers block, and no others. In one that says which of its parts are solid, only those are. */
export function withSolidLayers(
  choices: LayerChoices,
  layers: readonly Layer[],
  solid: readonly Layer[],
): LayerChoices {
  return layers.reduce((chosen, layer) => {
    if (hasSolid(layer, own(chosen, layer.name)) === solid.includes(layer)) return chosen;
    if (solid.includes(layer)) return withLayerRole(chosen, layer, hasSolid(layer, undefined) ? undefined : 'solid');
    return withNothingSolid(chosen, layer);
  }, choices);
}
