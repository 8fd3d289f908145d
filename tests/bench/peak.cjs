// Preloaded by memory.mjs: prints the process's peak resident memory in kB as it ends. Linux's maxRSS would start
// from the peak of the process that launched this one, so its own figure is read where there is one.
const fs = process.getBuiltinModule("node:fs");

process.on("exit", () => {
  const status = fs.existsSync("/proc/self/status") ? fs.readFileSync("/proc/self/status", "utf8") : "";
  fs.writeSync(2, /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? String(process.resourceUsage().maxRSS));
});
