import { ChevronDown, ChevronUp, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Tip } from '../ui/tip.tsx';
import { addEntry } from './add-actions.ts';
import { ENTRIES, type Entry, search } from './entries.ts';
import { iconOf } from './node-icons.ts';
import { startPaletteDrag } from './palette-drop.ts';
import { atScreenOrFree } from './placing/placers.ts';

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

function add(type: string): void {
  addEntry(type, atScreenOrFree(undefined, type));
}

function Items({ entries }: { readonly entries: readonly Entry[] }): ReactNode {
  return entries.map(({ type, title, summary }) => {
    const Icon = iconOf(type);
    return (
      <Tip key={type} text={summary} side="right">
        <button
          type="button"
          className="palette-item"
          draggable
          onDragStart={(event) => startPaletteDrag(type, event)}
          onClick={() => add(type)}
        >
          <Icon />
          {title}
        </button>
      </Tip>
    );
  });
}

function Section({ title }: { readonly title: string }): ReactNode {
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
      <Items entries={isOpen ? entries : basics} />
    </section>
  );
}

export function Palette(): ReactNode {
  const [query, setQuery] = useState('');
  const found = query.trim() === '' ? undefined : search(ENTRIES, query.trim());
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
            if (key === 'Enter' && found?.[0]) add(found[0].type);
            if (key !== 'Enter' && key !== 'Escape') return;
            setQuery('');
            currentTarget.blur();
          }}
        />
      </label>
      {found ? <Items entries={found} /> : SECTIONS.map((title) => <Section key={title} title={title} />)}
      {found?.length === 0 && <p className="soft">No node matches.</p>}
    </nav>
  );
}
