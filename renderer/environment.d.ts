declare module 'virtual:game-icons' {
  /** SVG path data in a 512-unit square, by icon name. */
  const outlines: Readonly<Record<string, string>>;
  export default outlines;
}

interface Window {
  readonly lanthorn: import('@shared/ipc/contract').Bridge;
  /** Only in the print page. Resolves when the sheet is ready to print. */
  layOutSheet?: (json: string) => Promise<void>;
}
