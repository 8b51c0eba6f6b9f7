// In one process, so that they share a browser.

import './life.test.ts';
import './play.test.ts';
import './review.test.ts';
import './site.test.ts';
import './storage.test.ts';
