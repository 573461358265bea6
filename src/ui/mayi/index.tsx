export { SetUp } from './SetUp.tsx';
export { Stage } from './Stage.tsx';
