import type { ReactNode } from 'react';
import { showSheet } from '../../state/focus.ts';
import { Sheet } from '../../ui/popups/sheet.tsx';
import { describeKeys } from './key-names.ts';
import { menus } from './menus.ts';
import './keys-sheet.css';

type Shortcut = readonly [what: string, how: readonly string[]];

const GESTURES: Readonly<Record<string, readonly Shortcut[]>> = {
  Examples: [
    ['Gallery', ['G']],
    ['The classic scenes', ['1 to 9']],
  ],
  Canvas: [
    ['Add a node', ['Double-click']],
    ['Add a node that fits', ['Drop a wire']],
    ['Insert a node', ['Drop it on a wire']],
    ['Move or remove a wire', ['Drag its end']],
    ['Select with a box', ['Shift+drag']],
    ['Reach a node, and select it', ['Tab', 'Enter']],
    ['Move the selection', ['Arrows']],
  ],
  Numbers: [
    ['Change', ['Drag', 'Up', 'Down']],
    ['Change finely', ['Shift+drag']],
    ['Snap', ['Mod+drag']],
    ['Cancel', ['Escape']],
    ['Reset to the default', ['Right-click']],
  ],
};

function Section({ title, lines }: { readonly title: string; readonly lines: readonly Shortcut[] }): ReactNode {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {lines.map(([what, how]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>
              {[...new Set(how.map(describeKeys))].map((keys) => (
                <kbd key={keys}>{keys}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function KeysSheet(): ReactNode {
  const sections = menus.map(({ title, groups }): [string, Shortcut[]] => {
    const lines = groups
      .flat()
      .flatMap(({ label, keys }): Shortcut[] => (keys?.length ? [[label.replace('…', ''), keys]] : []));
    return [title, lines];
  });
  return (
    <Sheet title="Keys and gestures" description="" className="keys-sheet" onClose={() => showSheet()}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div className="key-columns" tabIndex={0}>
        <div>
          {[...sections, ...Object.entries(GESTURES)].map(([title, lines]) => (
            <Section key={title} title={title} lines={lines} />
          ))}
        </div>
      </div>
    </Sheet>
  );
}
