// Everything here needs `@vitest-environment happy-dom`.
import { createServices } from '../../src/app/services.ts';
import { provide, servicesContext } from '../../src/ui/contexts.ts';
import { storageWith } from './storage.ts';

/** The app's services on a storage of their own, provided to an empty page. */
export function openApp(storage = storageWith()) {
  // A new body, because the old one still provides the last test's services.
  document.body.replaceChildren();
  document.body.replaceWith(document.createElement('body'));
  const services = createServices({ board: null, overlay: null }, () => storage);
  provide(servicesContext, services);
  const events = [];
  services.service.subscribe((batch) => events.push(...Object.keys(batch)));
  return { ...services, storage, events };
}

/** Puts one element on the page, rendered. */
export function mount(tag, properties = {}) {
  const element = document.body.appendChild(Object.assign(document.createElement(tag), properties));
  element.performUpdate();
  return element;
}

export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
