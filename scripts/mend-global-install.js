// Works round a fault of `npm install --global <git URL>`. To build the package, npm runs itself in a temporary clone,
// still with --global, which turns the install folder into a link to that clone. It then unpacks through the link and
// deletes the clone, leaving a command that points at nothing. So the link is turned back into a folder.
// The same fault wipes the dependencies already unpacked there, which is why package.json bundles them.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global_prefix: prefix = '', npm_package_name: name = '' } = process.env;
const here = realpathSync('.');
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);

// A link to any other checkout is somebody's `npm link`, and stays.
if (basename(here).startsWith('git-clone') && existsSync(installed) && realpathSync(installed) === here) {
  unlinkSync(installed);
  mkdirSync(installed);
}
