import { findRuntime } from './electron-runtime.mjs';

/** Playwright's workers, and the apps that they launch, inherit this environment. */
export default async function setUp() {
  process.env.LANTHORN_ELECTRON = (await findRuntime()).executable;
  delete process.env.ELECTRON_RUN_AS_NODE;
}
