import { Download, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { encode } from "uqr";
import { SGF_MAX_SIDE } from "../../../formats/sgf-points.js";
import type { Work } from "../../../model/work.js";
import { embedSnippets, isPrivateAddress, parseBase } from "../../state/sharing.js";
import { numeral } from "../../state/words.js";
import { work as openWork } from "../../store/document.js";
import { GRID, SGF } from "../../store/exports.js";
import { LONG_LINK, pageAddress, publicAddress, setPublicAddress } from "../../store/links.js";
import { dialog } from "../../store/ui.js";
import { Button } from "../controls/button.js";
import { CopyButton } from "../controls/copy-button.js";
import { Dialog } from "../controls/dialog.js";
import { useFragment } from "../controls/use-fragment.js";
import { ExportDialog } from "./export.js";

export const ShareDialog = (): JSX.Element => (
  <Dialog title="Share">
    <Sharing work={openWork.value} />
  </Dialog>
);

/** The link to `work`, its QR code and its embed snippets. */
export function Sharing({ work }: { work: Work }): JSX.Element {
  const fragment = useFragment(work);
  if (fragment === undefined) return <progress aria-label="Writing the link" />;
  if (fragment === null) return <OfferFile work={work}>This board is too large for a link.</OfferFile>;
  const isPrivate = isPrivateAddress(pageAddress());
  const base = (isPrivate && parseBase(publicAddress.value)) || pageAddress();
  const link = base + fragment;
  const isLong = fragment.length - 1 > LONG_LINK;
  return (
    <>
      {isPrivate && <PublicAddress />}
      <div class="sharing">
        <div class="stack">
          <p>The link holds the whole board, so no server ever sees it.</p>
          <input aria-label="Link" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
          <div class="row">
            <CopyButton look="primary" content={link}>
              Copy link
            </CopyButton>
            {"share" in navigator && (
              <Button look="outline" icon={Share2} onClick={() => navigator.share({ url: link }).catch(() => {})}>
                Send…
              </Button>
            )}
          </div>
        </div>
        {!isLong && <QrCode text={link} />}
      </div>
      {isLong && (
        <OfferFile
          work={work}
        >{`This link has ${numeral(link.length)} characters, and chat programs may cut it.`}</OfferFile>
      )}

      <details>
        <summary>Put this board in a web page</summary>
        {embedSnippets(base, fragment, work).map(({ name, html }) => (
          <div class="stack">
            <label class="field">
              {name}
              <textarea class="code" rows={3} readOnly value={html} />
            </label>
            <div class="row">
              <CopyButton content={html}>Copy</CopyButton>
            </div>
          </div>
        ))}
      </details>
    </>
  );
}

function OfferFile({ work: { game }, children }: { work: Work; children: string }): JSX.Element {
  const format = Math.max(game.start.width, game.start.height) <= SGF_MAX_SIDE ? SGF : GRID;
  return (
    <div class="warning stack">
      <p>{children} Send it as a file instead.</p>
      <div class="row">
        <Button look="outline" icon={Download} onClick={() => (dialog.value = <ExportDialog first={format} />)}>
          Export a file…
        </Button>
      </div>
    </div>
  );
}

function PublicAddress(): JSX.Element {
  const typed = publicAddress.value;
  const isSet = parseBase(typed) !== null;
  return (
    <label class={isSet ? "field" : "field warning"}>
      {isSet
        ? "The link uses this public address of Twoeyes:"
        : "This page’s address works only on this computer. To share with others, give the full address of a published Twoeyes:"}
      <input
        type="url"
        placeholder="https://example.org/twoeyes/"
        value={typed}
        onInput={({ currentTarget }) => setPublicAddress(currentTarget.value)}
      />
    </label>
  );
}

/** The most bytes that a QR code holds. */
const QR_CAPACITY = 2953;

function QrCode({ text }: { text: string }): JSX.Element | null {
  if (text.length > QR_CAPACITY) return null;
  const { data, size } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class={size > 50 ? "qr dense" : "qr"}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
    >
      <path d={modules.join("")} />
    </svg>
  );
}
