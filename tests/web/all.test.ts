// In one process, so that they share the browsers.

import './layout.test.ts';
import './learn.test.ts';
import './play.test.ts';
import './practice.test.ts';
import './review.test.ts';
import './review_page.test.ts';
import './site.test.ts';
import './storage.test.ts';
import './study.test.ts';
