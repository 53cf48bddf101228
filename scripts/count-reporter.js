import { writeFileSync } from 'node:fs';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** A Web Test Runner reporter that leaves its counts for `npm test`, in the file `TEST_COUNTS`. */
export const countReporter = {
  stop({ sessions }) {
    if (!process.env.TEST_COUNTS) return;
    const tests = sessions.flatMap((session) => testsIn(session.testResults));
    const passed = tests.filter((test) => test.passed).length;
    const skipped = tests.filter((test) => test.skipped && !test.passed).length;
    const unloaded = sessions.filter((session) => session.errors.length > 0).length;
    const failed = tests.length - passed - skipped + unloaded;
    writeFileSync(process.env.TEST_COUNTS, JSON.stringify({ passed, failed, skipped }));
  },
};
