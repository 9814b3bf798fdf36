// The address bar names the open example, as in #example=arrive, so that it can be linked to and reloaded.
import { quote, suggest } from '../graph/wording.ts';
import { useDocument } from '../state/document.ts';
import { remark } from '../state/messages.ts';
import { FIRST_EXAMPLE, isExample, shelves } from './examples.ts';
import { openExample } from './file-actions.ts';

function linkedExample(): string | undefined {
  const id = new URLSearchParams(location.hash.slice(1)).get('example');
  if (id === null || isExample(id)) return id ?? undefined;
  remark(
    `There is no example ${quote(id)}.${suggest(
      id,
      shelves.flatMap(({ ids }) => ids),
    )}`,
  );
  return undefined;
}

function showLink(): void {
  const { exampleId } = useDocument.getState().origin;
  const hash = exampleId === undefined || exampleId === FIRST_EXAMPLE ? '' : `#example=${exampleId}`;
  if (hash !== location.hash) history.replaceState(null, '', hash || location.href.split('#')[0]);
}

/** Opens the linked example, or else the first, and keeps the link and the open project in step from then on. */
export async function followExampleLinks(): Promise<void> {
  await openExample(linkedExample() ?? FIRST_EXAMPLE);
  useDocument.subscribe(({ origin }, before) => origin !== before.origin && showLink());
  window.addEventListener('hashchange', async () => {
    const id = linkedExample();
    if (id !== undefined) await openExample(id);
    showLink();
  });
}
