// Printing lost cards again. It is something that she does, and leaves her plan as it is.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DownloadButton } from "../../parts/Buttons";
import { Dialog } from "../../parts/Dialog";
import { OptionControl, type Options, withOption } from "../../parts/Option";
import { catalogue, say } from "../../state/catalogue";

export function ReprintDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [options, setOptions] = useState<Options>({});
  const fields = catalogue.value.fields.filter(({ section }) => section === "reprint");
  const action = (
    <DownloadButton question="reprint" asked={options} look="primary">
      {say("web-download")}
    </DownloadButton>
  );
  return (
    <Dialog title={say("web-reprint")} closing={say("web-close")} action={action} onClose={onClose}>
      <p class="hint">{say("web-reprint-hint")}</p>
      {fields.map((field) => (
        <OptionControl
          key={field.key}
          field={field}
          value={options[field.key]}
          onChange={(value) => {
            setOptions(withOption(options, field, value));
          }}
        />
      ))}
    </Dialog>
  );
}
