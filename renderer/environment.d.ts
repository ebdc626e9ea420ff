declare module 'virtual:game-icons' {
  /** SVG path data in a 512-unit square, by icon name. */
  const outlines: Readonly<Record<string, string>>;
  export default outlines;
}

interface Window {
  readonly lanthorn: import('@shared/ipc/contract').Bridge;
  /** Only in the players' window, which can listen and nothing else. */
  readonly players: { listen(listener: (message: import('@shared/player-view/view').PlayerMessage) => void): void };
  /** Only in the tile renderer. */
  setGround?: (json: string) => Promise<void>;
  renderTile?: (json: string) => string;
  /** Only in the print page. It is ready to print once each of the tasks that this names has been done. */
  layOutSheet?: (json: string) => Promise<string[]>;
  runRenderTask?: (json: string) => Promise<void>;
  numberPages?: (json: string) => Promise<void>;
}
