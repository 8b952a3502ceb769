import { consume } from '@lit/context';
import { effect, untracked } from '@preact/signals-core';
import { LitElement, type PropertyValues } from 'lit';
import { type Services, servicesContext } from './contexts.ts';

/**
 * An element that has the services, and renders again when a signal that it read while rendering changes. The game on
 * screen changes with every move, so read only a `computed` part of it.
 */
export class AppElement extends LitElement {
  @consume({ context: servicesContext }) protected services!: Services;
  private stopWatching: (() => void) | undefined;

  protected get service(): Services['service'] {
    return this.services.service;
  }

  protected get preferences(): Services['preferences'] {
    return this.services.preferences;
  }

  protected get controls(): Services['controls'] {
    return this.services.controls;
  }

  protected get screens(): Services['screens'] {
    return this.services.screens;
  }

  /** Untracked, because it runs while the parent renders. */
  override connectedCallback(): void {
    untracked(() => super.connectedCallback());
    if (this.hasUpdated) this.requestUpdate();
  }

  override disconnectedCallback(): void {
    untracked(() => super.disconnectedCallback());
    this.stopWatching?.();
  }

  protected override update(changed: PropertyValues): void {
    let hasRendered = false;
    this.stopWatching?.();
    this.stopWatching = effect(() => {
      if (hasRendered) return this.requestUpdate();
      hasRendered = true;
      super.update(changed);
    });
    if (!this.isConnected) this.stopWatching();
  }
}
