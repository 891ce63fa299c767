// Shows what the nodes have to say, which would otherwise be buried in a log or a crash report.
import { api } from "../../scripts/api.js";
import { app } from "../../scripts/app.js";

function tell(severity, summary, detail, life = 10000) {
  app.extensionManager.toast.add({ severity, summary, detail, life });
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
    api.addEventListener("execution_error", ({ detail }) => {
      if (!detail.exception_type.endsWith(".CsbError")) return;
      const title = LiteGraph.registered_node_types[detail.node_type].title;
      tell("error", title, detail.exception_message.trim(), 30000);
    });
  },
});
