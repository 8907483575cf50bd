// The page's base URL. Behind a proxy, it may be one folder of a site that has other pages too.

export const BASE_URL = new URL(".", location.href);

/**
 * Prefixes the folder to a name that all of a site's pages share, such as that of an item in storage.
 * @param {string} name
 */
export const scopedName = (name) => (BASE_URL.pathname === "/" ? name : BASE_URL.pathname + name);
