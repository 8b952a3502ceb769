import { signal } from '@preact/signals-core';

export const UNSAVED = 'O jogo não está salvando: falta espaço ou permissão.';

/** Short messages that are waiting to be read, the newest last. `bb-notice` shows them. */
export class Notices {
  /** Whether the game is failing to save. The pause and the result say so for as long as it lasts. */
  readonly isUnsaved = signal(false);
  private readonly texts = signal<readonly string[]>([]);

  get value(): readonly string[] {
    return this.texts.value;
  }

  show(text: string): void {
    this.texts.value = [...this.texts.peek().filter((other) => other !== text), text];
  }

  dismiss(text: string): void {
    this.texts.value = this.texts.peek().filter((other) => other !== text);
  }
}
