import { expect, it } from 'vitest';
import { checkImports, checkTags } from '../../scripts/lint/imports.js';

it.each([
  ['engine/game.ts', "import { a } from './board.ts';"],
  ['features/viewer/index.ts', "import { html } from 'lit/directives/live.js'; import '../../ui/app.ts';"],
  ['app/features.ts', "import('../features/viewer/index.ts')"],
])('%s may do: %s', (file, code) => expect(checkImports(file, code)).toEqual([]));

it.each([
  ['engine/game.ts', "import type { Log } from '../replay/log.ts';", 'engine may not import replay'],
  ['input/keyboard.ts', "export * from '../render/canvas.ts';", 'input may not import render'],
  ['audio/sound.ts', "import '../storage/store.ts';", 'audio may not import storage'],
  ['features/a/index.ts', "import '../../storage/store.ts';", 'features/a may not import storage'],
  ['render/deep/down.ts', "import { html } from 'lit';", 'render may not import lit'],
  ['features/a/index.ts', "await import('../b/index.ts')", 'features/a may not import features/b'],
  ['ui/fields.css', '@import "../shell/page.css";', 'ui may not import shell'],
  ['model/saved-game.ts', "import '../../elsewhere.ts';", 'model may not import ..'],
  ['helpers/misc.ts', '', 'the folder helpers is not in the table'],
])('%s may not do: %s', (file, code, fault) => {
  expect(checkImports(file, code)).toEqual([expect.stringContaining(fault)]);
});

it.each([
  ["import './bb-two.ts'; html`<bb-two></bb-two>`", []],
  ["@customElement('bb-one') createElement('bb-one')", []],
  ['html`<bb-two></bb-two>`', ['bb-two']],
  ["import type { Two } from './bb-two.ts'; openDialog('bb-two')", ['bb-two']],
])('an element must import the others that it uses: %s', (code, missing) => {
  expect(checkTags('ui/bb-one.ts', code)).toEqual(missing.map((tag) => expect.stringContaining(`<${tag}>`)));
});
