import { ChevronDown } from 'lucide-react';
import { type MouseEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { presetTitle } from '../../graph/address/presets.ts';
import type { Preset } from '../../graph/model/project.ts';
import { switchPreset } from '../../state/project-actions.ts';
import { showMenu } from '../../ui/popups/point-menu.tsx';
import { useSize } from '../../ui/use-size.ts';

interface PresetChipsProps {
  readonly presets: readonly Preset[];
  /** Undefined is Base. */
  readonly chosenId: string | undefined;
}

/** One row, which scrolls. When it is too short for every chip, a menu lists them all. */
export function PresetChips({ presets, chosenId }: PresetChipsProps): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  const { width } = useSize(row);
  const [overflows, setOverflows] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the row is measured, and these say when it may have changed.
  useLayoutEffect(() => {
    const element = row.current;
    if (!element) return;
    setOverflows(element.scrollWidth > element.clientWidth);
    element.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [width, presets, chosenId]);

  const choices = [
    { id: undefined, title: 'Base' },
    ...presets.map((one) => ({ id: one.id, title: presetTitle(one) })),
  ];
  const listAll = ({ currentTarget }: MouseEvent): void => {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    const entries = choices.map(({ id, title }) => ({
      label: title,
      checked: id === chosenId,
      run: () => switchPreset(id),
    }));
    showMenu({ label: 'Presets', at: { x: left, y: bottom }, groups: [entries] });
  };
  return (
    <>
      <div ref={row} className="preset-chips" data-overflows={overflows}>
        {choices.map(({ id, title }) => (
          <button
            key={id ?? ''}
            type="button"
            className="chip ellipsis"
            aria-pressed={id === chosenId}
            onClick={() => switchPreset(id)}
          >
            {title}
          </button>
        ))}
      </div>
      {overflows && (
        <button type="button" className="button icon" aria-label="All presets" aria-haspopup="menu" onClick={listAll}>
          <ChevronDown />
        </button>
      )}
    </>
  );
}
