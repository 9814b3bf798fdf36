import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { definitionOf } from '../../nodes/catalogue.ts';
import type { RunSketch } from '../../preview/thumbnails/sketch.ts';
import { Thumbnail } from '../../preview/thumbnails/thumbnail.tsx';
import { showSheet } from '../../state/focus.ts';
import { ranked, type Searchable } from '../../ui/popups/rank.ts';
import { Sheet } from '../../ui/popups/sheet.tsx';
import { openExample } from '../files/open-actions.ts';
import { projectName } from '../files/stored-project.ts';
import { CLASSICS, exampleProject, shelves } from './examples.ts';
import sketchesText from './sketches.json?raw';
import './gallery.css';

interface CardProps {
  readonly id: string;
  readonly twins?: readonly string[];
  readonly sketches: Readonly<Record<string, RunSketch>>;
}

function pick(id: string): void {
  showSheet();
  openExample(id);
}

/** An example is found by its name, its shelf, its caption, or any name of a node in one of its brains. */
function searchables(): (Searchable & { readonly id: string })[] {
  return shelves.flatMap(({ title: shelf, cards }) =>
    cards.flat().map((id) => {
      const project = exampleProject(id);
      const nodes = project.brains?.flatMap((brain) => brain.nodes ?? []) ?? [];
      const nodeNames = nodes
        .flatMap((node) => definitionOf(node) ?? [])
        .flatMap(({ title, synonyms }) => [title, ...(synonyms ?? [])]);
      return { id, title: projectName(project), synonyms: [id, shelf, ...nodeNames], about: project.description };
    }),
  );
}

function Name({ id }: { readonly id: string }): ReactNode {
  const key = CLASSICS.indexOf(id) + 1;
  return (
    <>
      {projectName(exampleProject(id))}
      {key > 0 && <kbd aria-hidden>{key}</kbd>}
    </>
  );
}

function Card({ id, twins = [], sketches }: CardProps): ReactNode {
  const project = exampleProject(id);
  return (
    <div>
      <button type="button" className="card" aria-label={project.name} onClick={() => pick(id)}>
        <Thumbnail project={project} sketch={sketches[id]} />
        <strong>
          <Name id={id} />
        </strong>
        <span className="soft">{project.description}</span>
      </button>
      <div className="twins">
        {twins.map((twin) => (
          <button
            key={twin}
            type="button"
            className="chip"
            title={exampleProject(twin).description}
            onClick={() => pick(twin)}
          >
            <Name id={twin} />
          </button>
        ))}
      </div>
    </div>
  );
}

export function Gallery(): ReactNode {
  const [sketches] = useState((): CardProps['sketches'] => JSON.parse(sketchesText));
  const [query, setQuery] = useState('');
  const found = query.trim() === '' ? undefined : ranked(searchables(), query);
  const search = useRef<HTMLInputElement>(null);
  const pressKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isSearching = event.target === search.current;
    // A letter starts a search, and lands in its field.
    if (/^\p{L}$/u.test(event.key)) search.current?.focus();
    const best = event.key === 'Enter' ? found?.[0]?.id : undefined;
    const id = isSearching ? best : CLASSICS[Number(event.key) - 1];
    if (!id) return;
    // The key must not also reach whatever takes the focus next.
    event.preventDefault();
    pick(id);
  };
  const searchField = (
    <label className="field">
      <Search />
      <input
        ref={search}
        aria-label="Search the examples"
        placeholder="Type to search"
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
    </label>
  );
  return (
    <Sheet
      title="Gallery"
      description="Keys 1 to 9 open the classics, here or in any example that you have not edited."
      className="gallery"
      tools={searchField}
      onKeyDown={pressKey}
      onClose={() => showSheet()}
    >
      <div key={query} className="shelves">
        {found ? (
          <section>
            <h3 aria-live="polite">{found.length > 0 ? `${found.length} found` : 'No example matches.'}</h3>
            <div className="cards">
              {found.map(({ id }) => (
                <Card key={id} id={id} sketches={sketches} />
              ))}
            </div>
          </section>
        ) : (
          shelves.map(({ title, cards }) => (
            <section key={title}>
              <h3>{title}</h3>
              <div className="cards">
                {cards.map(([id, ...twins]) => (
                  <Card key={id} id={id} twins={twins} sketches={sketches} />
                ))}
              </div>
            </section>
          ))
        )}
      </div>
    </Sheet>
  );
}
