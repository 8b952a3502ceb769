import { createApp } from '../../src/app/create-app.ts';
import { storageWith } from './storage.ts';

/** A whole app on a storage of its own, with an empty page. Needs `@vitest-environment happy-dom`. */
export function openApp(storage = storageWith()) {
  const main = document.createElement('main');
  main.append(document.createElement('bb-overlay'));
  document.body.replaceChildren(main);
  const app = createApp({ main, storage: () => storage });
  const events = [];
  app.service.subscribe((batch) => events.push(...Object.keys(batch)));
  return Object.assign(app, { storage, events });
}
