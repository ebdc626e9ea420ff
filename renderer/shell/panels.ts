const PANELS = 'main :is([role=tablist], .panel, .map-surface)';
const STOPS = 'button:enabled, input:enabled, select:enabled, textarea:enabled, [tabindex="0"]';

function firstStopIn(panel: HTMLElement): HTMLElement | undefined {
  return [panel, ...panel.querySelectorAll<HTMLElement>(STOPS)].find(
    (each) => each.matches(STOPS) && each.tabIndex >= 0 && each.checkVisibility(),
  );
}

/** Moves the focus to the next panel or the previous one. */
export function stepPanel(step: 1 | -1): void {
  const panels = [...document.querySelectorAll<HTMLElement>(PANELS)].filter(firstStopIn);
  const at = panels.findLastIndex((panel) => panel.contains(document.activeElement));
  const from = at < 0 && step < 0 ? 0 : at;
  for (let gone = 1; gone <= panels.length; gone++) {
    const panel = panels.at((from + step * gone) % panels.length);
    const stop = panel && firstStopIn(panel);
    // A panel and the first one within it begin at the same stop.
    if (stop && stop !== document.activeElement) {
      stop.focus();
      return;
    }
  }
}
