export const SCREENS = {
  learn: 'Learn', play: 'Play', practise: 'Practise', study: 'Study', games: 'Games', progress: 'Progress',
};
export type Screen = keyof typeof SCREENS;

/** A dialog is part of the address, so that Back closes it. With the slash, the browser scrolls to nothing. */
export function route(): {screen: Screen | undefined; dialog: string | undefined} {
  const [, screen = '', dialog] = location.hash.split('/');
  return {screen: Object.hasOwn(SCREENS, screen) ? screen as Screen : undefined, dialog};
}

export function go(screen: Screen, dialog?: string): void {
  location.hash = dialog ? `/${screen}/${dialog}` : `/${screen}`;
}

export function closeDialog(): void {
  location.replace(`#/${route().screen}`);
}
