import { describe, expect, test } from "vitest";
import { fileFromBuffer } from "../../shared/formats/source-file.ts";
import { readXml, xmlRootName } from "../../shared/formats/xml.ts";
import { messagesFor } from "../../shared/messages/catalogue.ts";

async function read(content) {
  const texts = [];
  const file = fileFromBuffer("", Buffer.from(content), messagesFor("en"));
  const damage = await readXml(file, { open() {}, text: (name, text) => texts.push(`${name}=${text}`) });
  return { root: xmlRootName(file.head), texts, damage };
}

describe("XML", () => {
  const body = "<a:log><b:name> Café </b:name></a:log>";

  test.each([
    ["a byte-order mark and leading space", `\uFEFF  \n<?xml version="1.0"?>${body}`],
    ["UTF-16", Buffer.from(`\uFEFF${body}`, "utf16le")],
    ["big-endian UTF-16 without a mark", Buffer.from(body, "utf16le").swap16()],
    ["a declared code page", Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${body}`, "latin1")],
    ["a false claim of UTF-16", `<?xml version="1.0" encoding="UTF-16"?>${body}`],
    ["a malformed DTD", `<!DOCTYPE log [<!-- <x> --><!ATTLIST a b CDATA "\n<!ELEMENT c EMPTY>>]>${body}`],
    ["padding after the root", `${body}\0\0 junk`],
  ])("reads %s", async (_, content) => {
    expect(await read(content)).toEqual({ root: "log", texts: ["name=Café"], damage: null });
  });

  test("leaves declared entities as written", async () => {
    const dtd = `<!DOCTYPE r [<!ENTITY a "<x>lol</x>"><!ENTITY b "&a;&a;">]>`;
    expect((await read(`${dtd}<r><n>&b; &amp; \v<![CDATA[<>]]></n></r>`)).texts).toEqual(["n=&b; & \v<>"]);
  });

  test.each([
    ["cut short", "<?xml version='1.0'?>\n<r>\n<n>1</n>\n<n>2"],
    ["a bare ampersand that swallows tags", "\n<r>\n<n>1</n>\n<n>a & b</n><n>c;</n></r>"],
    ["a second document", "\n\n<r><n>1</n></r>\n<r/>"],
    ["endless nesting", `\n<r>\n<n>1</n>\n${"<d>".repeat(100)}`],
  ])("names the line of damage: %s", async (_, content) => {
    expect(await read(content)).toMatchObject({ texts: ["n=1"], damage: { line: 4 } });
  });

  test("other text has no root", () => {
    expect(xmlRootName(Buffer.from("date,note\n2026-01-01,<b>"))).toBeNull();
  });
});
