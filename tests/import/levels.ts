// Small levels, written out where they are used.
import { readFileSync } from 'node:fs';
import { listedLayers } from '../../src/import/level-file.ts';
import { readLevel } from '../../src/import/read-level.ts';
import { Taking } from '../../src/import/taking.ts';

export const sample = (file) => readFileSync(`tests/levels/${file}`, 'utf8');

/** `files` are those beside it, by path. */
export const read = (content, files = {}, level = undefined) =>
  readLevel(content, async (path) => (path in files ? Buffer.from(files[path]) : undefined), level);

export const taken = async (content, files, choices = {}) => new Taking(await read(content, files), choices);

/** For each layer, what comes of it. */
export async function summaries(content, files) {
  const level = await read(content, files);
  const taking = new Taking(level, {});
  return Object.fromEntries(listedLayers(level).map((layer) => [layer.name, taking.summaryOf(layer)]));
}

export const plain = ({ points }) =>
  points.map((point) => point.map((part) => Number(part.toFixed(3)) + 0).join()).join(' ');

/** Three tiles by two, of 10 pixels. */
export const tmx = (body, attributes = '') => {
  const usual = { orientation: 'orthogonal', width: 3, height: 2, tilewidth: 10, tileheight: 10 };
  const others = Object.entries(usual).filter(([name]) => !` ${attributes}`.includes(` ${name}=`));
  return `<map ${others.map(([name, value]) => `${name}="${value}"`).join(' ')} ${attributes}>${body}</map>`;
};
export const tileset = (tiles = '', attributes = '') =>
  `<tileset firstgid="1" name="set" tilewidth="10" tileheight="10" columns="4" ${attributes}><image source="set.png"/>${tiles}</tileset>`;
export const layer = (name, cells, attributes = '') =>
  `<layer name="${name}" ${attributes}><data encoding="csv">${cells}</data></layer>`;
export const property = (name, value) => `<properties><property name="${name}" value="${value}"/></properties>`;
export const box = (attributes = '', inside = '') =>
  `<object x="0" y="0" width="5" height="5" ${attributes}>${inside}</object>`;
export const objects = (name, ...list) => `<objectgroup name="${name}">${list.join('')}</objectgroup>`;
