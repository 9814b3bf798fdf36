import type { KeyboardEvent, ReactNode } from 'react';
import { Thumbnail } from '../../preview/thumbnails/thumbnail.tsx';
import { showSheet } from '../../state/focus.ts';
import { Sheet } from '../../ui/popups/sheet.tsx';
import { openExample } from '../files/open-actions.ts';
import { CLASSICS, exampleProject, shelves } from './examples.ts';
import './gallery.css';

function pick(id: string): void {
  showSheet();
  openExample(id);
}

function pickByKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  const id = CLASSICS[Number(key) - 1];
  if (id && !ctrlKey && !metaKey && !altKey) pick(id);
}

function Card({ id }: { readonly id: string }): ReactNode {
  const project = exampleProject(id);
  const key = CLASSICS.indexOf(id) + 1;
  return (
    <button
      type="button"
      className="card"
      aria-label={project.name}
      title={project.description}
      onClick={() => pick(id)}
    >
      <Thumbnail project={project} />
      <strong>
        {project.name}
        {key > 0 && <kbd>{key}</kbd>}
      </strong>
      <span className="soft">{project.description}</span>
    </button>
  );
}

export function Gallery(): ReactNode {
  return (
    <Sheet
      title="Gallery"
      description="Keys 1 to 9 open the classics, here or in any example that you have not edited."
      className="gallery"
      onKeyDown={pickByKey}
      onClose={() => showSheet()}
    >
      <div className="shelves">
        {shelves.map(({ title, ids }) => (
          <section key={title}>
            <h3>{title}</h3>
            <div className="cards">
              {ids.map((id) => (
                <Card key={id} id={id} />
              ))}
            </div>
          </section>
        ))}
      </div>
    </Sheet>
  );
}
