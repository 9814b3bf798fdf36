import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LAYER_ROLES, type LayerRole } from '../../graph/model/project.ts';
import {
  commonRole,
  kindsOf,
  type LayerChoices,
  partsOf,
  roleOf,
  withKindRole,
  withLayerRole,
} from '../../import/choices.ts';
import { type Layer, type LevelFile, listedLayers } from '../../import/level-file.ts';
import type { Taking } from '../../import/taking.ts';
import { SelectField, type SelectOption } from '../../ui/fields/select-field.tsx';
import { own } from '../../values/json.ts';
import { counted, withCommas } from '../../values/wording.ts';
import { chooseLayers } from './import-actions.ts';
import type { Highlight } from './paint-level.ts';

interface LayerListProps {
  readonly level: LevelFile;
  readonly choices: LayerChoices;
  readonly taking: Taking | undefined;
  onPick(highlight: Highlight | undefined): void;
}

type RowProps = Omit<LayerListProps, 'level'> & { readonly layer: Layer };

const ROLE_TITLES: Record<LayerRole, string> = {
  solid: 'Solid',
  paths: 'Paths',
  targets: 'Targets',
  spawns: 'Spawn areas',
  none: 'Left out',
};
const MIXED = 'mixed';
const MOST_KINDS = 40;
const MOST_LAYERS = 200;

/** A tile is no path. */
function roleOptions({ grid }: Layer): SelectOption[] {
  return LAYER_ROLES.filter((role) => !grid || role !== 'paths').map((value) => ({ value, label: ROLE_TITLES[value] }));
}

function KindRows({ layer, choices, onPick }: Omit<RowProps, 'taking'>): ReactNode {
  const kinds = kindsOf(layer);
  return (
    <ul>
      {kinds.slice(0, MOST_KINDS).map(({ name, count, parts }) => {
        const role = commonRole(parts, own(choices, layer.name));
        return (
          <li
            key={name}
            className="layer-row"
            onPointerEnter={() => onPick({ layer, kind: name })}
            onPointerLeave={() => onPick(undefined)}
          >
            <span className="ellipsis" title={name}>
              {name}
            </span>
            <span className="soft spacer">×{withCommas(count)}</span>
            <SelectField
              label={`${name} in ${layer.name}`}
              hideLabel
              value={role ?? MIXED}
              options={[...(role ? [] : [{ value: MIXED, label: 'Mixed' }]), ...roleOptions(layer)]}
              onChange={(chosen) => chooseLayers(withKindRole(choices, layer, name, chosen as LayerRole))}
            />
          </li>
        );
      })}
      {kinds.length > MOST_KINDS && (
        <li className="soft">For {counted(kinds.length - MOST_KINDS, 'rarer kind')}, click on the level.</li>
      )}
    </ul>
  );
}

/** Choosing it for a layer whose parts the file tells apart goes back to what the file says. */
function mixedOption(layer: Layer, choices: LayerChoices): SelectOption[] {
  const parts = partsOf(layer);
  const choice = commonRole(parts, own(choices, layer.name)) ? undefined : own(choices, layer.name);
  if (commonRole(parts, choice)) return [];
  const roles = new Set(parts.map((part) => roleOf(part, choice)));
  const isPartlySolid = roles.size === 2 && roles.has('solid') && roles.has('none');
  return [{ value: MIXED, label: isPartlySolid ? 'Partly solid' : 'Mixed' }];
}

function LayerRow({ layer, choices, taking, onPick }: RowProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const kinds = kindsOf(layer);
  const size = counted(
    kinds.reduce((total, { count }) => total + count, 0),
    layer.grid ? 'tile' : 'shape',
  );
  const summary = taking?.summaryOf(layer) || size;
  const choose = (chosen: string): void =>
    chooseLayers(withLayerRole(choices, layer, chosen === MIXED ? undefined : (chosen as LayerRole)));
  return (
    <li>
      <div className="layer-row">
        <button
          type="button"
          className="layer-name"
          aria-expanded={isOpen}
          title={`${layer.name}: ${summary}`}
          onClick={() => setIsOpen(!isOpen)}
          onPointerEnter={() => onPick({ layer })}
          onPointerLeave={() => onPick(undefined)}
        >
          {isOpen ? <ChevronDown /> : <ChevronRight />}
          <strong className="ellipsis">{layer.name}</strong>
          <span className="soft ellipsis">{layer.opacity === 0 ? `${summary}, hidden` : summary}</span>
        </button>
        <SelectField
          label={layer.name}
          hideLabel
          value={commonRole(partsOf(layer), own(choices, layer.name)) ?? MIXED}
          options={[...mixedOption(layer, choices), ...roleOptions(layer)]}
          onChange={choose}
        />
      </div>
      {isOpen && <KindRows layer={layer} choices={choices} onPick={onPick} />}
    </li>
  );
}

/** The top layer first, as in a level editor. Of very many, those that give something are listed, and then the largest. */
export function LayerList({ level, ...props }: LayerListProps): ReactNode {
  const layers = listedLayers(level).toReversed();
  const weightOf = (layer: Layer): number =>
    commonRole(partsOf(layer), undefined) === 'none' ? partsOf(layer).length : Number.MAX_VALUE;
  const listed = new Set(
    layers.length > MOST_LAYERS ? layers.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_LAYERS) : layers,
  );
  return (
    <ul className="layer-list" aria-label="Layers">
      {layers.map((layer) => listed.has(layer) && <LayerRow key={layer.name} layer={layer} {...props} />)}
      {listed.size < layers.length && (
        <li className="soft">For {counted(layers.length - listed.size, 'smaller layer')}, click on the level.</li>
      )}
    </ul>
  );
}
