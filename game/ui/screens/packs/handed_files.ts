/** The files from a picker or a drop. */
import type { PickedFile } from "../../../packs/picked.ts";

export function filesPicked(input: HTMLInputElement): PickedFile[] {
  const picked = [...input.files ?? []].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  // Or picking the same file again, once it is mended, would be no change.
  input.value = "";
  return picked;
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (isFile(entry)) return [{ path: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) }];
  if (!isFolder(entry) || entry.name.startsWith(".")) return [];
  const reader = entry.createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
  const found: PickedFile[][] = [];
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    found.push(...await Promise.all(batch.map(filesUnder)));
  }
  return found.flat();
}

/** Call it during the drop, after which the browser takes the items back. */
export async function filesDropped({ items }: DataTransfer): Promise<PickedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return (await Promise.all(entries.map(filesUnder))).flat();
}
