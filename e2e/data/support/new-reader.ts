import { afterAll, beforeAll, beforeEach } from 'vitest';
import type { BrowserName } from '../../../src/cli/browsers.ts';
import { startSession, type Session } from '../../support/session.ts';
import { startSite, type Site } from '../../support/site.ts';
import { reset } from './worker.ts';

/** One browser and one site for a suite, and a new reader for each of its tests. */
export function useNewReader(name: BrowserName): { session: Session; site: Site } {
  const rig = {} as { session: Session; site: Site };
  beforeAll(async () => {
    [rig.site, rig.session] = await Promise.all([startSite(), startSession(name)]);
  });
  beforeEach(() => reset(rig.session));
  afterAll(async () => {
    rig.site.close();
    await rig.session.close();
  });
  return rig;
}
