// Vitest's global set-up for what not every machine can have. Such tests are skipped, and the run ends by saying so.
import { describeMissing, findProgram, PROGRAMS } from './system-programs.ts';

const NEEDS = {
  'journeys-firefox': [PROGRAMS.firefox],
  'journeys-webkit': [PROGRAMS.webkit, PROGRAMS.display],
  lts: [PROGRAMS.lts],
};

export default function setup(project) {
  const missing = NEEDS[project.name].filter((program) => findProgram(program) === undefined);
  project.provide('isUnavailable', missing.length > 0);
  return () => {
    for (const program of missing) console.error(`SKIPPED ${project.name}. ${describeMissing(program)}`);
  };
}
