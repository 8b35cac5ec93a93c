import { TOOLS } from '$games/spec';
import type { Route } from '$lib/routes';

export default TOOLS.map(({ path, page }) => ({ path, page, public: true })) satisfies Route[];
