// Downloads the report as a workbook.

import { state } from "../state.js";
import { attempt } from "./actions.js";
import { getFile } from "./api.js";

/** A browser may still be asking where to save the file. */
const DOWNLOAD_MS = 60_000;

/** @param {Record<string, string>} filter what the workbook covers, which also names the file */
export function downloadWorkbook(filter) {
  return attempt("workbook", async () => {
    const href = URL.createObjectURL(await getFile("report.xlsx", { ...filter, lang: state.lang }));
    const name = ["treasured", ...Object.values(filter)].filter(Boolean).join(" ");
    Object.assign(document.createElement("a"), { href, download: `${name}.xlsx` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  });
}
