import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tooNewInCss } from './css.ts';
import { tooNewInScript } from './script.ts';

/** What the pages and scripts of a build use that one of the oldest browsers lacks. */
export function tooNewInBuild(folder: string): string[] {
  const found = readdirSync(folder).flatMap((file) => {
    const text = (): string => readFileSync(join(folder, file), 'utf8');
    if (file.endsWith('.js')) return tooNewInScript(text());
    if (file.endsWith('.css')) return tooNewInCss(text());
    if (!file.endsWith('.html')) return [];
    return Array.from(text().matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)).flatMap(([, tag, code = '']) =>
      tag === 'style' ? tooNewInCss(code) : tooNewInScript(code),
    );
  });
  return [...new Set(found)].sort();
}
