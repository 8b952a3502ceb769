// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source code.
import { expect, it } from 'vitest';
import { compact } from '../../scripts/build/compact-templates.ts';

it.each([
  ['html`\n  <p>é ✦</p>\n  ${a}\n  ${html`\n <b></b>`}\n`', 'html`<p>é ✦</p>${a}${html`<b></b>`}`'],
  ['html`<b>a</b> <i>b</i>\n  words`', 'html`<b>a</b> <i>b</i>\n  words`'],
  ['html`<a\n  b=${b}\n  c></a>`', 'html`<a\n  b=${b}\n  c></a>`'],
  ['x = `<p>\n  <b>`', 'x = `<p>\n  <b>`'],
])('%j becomes %j', (code, compacted) => expect(compact('a.ts', code)).toBe(compacted));
