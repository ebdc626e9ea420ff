interface RenderTask {
  readonly label: string;
  readonly run: () => Promise<void> | void;
}

/** The slow parts of a page. Main has them done one at a time, so that it can report progress and stop between them. */
export const renderTasks: RenderTask[] = [];

export function addRenderTask(label: RenderTask['label'], run: RenderTask['run']): void {
  renderTasks.push({ label, run });
}
