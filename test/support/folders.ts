import {mkdtempSync} from 'node:fs';
import {join} from 'node:path';

/** An empty folder that is removed when the test file ends. */
export const freshFolder = () => mkdtempSync(join(process.env.TUCKSHOP_TEST_SANDBOX, 'folder-'));
