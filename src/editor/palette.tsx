import type { ReactNode } from 'react';
import { catalogue } from '../nodes/catalogue.ts';
import type { Category, NodeDefinition } from '../nodes/define-node.ts';
import { Tip } from '../ui/tip.tsx';
import { iconOf } from './node-icons.ts';

/** The kind of data that a drag from the palette carries. */
export const NODE_TYPE_DATA = 'application/x-scurry-node-type';

const CATEGORY_TITLES: Record<Category, string> = {
  sense: 'Sense',
  goal: 'Goal',
  follow: 'Follow',
  roam: 'Roam',
  avoid: 'Avoid',
  flock: 'Flock',
  blend: 'Blend',
};

interface PaletteProps {
  onPick(type: string): void;
}

function PaletteItem({ definition, onPick }: PaletteProps & { readonly definition: NodeDefinition }): ReactNode {
  const Icon = iconOf(definition.type);
  return (
    <Tip text={definition.summary} side="right">
      <button
        type="button"
        className="palette-item"
        draggable
        onDragStart={({ dataTransfer }) => dataTransfer.setData(NODE_TYPE_DATA, definition.type)}
        onClick={() => onPick(definition.type)}
      >
        <Icon />
        {definition.title}
      </button>
    </Tip>
  );
}

export function Palette({ onPick }: PaletteProps): ReactNode {
  return (
    <nav className="palette" aria-label="Nodes to add">
      {Object.entries(CATEGORY_TITLES).map(([category, title]) => (
        <section key={category}>
          <h2>{title}</h2>
          {catalogue
            .filter((definition) => definition.category === category)
            .map((definition) => (
              <PaletteItem key={definition.type} definition={definition} onPick={onPick} />
            ))}
        </section>
      ))}
    </nav>
  );
}
