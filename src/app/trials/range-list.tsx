import type { ReactNode } from 'react';
import type { Trial } from '../../graph/model/project.ts';
import { fullScene } from '../../scene/defaults.ts';
import { fieldMeasure } from '../../state/field-measure.ts';
import { CheckField } from '../../ui/fields/check-field.tsx';
import { NumberField } from '../../ui/fields/number-field.tsx';
import { withValueAt } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { type ShownTrial, trialEditor } from './trial-state.ts';
import type { Tunable } from './tunables.ts';

function withoutEmpty(trial: Trial): Trial {
  return Object.keys(trial.vary ?? {}).length > 0 ? trial : withValueAt(trial, ['vary'], undefined);
}

export function RangeList({
  shown,
  tunables,
}: {
  readonly shown: ShownTrial;
  readonly tunables: readonly Tunable[];
}): ReactNode {
  const scene = fullScene(shown.project);
  return (
    <ul className="ranges" aria-label="Numbers that may change">
      {tunables.map(({ address, label, quantity, usual }) => {
        const range = shown.trial.vary?.[address];
        const tick = (isTicked: boolean): void =>
          trialEditor(shown, ['vary', address], withoutEmpty).onChange(isTicked ? usual : undefined);
        return (
          <li key={address} title={address}>
            <CheckField label={label} checked={range !== undefined} onChange={tick} />
            {range && (
              <div className="field-pair">
                {['From', 'To'].map((end, side) => (
                  <NumberField
                    key={end}
                    label={end}
                    name={`${label} ${end.toLowerCase()}`}
                    value={range[side] ?? 0}
                    min={-limits.largest}
                    max={limits.largest}
                    {...fieldMeasure(quantity, scene)}
                    {...trialEditor(shown, ['vary', address, side])}
                  />
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
