export function PlayersButton(): null {
  return null;
}
