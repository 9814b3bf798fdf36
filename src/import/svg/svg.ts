import { compose, type Matrix, translate } from 'transformation-matrix';
import type { Vector } from '../../math/vector.ts';
import { own } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { ProjectError, withCommas } from '../../values/wording.ts';
import { Drawing, roleIn, type ShapeNaming } from '../drawing.ts';
import { boxData, ellipseData } from '../outlines.ts';
import { childrenOf, type XmlElement } from '../xml.ts';
import {
  classRules,
  isRealLength,
  METRES_PER_PIXEL,
  parseLength,
  styleOf,
  transformOf,
  viewBoxOf,
  viewTransform,
} from './svg-values.ts';

/** What an element takes from those round it. */
interface Context extends ShapeNaming {
  readonly placing: Matrix;
  /** What percentages are of. */
  readonly port: Vector;
  readonly isVisible: boolean;
  readonly depth: number;
}

const GROUPS = ['g', 'a', 'switch'];
const SKIPPED: Readonly<Record<string, string>> = {
  text: 'text',
  flowRoot: 'text',
  image: 'image',
  script: 'script',
  foreignObject: 'embedded object',
};
/** Inkscape calls every shape "path123" unless it is named, and others "Path 12" or "Path Copy". */
const MADE_UP_NAME = /^path([\s\d_-]|copy)*$/i;
/** Clones of clones can multiply without end. */
const MOST_ELEMENTS = 500_000;

function tagOf({ name }: XmlElement): string {
  return name.replace(/^svg:/, '');
}

function nameOf(element: XmlElement): string | undefined {
  const { attributes } = element;
  const name = attributes['inkscape:label'] ?? attributes['data-name'] ?? attributes.id?.replace(/_x[\dA-F]{2}_/g, ' ');
  return name === undefined || (tagOf(element) !== 'g' && MADE_UP_NAME.test(name)) ? undefined : name;
}

function pathDataOf(element: XmlElement, [width, height]: Vector): string | undefined {
  const { attributes } = element;
  const across = (name: string, otherwise?: number): number => parseLength(attributes[name], width, otherwise);
  const down = (name: string, otherwise?: number): number => parseLength(attributes[name], height, otherwise);
  switch (tagOf(element)) {
    case 'path':
      return attributes.d ?? '';
    case 'polyline':
      return `M${attributes.points ?? '0 0'}`;
    case 'polygon':
      return `M${attributes.points ?? '0 0'}z`;
    case 'line':
      return `M${across('x1')} ${down('y1')}L${across('x2')} ${down('y2')}`;
    case 'circle':
      return ellipseData(across('cx'), down('cy'), across('r'), across('r'));
    case 'ellipse':
      return ellipseData(across('cx'), down('cy'), across('rx', down('ry')), down('ry', across('rx')));
    case 'rect':
      return boxData(
        across('x'),
        down('y'),
        across('width'),
        down('height'),
        across('rx', down('ry')),
        down('ry', across('rx')),
      );
    default:
      return undefined;
  }
}

function allWithin(root: XmlElement): XmlElement[] {
  const all = [root];
  for (const element of all) for (const child of childrenOf(element)) all.push(child);
  return all;
}

function pageSize(root: XmlElement): Vector {
  const [boxWidth, boxHeight] = viewBoxOf(root)?.size ?? [0, 0];
  const { width, height } = root.attributes;
  const [across, down] = [parseLength(width, boxWidth) || 0, parseLength(height, boxHeight) || 0];
  const shape = boxWidth > 0 ? boxHeight / boxWidth : 1;
  return [Math.max(0, across || down / shape || boxWidth), Math.max(0, down || across * shape || boxHeight)];
}

class SvgReader {
  readonly drawing: Drawing;
  private readonly byId: ReadonlyMap<string | undefined, XmlElement>;
  private readonly rules: ReadonlyMap<string, string>;
  private visited = 0;

