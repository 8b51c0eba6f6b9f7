import {html} from '../../core/review/viewer/dom.js';

/** An element of index.html. */
export function find<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`index.html has no ${kind.name} #${id}`);
  return element;
}

export function button(text: string, action: () => void): HTMLButtonElement {
  const element = html('button', '', text);
  element.type = 'button';
  element.addEventListener('click', action);
  return element;
}

/** A button of index.html, with its action. */
export function wire(id: string, action: () => void): HTMLButtonElement {
  const element = find(id, HTMLButtonElement);
  element.addEventListener('click', action);
  return element;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. The action must check too. */
export function setUsable(element: HTMLElement, isUsable: boolean): void {
  element.setAttribute('aria-disabled', String(!isUsable));
}
