import { type ReactNode, useMemo } from 'react';
import { refractor, type Syntax } from 'refractor/core';
import cpp from 'refractor/cpp';
import csharp from 'refractor/csharp';
import gdscript from 'refractor/gdscript';
import javascript from 'refractor/javascript';
import typescript from 'refractor/typescript';
import type { CodeFile, LanguageName } from '../../export/export-brain.ts';
import { withCommas } from '../../values/wording.ts';

/** A large scene makes a long file, and each word shown is an element of the page. */
const MOST_LINES = 2000;

const GRAMMARS: Record<LanguageName, Syntax> = { ts: typescript, js: javascript, csharp, cpp, gdscript };
for (const grammar of Object.values(GRAMMARS)) refractor.register(grammar);

type Token = ReturnType<typeof refractor.highlight>['children'][number];

function shown(token: Token, key: number): ReactNode {
  if (token.type !== 'element') return token.type === 'text' ? token.value : null;
  return (
    <span key={key} data-token={[token.properties.className].flat()[1]}>
      {token.children.map(shown)}
    </span>
  );
}

interface CodeViewProps {
  readonly file: CodeFile;
  readonly language: LanguageName;
}

export function CodeView({ file: { name, text }, language }: CodeViewProps): ReactNode {
  const content = useMemo(() => {
    const lines = text.split('\n');
    const { children } = refractor.highlight(lines.slice(0, MOST_LINES).join('\n'), GRAMMARS[language].displayName);
    const more = lines.length - MOST_LINES;
    return [
      children.map(shown),
      more > 0 && `\n\n… and ${withCommas(more)} more lines, which Copy and Download include.`,
    ];
  }, [text, language]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section key={name} className="code-view" aria-label={name} tabIndex={0}>
      <pre>{content}</pre>
    </section>
  );
}
