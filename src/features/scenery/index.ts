export { BbScenery } from './bb-scenery.ts';
