// Lengths, transforms and styles, as SVG writes them.
import {
  compose,
  fromDefinition,
  fromTransformAttribute,
  identity,
  type Matrix,
  scale,
  translate,
} from 'transformation-matrix';
import type { Vector } from '../../math/vector.ts';
import { own } from '../../values/json.ts';
import type { XmlElement } from '../xml.ts';

const PIXELS_PER_INCH = 96;
export const METRES_PER_PIXEL = 0.0254 / PIXELS_PER_INCH;
const INCHES: Readonly<Record<string, number>> = {
  in: 1,
  mm: 1 / 25.4,
  cm: 1 / 2.54,
  m: 1 / 0.0254,
  q: 1 / 101.6,
  pt: 1 / 72,
  pc: 1 / 6,
};
const ALIGNMENTS: Readonly<Record<string, number>> = { Min: 0, Mid: 0.5, Max: 1 };

function unitOf(text: string): string {
  return /(?:[a-z]{1,2}|%)$/.exec(text.trim().toLowerCase())?.[0] ?? '';
}

export function isRealLength(text = ''): boolean {
  return own(INCHES, unitOf(text)) !== undefined;
}

/** In pixels. A percentage is of `whole`. */
export function parseLength(text: string | undefined, whole: number, otherwise = 0): number {
  if (text === undefined || text === 'auto') return otherwise;
  const unit = unitOf(text);
  return (
    Number.parseFloat(text) *
    (unit === '%' ? whole / 100 : (own(INCHES, unit) ?? 1 / PIXELS_PER_INCH) * PIXELS_PER_INCH)
  );
}

/** Undefined when it cannot be read. */
export function transformOf(text = ''): Matrix | undefined {
  if (['', 'none'].includes(text.trim())) return identity();
  try {
    return compose(fromDefinition(fromTransformAttribute(text.trim())));
  } catch {
    return undefined;
  }
}

export function viewBoxOf({ attributes }: XmlElement): { corner: Vector; size: Vector } | undefined {
  const [x = 0, y = 0, width = 0, height = 0] =
    attributes.viewBox
      ?.trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  return width > 0 && height > 0 ? { corner: [x, y], size: [width, height] } : undefined;
}

/** From the element's own units into a port of this size. */
export function viewTransform(element: XmlElement, [width, height]: Vector): Matrix {
  const box = viewBoxOf(element);
  if (!box) return identity();
  const fit = element.attributes.preserveAspectRatio ?? '';
  const stretch: Vector = [width / box.size[0], height / box.size[1]];
  const even = fit.includes('slice') ? Math.max(...stretch) : Math.min(...stretch);
  const [across, down] = fit.includes('none') ? stretch : [even, even];
  const [, alignAcross = 'Mid', alignDown = 'Mid'] = /x(M..)Y(M..)/.exec(fit) ?? [];
  const slack = translate(
    (width - box.size[0] * across) * (own(ALIGNMENTS, alignAcross) ?? 0),
    (height - box.size[1] * down) * (own(ALIGNMENTS, alignDown) ?? 0),
  );
  return compose(slack, scale(across, down), translate(-box.corner[0], -box.corner[1]));
}

/** The declarations of a style sheet's rules for plain classes, which is how Illustrator styles and hides things. */
export function classRules(sheet: string): Map<string, string> {
  const rules = new Map<string, string>();
  for (const rule of sheet.split('}')) {
    const [selectors = '', declarations = ''] = rule.split('{');
    const kept = declarations
      .split(';')
      .filter((declaration) => /^\s*(display|opacity|visibility|fill|stroke|stroke-width)\s*:/.test(declaration));
    for (const selector of kept.length > 0 ? selectors.split(',') : []) {
      const name = /^\.([\w-]+)$/.exec(selector.trim())?.[1];
      if (name) rules.set(name, `${rules.get(name) ?? ''};${kept.join(';')}`);
    }
  }
  return rules;
}

/** The element's own value: from its style, a class, or an attribute. */
export function styleOf(
  { attributes }: XmlElement,
  property: 'display' | 'opacity' | 'visibility' | 'fill' | 'stroke' | 'stroke-width',
  rules: ReadonlyMap<string, string>,
): string | undefined {
  const ofClasses = attributes.class?.split(/\s+/).map((name) => rules.get(name)) ?? [];
  const declarations = [...ofClasses, attributes.style].join(';').split(';');
  const value = declarations
    .map((declaration) => declaration.split(':'))
    .findLast(([name]) => name?.trim() === property)?.[1];
  return (value ?? attributes[property])?.replace('!important', '').trim();
}
