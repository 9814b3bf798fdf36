import { Bird, CircleQuestionMark, Frame, type LucideIcon, Package, Puzzle, StickyNote } from 'lucide-react';
import { definitionOf } from '../../nodes/catalogue.ts';
import { own } from '../../values/json.ts';
import * as declaredIcons from './declared-icons.ts';

/** For the palette's entries that are not nodes of the catalogue. */
const OTHER_ICONS: Readonly<Record<string, LucideIcon>> = {
  flocking: Bird,
  subgraph: Package,
  note: StickyNote,
  frame: Frame,
};

export function iconOf(type: string): LucideIcon {
  const definition = definitionOf({ type });
  if (definition) return own<LucideIcon>(declaredIcons, definition.icon ?? '') ?? Puzzle;
  return own(OTHER_ICONS, type.replace(/:\d+$/, '')) ?? CircleQuestionMark;
}