  constructor(root: XmlElement) {
    const all = allWithin(root);
    const size = pageSize(root);
    this.drawing = new Drawing(size, isRealLength(root.attributes.width) ? METRES_PER_PIXEL : undefined);
    this.byId = new Map(all.map((element) => [element.attributes.id, element]));
    this.rules = classRules(all.flatMap((element) => (tagOf(element) === 'style' ? element.text : [])).join(''));
    this.visitChildren(root, {
      placing: viewTransform(root, size),
      port: viewBoxOf(root)?.size ?? size,
      isVisible: true,
      isFillOnly: true,
      depth: 0,
    });
  }

  private visitChildren(element: XmlElement, context: Context): void {
    for (const child of childrenOf(element)) this.visit(child, context);
  }

  private visit(element: XmlElement, outer: Context): void {
    const tag = tagOf(element);
    const data = pathDataOf(element, outer.port);
    const skipped = own(SKIPPED, tag);
    if (skipped) this.drawing.skip(skipped);
    if (++this.visited > MOST_ELEMENTS)
      throw new ProjectError(`With its clones it has more than the limit of ${withCommas(MOST_ELEMENTS)} elements.`);
    // Definitions, masks and the editors' own elements draw nothing by themselves.
    if (data === undefined && ![...GROUPS, 'svg', 'use'].includes(tag)) return;
    const context = this.contextWithin(element, outer);
    if (!context) this.drawing.skip('unreadable transform');
    else if (this.isHidden(element) || (data !== undefined && !context.isVisible)) this.drawing.skip('hidden item');
    else if (data !== undefined) this.drawing.addShape(data, context.placing, context);
    else if (tag === 'use') this.visitClone(element, context);
    else this.visitChildren(element, tag === 'svg' ? this.inPort(element, element, context) : context);
  }

  private isHidden(element: XmlElement): boolean {
    return styleOf(element, 'display', this.rules) === 'none' || styleOf(element, 'opacity', this.rules) === '0';
  }

  private contextWithin(element: XmlElement, outer: Context): Context | undefined {
    if (outer.depth >= limits.nesting)
      throw new ProjectError(
        `Its groups and clones are nested deeper than the limit of ${limits.nesting}, or a clone holds itself.`,
      );
    const transform = transformOf(element.attributes.transform);
    const name = nameOf(element);
    const [visibility, stroke] = [styleOf(element, 'visibility', this.rules), styleOf(element, 'stroke', this.rules)];
    return (
      transform && {
        ...outer,
        placing: compose(outer.placing, transform),
        name: name ?? outer.name,
        role: roleIn(name ?? '') ?? roleIn(element.attributes.class ?? '') ?? outer.role,
        isVisible: visibility === undefined ? outer.isVisible : !['hidden', 'collapse'].includes(visibility),
        isFillOnly: stroke === undefined ? outer.isFillOnly : stroke === 'none',
        depth: outer.depth + 1,
      }
    );
  }

  /** The first element gives the place and size, and `content` what is fitted into them. */
  private inPort({ attributes }: XmlElement, content: XmlElement, context: Context): Context {
    const [width, height] = context.port;
    const size: Vector = [parseLength(attributes.width, width, width), parseLength(attributes.height, height, height)];
    const corner = translate(parseLength(attributes.x, width), parseLength(attributes.y, height));
    return {
      ...context,
      placing: compose(context.placing, corner, viewTransform(content, size)),
      port: viewBoxOf(content)?.size ?? size,
    };
  }

  private visitClone(use: XmlElement, context: Context): void {
    const link = use.attributes.href ?? use.attributes['xlink:href'] ?? '';
    const original = link.startsWith('#') ? this.byId.get(link.slice(1)) : undefined;
    if (!original) this.drawing.skip('outside or broken link');
    else if (tagOf(original) === 'symbol') this.visitChildren(original, this.inPort(use, original, context));
    else this.visit(original, { ...this.inPort(use, use, context), port: context.port });
  }
}

export function readSvg(root: XmlElement): Drawing {
  return new SvgReader(root).drawing;
}
