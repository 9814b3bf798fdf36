import { compose, type Matrix, translate } from 'transformation-matrix';
import type { Vector } from '../../math/vector.ts';
import { own } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { ProjectError, withCommas } from '../../values/wording.ts';
import { areaRound } from '../areas.ts';
import type { LevelFile, Outline } from '../level-file.ts';
import { boxData, ellipseData } from '../outlines.ts';
import { Reading } from '../reading.ts';
import { childrenOf, type XmlElement } from '../xml.ts';
import { areaOf, type Group, layersOf, type Shape } from './layers.ts';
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
interface Context extends Pick<Shape, 'groups' | 'name' | 'type'> {
  readonly paint: Readonly<Record<(typeof PAINTS)[number], string>>;
  readonly placing: Matrix;
  /** What percentages are of. */
  readonly port: Vector;
  readonly isVisible: boolean;
  readonly depth: number;
}

const PAINTS = ['fill', 'stroke', 'stroke-width'] as const;
/** A curve is followed to within this share of the page's longer side. */
const TOLERANCE_SHARE = 0.0005;
const GROUPS = ['g', 'a', 'switch'];
const SKIPPED: Readonly<Record<string, string>> = {
  text: 'text',
  flowRoot: 'text',
  image: 'image',
  script: 'script',
  foreignObject: 'embedded object',
};
/** Inkscape calls every shape "path123" unless it is named, and others "Path 12" or "Path Copy". */
const MADE_UP_NAME = /^(path|rect|rectangle|line|polyline|polygon|circle|ellipse|vector|shape|use)([\s\d_-]|copy)*$/i;
/** Inkscape's for a group. */
const MADE_UP_GROUP_NAME = /^g\d+(-\d+)*$/;
/** Clones of clones can multiply without end. */
const MOST_ELEMENTS = 500_000;

function tagOf({ name }: XmlElement): string {
  return name.replace(/^svg:/, '');
}

function nameOf(element: XmlElement): string | undefined {
  const { attributes } = element;
  const name = attributes['inkscape:label'] ?? attributes['data-name'] ?? attributes.id?.replace(/_x[\dA-F]{2}_/g, ' ');
  return name === undefined || (tagOf(element) === 'g' ? MADE_UP_GROUP_NAME : MADE_UP_NAME).test(name)
    ? undefined
    : name;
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

function coversPage({ points, closed }: Outline, page: Vector): boolean {
  const slack = Math.max(...page) * TOLERANCE_SHARE;
  const isAtOrPast = (part: number, axis: number): boolean => part <= slack || part >= page[axis]! - slack;
  const area = areaRound(points);
  const spans = page.every(
    (side, axis) => side > 0 && area[axis]! <= slack && area[axis]! + area[axis + 2]! >= side - slack,
  );
  return closed === true && spans && points.every((point) => point.every(isAtOrPast));
}

class SvgReader {
  readonly reading = new Reading();
  readonly shapes: Shape[] = [];
  readonly page: Vector;
  private readonly byId: ReadonlyMap<string | undefined, XmlElement>;
  private readonly rules: ReadonlyMap<string, string>;
  private visited = 0;

  constructor(root: XmlElement) {
    const all = allWithin(root);
    this.page = pageSize(root);
    this.byId = new Map(all.map((element) => [element.attributes.id, element]));
    this.rules = classRules(all.flatMap((element) => (tagOf(element) === 'style' ? element.text : [])).join(''));
    this.visitChildren(root, {
      placing: viewTransform(root, this.page),
      port: viewBoxOf(root)?.size ?? this.page,
      isVisible: true,
      groups: [],
      paint: { fill: 'black', stroke: 'none', 'stroke-width': '1' },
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
    if (skipped) this.reading.skip(skipped);
    if (++this.visited > MOST_ELEMENTS)
      throw new ProjectError(`With its clones it has more than the limit of ${withCommas(MOST_ELEMENTS)} elements.`);
    // Definitions, masks and the editors' own elements draw nothing by themselves.
    if (data === undefined && ![...GROUPS, 'svg', 'use'].includes(tag)) return;
    const context = this.contextWithin(element, outer);
    if (!context) this.reading.skip('unreadable transform');
    else if (this.isHidden(element) || (data !== undefined && !context.isVisible)) this.reading.skip('hidden item');
    else if (data !== undefined) this.addShape(data, context);
    else if (tag === 'use') this.visitClone(element, context);
    else this.visitChildren(element, tag === 'svg' ? this.inPort(element, element, context) : context);
  }

  private addShape(data: string, { placing, groups, name, type, paint }: Context): void {
    const outlines = this.reading.outlines(data, placing, (Math.max(...this.page) || 1000) * TOLERANCE_SHARE);
    const isFillOnly = paint.stroke === 'none';
    if (isFillOnly && outlines.length === 1 && coversPage(outlines[0]!, this.page))
      this.reading.skip('page background');
    else if (outlines.length > 0) {
      const words = isFillOnly ? `fill ${paint.fill}` : `stroke ${paint.stroke}, ${paint['stroke-width']} wide`;
      this.shapes.push({ outlines, groups, name, type, paint: words });
    }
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
    const visibility = styleOf(element, 'visibility', this.rules);
    const paints = PAINTS.map((property) => [
      property,
      styleOf(element, property, this.rules) ?? outer.paint[property],
    ]);
    const group: Group[] = GROUPS.includes(tagOf(element)) ? [{ name }] : [];
    return (
      transform && {
        ...outer,
        placing: compose(outer.placing, transform),
        groups: [...outer.groups, ...group],
        name: group.length > 0 ? outer.name : (name ?? outer.name),
        // A class of that name is a style of line.
        type: element.attributes.class?.replace(/^solid$/, '') ?? outer.type,
        isVisible: visibility === undefined ? outer.isVisible : !['hidden', 'collapse'].includes(visibility),
        paint: Object.fromEntries(paints),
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
    if (!original) this.reading.skip('outside or broken link');
    else if (tagOf(original) === 'symbol') this.visitChildren(original, this.inPort(use, original, context));
    else this.visit(original, { ...this.inPort(use, use, context), port: context.port });
  }
}

export function readSvg(root: XmlElement): LevelFile {
  const { shapes, reading, page } = new SvgReader(root);
  const layers = layersOf(shapes, reading);
  const area = areaOf(layers, page);
  const metresPerPixel = isRealLength(root.attributes.width) ? METRES_PER_PIXEL : undefined;
  return { layers, area, pageWidth: page[0] || area[2], metresPerPixel, skipped: reading.skipped, missing: [] };
}
