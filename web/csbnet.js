// Shows what the nodes have to say, which would otherwise reach only the server's log.
import { api } from "../../scripts/api.js";
import { app } from "../../scripts/app.js";

function tell(severity, summary, detail) {
  app.extensionManager.toast.add({ severity, summary, detail, life: 10000 });
}

app.registerExtension({
  name: "csbnet.messages",
  setup() {
    api.addEventListener("executed", ({ detail: { output } }) => {
      for (const warning of output?.csbnet_warnings ?? []) tell("warn", "CSBNet", warning);
      for (const path of output?.csbnet_saved ?? []) {
        tell("success", "Preset saved", path);
        app.refreshComboInNodes();
      }
    });
  },
});
