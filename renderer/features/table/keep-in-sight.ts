/** Scrolls to an element as the next frame is made, since doing so at once would lay the page out twice. */
export function keepInSight(element: HTMLElement | null): void {
  if (element) requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }));
}
