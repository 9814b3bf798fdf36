import { hash } from '../kernels/subset.ts';

export function hashText(text: string): number {
  let key = 0;
  for (let index = 0; index < text.length; index++) key = hash(key, text.charCodeAt(index));
  return key;
}
