import { hydrate } from '@lit-labs/ssr-client';
import { LitElement, type PropertyValues } from 'lit';
import type { Observable } from '../service/observable.ts';
import type { App } from '../ui/app.ts';
import { whileConnected } from '../ui/selection.ts';

/**
 * One of the shell's elements. It renders into the page itself, from a view that the build has already rendered there
 * once, and goes on with those very nodes: a finger that is on a button keeps it.
 */
export abstract class ShellElement<State extends object> extends LitElement {
  protected app!: App;
  /** The state that the build rendered. With none, the element starts afresh. */
  protected readonly prerendered: State | undefined;
  private state: State | undefined;

  protected abstract stateOf(app: App): State;
  protected abstract view(state: State): unknown;

  protected sourcesIn({ service, preferences }: App): readonly Observable[] {
    return [service, preferences];
  }

  /** These elements are made by the page's parser, so they cannot be handed the app by their constructor. */
  connect(app: App): this {
    this.app = app;
    if (this.prerendered && this.hasChildNodes()) hydrate(this.view(this.prerendered), this, this.renderOptions);
    else this.replaceChildren();
    for (const source of this.sourcesIn(app)) whileConnected(this, () => source.subscribe(() => this.follow()));
    this.follow();
    if (this.isConnected) this.performUpdate();
    return this;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override shouldUpdate(_changes: PropertyValues): boolean {
    return !!this.state;
  }

  protected override render(): unknown {
    return this.view(this.state as State);
  }

  /** Renders again only if a part of the state is another value. */
  private follow(): void {
    const before = this.state;
    const state = this.stateOf(this.app);
    this.state = state;
    const hasChanged = !before || (Object.keys(state) as (keyof State)[]).some((name) => state[name] !== before[name]);
    if (hasChanged) this.requestUpdate();
  }
}
