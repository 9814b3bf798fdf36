import { ChevronDown, ChevronUp, Search } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useDocument } from '../../state/document.ts';
import { useShownBrainId } from '../../state/focus.ts';
import { Tip } from '../../ui/popups/tip.tsx';
import { addEntry } from '../actions/add-actions.ts';
import { iconOf } from '../cards/node-icons.ts';
import { atScreenOrFree } from '../placing/placers.ts';
import { currentEntries, type Entry, search } from './entries.ts';
import { startPaletteDrag } from './palette-drop.ts';

/** What a first brain is made of. These stand above the sections, where even a short pane shows them. */
const BASICS = ['target', 'seek', 'arrive', 'go-to', 'wander', 'avoid', 'weight', 'sum'];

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

function Section({ title, entries }: { readonly title: string; readonly entries: readonly Entry[] }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const usersOwn = entries.filter(({ type }) => type.includes(':'));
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
          <span className="palette-count">{entries.length}</span>
          {isOpen ? <ChevronUp /> : <ChevronDown />}
        </button>
      </h2>
      <Items entries={isOpen ? entries : usersOwn} />
    </section>
  );
}

/** The list changes with the subgraphs alone, so dragging a number must not render it again. */
function useEntries(): Entry[] {
  const subgraphs = useDocument(({ committed }) =>
    JSON.stringify(
      committed.brains?.map(({ id, label, subgraph, nodes }) => [
        id,
        label,
        subgraph && nodes?.map((node) => node.subgraph),
      ]),
    ),
  );
  const shownId = useShownBrainId();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the list is read from the stores, and these say when.
  return useMemo(() => currentEntries(), [subgraphs, shownId]);
}

export function Palette(): ReactNode {
  const entries = useEntries();
  const sections = [...new Set(entries.map(({ section }) => section))];
  const [query, setQuery] = useState('');
  const found = query.trim() === '' ? undefined : search(entries, query.trim());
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
      {found ? (
        <Items entries={found} />
      ) : (
        <>
          <Items entries={BASICS.flatMap((basic) => entries.filter(({ type }) => type === basic))} />
          {sections.map((title) => (
            <Section key={title} title={title} entries={entries.filter(({ section }) => section === title)} />
          ))}
        </>
      )}
      {found?.length === 0 && <p className="soft">No node matches.</p>}
    </nav>
  );
}
