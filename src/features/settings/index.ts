import type { App } from '../../ui/app.ts';
import { BbSettings } from './bb-settings.ts';

export async function show(app: App): Promise<void> {
  // A section that cannot load costs only itself.
  const features = await Promise.allSettled([app.load('backup'), app.load('install')]);
  const sections = features.map((feature) =>
    feature.status === 'fulfilled' ? feature.value.settingsSection(app) : '',
  );
  new BbSettings(app, sections).show();
}
