import { start } from './app/start.ts';

void start({ main: document.querySelector('main') as HTMLElement, storage: () => localStorage });
