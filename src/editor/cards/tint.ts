import type { CSSProperties } from 'react';

export function tintColor(tint: number | undefined): string | undefined {
  return tint === undefined ? undefined : `var(--tint-${tint})`;
}

export function tintStyle(tint: number | undefined): CSSProperties {
  return { '--tint': tintColor(tint) } as CSSProperties;
}
