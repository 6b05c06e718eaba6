import manifest from '../manifest.json' with { type: 'json' };
import project from '../package.json' with { type: 'json' };

const { version } = project;
const { browser_specific_settings, minimum_chrome_version, background, ...shared } = manifest;

/** Each browser warns of the keys that are meant for the other. */
export const MANIFESTS = {
  chrome: {
    ...shared,
    version,
    minimum_chrome_version,
    background: { service_worker: background.service_worker },
  },
  firefox: { ...shared, version, browser_specific_settings, background: { scripts: background.scripts } },
};
