import { ChevronDown, ChevronUp, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CATEGORY_TITLES, catalogue } from '../nodes/catalogue.ts';
import { Tip } from '../ui/tip.tsx';
import { iconOf } from './node-icons.ts';

/** The kind of data that a drag from the palette carries. */
export const NODE_TYPE_DATA = 'application/x-scurry-node-type';

interface Entry {
  readonly type: string;
  readonly title: string;
  readonly summary: string;
  readonly section: string;
}

interface PaletteProps {
  onPick(type: string): void;
}

const ENTRIES: readonly Entry[] = [
  ...catalogue.map((definition) => ({ ...definition, section: CATEGORY_TITLES[definition.category] })),
  {
    type: 'note',
    title: 'Note',
    section: 'Comment',
    summary: 'A few words on the canvas, for whoever reads the brain next.',
  },
  {
    type: 'frame',
    title: 'Frame',
    section: 'Comment',
    summary: 'A titled box round some nodes. Dragging its title moves them too.',
  },
];
const SECTIONS = [...new Set(ENTRIES.map(({ section }) => section))];
/** What shows while a section is folded. */
const BASICS = new Set([
  'target',
  'neighbours',
  'seek',
  'arrive',
  'wander',
  'avoid',
  'flee',
  'separation',
  'alignment',
  'cohesion',
  'weight',
  'sum',
]);

/** Those with the words in their title come first. */
function matches(query: string): Entry[] {
  const words = query.toLowerCase().split(/\s+/);
  const isIn = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const byTitle = ENTRIES.filter(({ title, type }) => isIn(`${title} ${type}`));
  return [...new Set([...byTitle, ...ENTRIES.filter(({ summary, section }) => isIn(`${summary} ${section}`))])];
}

function Items({ entries, onPick }: PaletteProps & { readonly entries: readonly Entry[] }): ReactNode {
  return entries.map(({ type, title, summary }) => {
    const Icon = iconOf(type);
    return (
      <Tip key={type} text={summary} side="right">
        <button
          type="button"
          className="palette-item"
          draggable
          onDragStart={({ dataTransfer }) => dataTransfer.setData(NODE_TYPE_DATA, type)}
          onClick={() => onPick(type)}
        >
          <Icon />
          {title}
        </button>
      </Tip>
    );
  });
}

function Section({ title, onPick }: PaletteProps & { readonly title: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const entries = ENTRIES.filter(({ section }) => section === title);
  const basics = entries.filter(({ type }) => BASICS.has(type));
  return (
    <section>
      <h2>
        <button
          type="button"
          aria-expanded={isOpen}
          aria-label={`All ${title} nodes`}
          onClick={() => setIsOpen(!isOpen)}
        >
          {title}
          <span className="spacer" />
          {!isOpen && <span className="palette-more">{entries.length - basics.length} more</span>}
          {isOpen ? <ChevronUp /> : <ChevronDown />}
        </button>
      </h2>
      <Items entries={isOpen ? entries : basics} onPick={onPick} />
    </section>
  );
}

export function Palette({ onPick }: PaletteProps): ReactNode {
  const [query, setQuery] = useState('');
  const found = query.trim() === '' ? undefined : matches(query.trim());
  return (
    <nav className="palette" aria-label="Nodes to add">
      <label className="field">
        <Search />
        <input
          aria-label="Search the nodes"
          placeholder="Search"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={({ key, currentTarget }) => {
            if (key === 'Enter' && found?.[0]) onPick(found[0].type);
            if (key !== 'Enter' && key !== 'Escape') return;
            setQuery('');
            currentTarget.blur();
          }}
        />
      </label>
      {found ? (
        <Items entries={found} onPick={onPick} />
      ) : (
        SECTIONS.map((title) => <Section key={title} title={title} onPick={onPick} />)
      )}
      {found?.length === 0 && <p className="soft">No node matches.</p>}
    </nav>
  );
}
