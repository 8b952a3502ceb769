function renderedChildren(element: Element): Element[] {
  if (element instanceof HTMLSlotElement) return element.assignedElements({ flatten: true });
  if (element instanceof HTMLDetailsElement && !element.open) return [...element.children].slice(0, 1);
  return [...(element.shadowRoot ?? element).children];
}

/** An element's descendants in reading order: through shadow roots and slots, but not into a closed `<details>`. */
export function renderedDescendants(element: Element): HTMLElement[] {
  return renderedChildren(element).flatMap((child) => [child as HTMLElement, ...renderedDescendants(child)]);
}

/** The button that an event came from, in any shadow root. */
export function buttonOf(event: Event): HTMLButtonElement | undefined {
  return event.composedPath().find((target) => target instanceof HTMLButtonElement);
}
