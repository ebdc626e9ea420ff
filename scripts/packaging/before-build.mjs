/** Tells electron-builder to leave node_modules out: every library is already bundled into out/. */
export default function beforeBuild() {
  return false;
}
