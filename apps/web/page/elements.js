/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page lacks #${id}`);
  return found;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  element(id, HTMLButtonElement).addEventListener("click", action);
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} names
 */
export function addOptions(select, names) {
  select.append(...names.map((name) => new Option(name)));
}
