// Where the page stands. Behind a proxy, it may be one folder of a site that has other pages too.

export const HOME = new URL(".", location.href);

/**
 * The name of something that all of a site's pages can reach, such as an item in storage.
 * @param {string} name
 */
export const ownName = (name) => (HOME.pathname === "/" ? name : HOME.pathname + name);
