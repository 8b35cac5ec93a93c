export { TOOLS as default } from '$games/spec';
