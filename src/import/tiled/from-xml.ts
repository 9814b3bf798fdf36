// Gives Tiled's XML the shape of its JSON.
import { limits } from '../../values/limits.ts';
import { ProjectError } from '../../values/wording.ts';
import type { Parsed } from '../named-files.ts';
import { childrenOf, type XmlElement } from '../xml.ts';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
const SHAPES = ['ellipse', 'capsule', 'point', 'text', 'polygon', 'polyline'];

function named(element: XmlElement | undefined, name: string): XmlElement[] {
  return element ? childrenOf(element).filter((child) => child.name === name) : [];
}

/** What nearly every element may have. */
function commonOf(element: XmlElement): object {
  const properties = named(named(element, 'properties')[0], 'property').map(({ attributes }) => attributes);
  const { source, width, height, trans } = named(element, 'image')[0]?.attributes ?? {};
  const image = { image: source, imagewidth: width, imageheight: height, transparentcolor: trans };
  return { ...element.attributes, properties, ...image };
}

function objectOf(element: XmlElement): object {
  const shapes = childrenOf(element)
    .filter(({ name }) => SHAPES.includes(name))
    .map(({ name, attributes }) => {
      const pairs = attributes.points?.trim().split(/\s+/);
      return [name, pairs?.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y })) ?? true];
    });
  return { ...commonOf(element), ...Object.fromEntries(shapes) };
}

function tilesetOf(element: XmlElement): object {
  const tiles = named(element, 'tile').map((tile) => ({
    ...commonOf(tile),
    objectgroup: { objects: named(named(tile, 'objectgroup')[0], 'object').map(objectOf) },
  }));
  return { ...commonOf(element), tiles, tileoffset: named(element, 'tileoffset')[0]?.attributes };
}

function cellsOf(data: XmlElement): object {
  const { encoding, compression } = data.attributes;
  const contentOf = (element: XmlElement): unknown =>
    encoding ? element.text : named(element, 'tile').map(({ attributes }) => attributes.gid ?? 0);
  const chunks = named(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: contentOf(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: contentOf(data) }) };
}

/** Of a map too. */
function layerOf(element: XmlElement, depth: number): object {
  if (depth > limits.nesting)
    throw new ProjectError(`Its groups are nested deeper than the limit of ${limits.nesting}.`);
  const [data] = named(element, 'data');
  return {
    ...commonOf(element),
    ...(data && cellsOf(data)),
    type: LAYER_TYPES.get(element.name),
    tilesets: named(element, 'tileset').map(tilesetOf),
    objects: named(element, 'object').map(objectOf),
    layers: childrenOf(element)
      .filter(({ name }) => LAYER_TYPES.has(name))
      .map((child) => layerOf(child, depth + 1)),
  };
}

/** Of a map, a tileset or a template. */
export function asTiledJson({ xml, json }: Parsed): unknown {
  if (!xml) return json;
  if (xml.name === 'map') return layerOf(xml, 0);
  if (xml.name === 'tileset') return tilesetOf(xml);
  if (xml.name !== 'template') return undefined;
  return { object: named(xml, 'object').map(objectOf)[0], tileset: named(xml, 'tileset').map(tilesetOf)[0] };
}
