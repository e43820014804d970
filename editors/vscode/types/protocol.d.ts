// The parts of placesd's protocol that the extension reads.

interface Place {
  id: string;
  kind: string;
  title: string;
  subtitle: string;
  insertText: string;
  marker: { glyph: string };
  coordinate?: { latitude: number; longitude: number };
  distance?: number;
  section?: string;
}

interface MapItem extends Omit<Place, "title" | "insertText"> {
  name: string;
  region: object;
}

/** The params of any notification of a session. */
interface Update {
  session?: string;
  version?: number;
  completions?: Place[];
  mapItems?: MapItem[];
  isSearching?: boolean;
  attribution?: string[];
  notice?: { message: string };
  error?: { message: string };
}

interface LspRange {
  start: { character: number };
  end: { character: number };
}

interface LspCompletionList {
  isIncomplete: boolean;
  items: {
    label: string;
    detail: string;
    filterText: string;
    sortText: string;
    textEdit: { range: LspRange; newText: string };
  }[];
}
