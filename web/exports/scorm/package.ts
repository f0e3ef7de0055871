// A SCORM 1.2 package of one page.
import { strToU8, zipSync } from "fflate";
import { escaped } from "../../figures/markup.js";
import { fingerprint } from "../../state/worksheet/sheet.js";
import { sheetPage } from "../sheet-page.js";
import type { Source } from "../source.js";

const PAGE = "index.html";

/** The item's name never changes, so an LMS keeps its students' work when a mended package replaces this one. */
function manifest({ sheet, title }: Source, files: string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="fewest-${fingerprint(sheet)}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>${escaped(title)}</title>
      <item identifier="worksheet" identifierref="page">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      ${files.map((file) => `<file href="${file}"/>`).join("\n      ")}
    </resource>
  </resources>
</manifest>
`;
}

export function scormPackage(source: Source, script: string): Uint8Array<ArrayBuffer> {
  // The runtime is first, so that the element knows its student from the start.
  const scripts = { "scorm.js": SCORM_SOURCE, "fewest.js": script };
  const tags = Object.keys(scripts).map((name) => `<script src="${name}"></script>`);
  const files = { [PAGE]: sheetPage(source, tags.join("\n")), ...scripts };
  const entries = Object.entries({ "imsmanifest.xml": manifest(source, Object.keys(files)), ...files });
  return zipSync(
    Object.fromEntries(entries.map(([name, text]) => [name, strToU8(text)])),
  ) as Uint8Array<ArrayBuffer>;
}
