import { start } from './app/start.ts';

// In a browser that is too old, the page has put a sentence in its place.
const main = document.querySelector('main');
if (main) void start({ main, storage: () => localStorage });
