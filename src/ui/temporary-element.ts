import { AppElement } from './app-element.ts';

/**
 * An element that comes and goes. WebKit caches styles for each set of sheets, and does not update that cache while no
 * element uses it; after the phone is turned, the next one would get the old media queries. A sheet of its own avoids
 * the cache.
 */
export class TemporaryElement extends AppElement {
  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot() as ShadowRoot;
    const own = new CSSStyleSheet();
    // An empty sheet would not count.
    own.insertRule(':host {}');
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, own];
    return root;
  }
}
