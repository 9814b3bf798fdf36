import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { limits } from '../values/limits.ts';
import { ProjectError } from '../values/wording.ts';

export type { XmlElement };

/** Illustrator names its namespaces and styles this way. An entity that names a file, or another entity, is not followed. */
const ENTITY = /<!ENTITY\s+([\w.-]+)\s+(?:"([^"<]*)"|'([^'<]*)')\s*>/g;

export function childrenOf({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}

/** The root, as plain data: nothing in it is run, fetched or put into a page. */
export function readXml(text: string): XmlElement {
  const entities = new Map(
    Array.from(text.matchAll(ENTITY), ([, name, first, second]) => [`&${name};`, first ?? second ?? '']),
  );
  let expanded = 0;
  const resolveUndefinedEntity = (entity: string): string => {
    const value = entities.get(entity) ?? '';
    expanded += value.length;
    if (expanded > limits.fileBytes) throw new ProjectError('Its entities expand to more than the limit of 16 MB.');
    return value;
  };
  try {
    return parseXml(text.trimStart(), { resolveUndefinedEntity }).root as XmlElement;
  } catch (failure) {
    if (failure instanceof RangeError) throw new ProjectError('Its elements are nested too deeply.');
    if (!(failure instanceof XmlError)) throw failure;
    throw new ProjectError(`It is not well-formed XML. ${failure.message.split('\n')[0]}.`);
  }
}
