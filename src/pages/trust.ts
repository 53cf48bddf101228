import { UwoTrustPage } from '../components/centre/https/uwo-trust-page.ts';
import { ignoreDoubleTouches } from '../components/ui/double-touch.ts';
import { $skin } from '../storage/device/index.ts';
import { meetHost } from './house/follow.ts';
import { openPage } from './open-page.ts';

await openPage($skin);
await meetHost();

ignoreDoubleTouches(window);
document.body.append(new UwoTrustPage());
