import { describe, expect, test } from 'vitest';
import { tooNewInCss } from '../../scripts/compat/css.ts';
import { tooNewInScript } from '../../scripts/compat/script.ts';

describe('in a stylesheet', () => {
  test.each([
    ['@media (max-width:9px) or (max-height:9px){a{top:0}}', 'css.at-rules.media.or_syntax'],
    ['@media (width<9px){a{top:0}}', 'css.at-rules.media.range_syntax'],
    ['@container (min-width:9px){a{top:0}}', 'css.at-rules.container'],
    ['a{--size:calc(100cqi - 5px)}', 'css.types.length.container_query_length_units'],
    ['a{height:100dvh}', 'css.types.length.viewport_percentage_units_dynamic'],
    ['a{height:2lh}', 'css.types.length.lh'],
    ['a{rotate:3deg}', 'css.properties.rotate'],
    ['a{grid-template-columns:subgrid}', 'css.properties.grid-template-columns.subgrid'],
    ['a{color:color-mix(in srgb,var(--a),red)}', 'css.types.color.color-mix'],
    ['a:has(b){top:0}', 'css.selectors.has'],
    ['a{& b{top:0}}', 'css.selectors.nesting'],
    ['a{backdrop-filter:blur(1px)}', 'css.properties.backdrop-filter'],
  ])('%s is too new', (css, feature) => {
    expect(tooNewInCss(css)).toContain(feature);
  });

  test.each([
    '@media (max-width:9px),(max-height:9px) and (orientation:portrait){a:is(b){inset:0}}',
    '@supports (rotate:3deg){a{rotate:3deg}}',
    'a{-webkit-backdrop-filter:blur(1px);backdrop-filter:blur(1px)}',
  ])('%s works in the oldest browsers', (css) => {
    expect(tooNewInCss(css)).toEqual([]);
  });
});

describe('in a script', () => {
  test.each([
    ['a.toSorted()', '.toSorted'],
    ['a.checkVisibility()', '.checkVisibility'],
    ['Object.groupBy(a,b)', 'javascript.builtins.Object.groupBy'],
    ['AbortSignal.timeout(9)', 'api.AbortSignal.timeout_static'],
    ['document.startViewTransition(a)', 'api.Document.startViewTransition'],
    ['new CompressionStream(a)', 'api.CompressionStream'],
    ['a=`b{translate:50%}`', 'css.properties.translate'],
    ['a="(function(){b.toReversed()})()"', '.toReversed'],
  ])('%s is too new', (code, feature) => {
    expect(tooNewInScript(code)).toContain(feature);
  });

  test.each(['a.findLast(b).at(-1)', 'structuredClone(Object.hasOwn(a,b))', 'class A{toSorted(){}};a.toSorted()'])(
    '%s works in the oldest browsers',
    (code) => expect(tooNewInScript(code)).toEqual([]),
  );
});
