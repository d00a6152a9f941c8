import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/agents/table.ts
var ALLOW_USER_NAMESPACES = "sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0";
var flag = (name, value) => value ? [`${name}=${value}`] : [];
var AGENTS = {
  claude: {
    title: "Claude Code",
    package: "@anthropic-ai/claude-code",
    version: "2.1.358",
    needsInstallScript: true,
    start: "claude",
    can: { cost: true, tokens: true, ignoreCheckout: true },
    signIn: "claude auth login",
    keyVariable: "ANTHROPIC_API_KEY",
    credentials: [
      { variable: "CLAUDE_CODE_USE_BEDROCK", bills: "Amazon Bedrock", kind: "cloud" },
      { variable: "CLAUDE_CODE_USE_VERTEX", bills: "Vertex AI", kind: "cloud" },
      { variable: "ANTHROPIC_AUTH_TOKEN", bills: "a gateway" },
      { variable: "ANTHROPIC_API_KEY", bills: "an API key", kind: "secret" },
      { variable: "CLAUDE_CODE_OAUTH_TOKEN", bills: "a subscription", kind: "secret", madeBy: "claude setup-token" }
    ],
    skillsFolder: ".claude/skills",
    // Without these, Claude Code passes over settings that ask for its sandbox.
    sandboxSetUp: [
      `grep -qs '"sandbox"' trusted/.claude/settings.json || exit 0`,
      "sudo apt-get update",
      "sudo apt-get install --yes --no-install-recommends bubblewrap socat",
      ALLOW_USER_NAMESPACES
    ]
  },
  codex: {
    title: "Codex",
    package: "@openai/codex",
    version: "0.177.3",
    start: "codex",
    can: { cost: false, tokens: true, ignoreCheckout: true },
    signIn: "codex login",
    keyVariable: "CODEX_API_KEY",
    credentials: [{ variable: "CODEX_API_KEY", bills: "an API key", kind: "secret" }],
    skillsFolder: ".agents/skills",
    addMcpServer: "codex mcp add epicycle --",
    sandboxSetUp: [ALLOW_USER_NAMESPACES]
  },
  gemini: {
    title: "Gemini CLI",
    package: "@google/gemini-cli",
    version: "0.72.0",
    start: {
      args: ({ model, writableFolders = [] }) => [
        "--acp",
        ...flag("--model", model),
        ...writableFolders.flatMap((folder) => flag("--include-directories", folder))
      ],
      env: ({ ignoreCheckoutSettings }) => ignoreCheckoutSettings ? { GEMINI_CLI_TRUST_WORKSPACE: "false" } : {},
      littersTemp: true,
      sessions: { folder: (home, env) => `${env.GEMINI_CLI_HOME || home}/.gemini/tmp`, depth: 2, idLength: 8 }
    },
    can: { cost: false, tokens: true, ignoreCheckout: true },
    signIn: "gemini",
    keyVariable: "GEMINI_API_KEY",
    credentials: [
      { variable: "GOOGLE_GENAI_USE_VERTEXAI", bills: "Vertex AI", kind: "cloud" },
      { variable: "GEMINI_API_KEY", bills: "an API key", kind: "secret" }
    ],
    skillsFolder: ".agents/skills"
  },
  opencode: {
    title: "OpenCode",
    package: "opencode-ai",
    version: "1.19.5",
    needsInstallScript: true,
    start: {
      args: () => ["acp"],
      // A database in memory leaves no session behind. It asks for permission only where it is told to.
      env: ({ noTools }) => ({ OPENCODE_DB: ":memory:", ...noTools ? { OPENCODE_PERMISSION: '{"*":"deny"}' } : {} }),
      modelBy: "protocol"
    },
    // Its token count covers only a turn's last call. It runs `.opencode/plugins` whatever it is told.
    can: { cost: true, tokens: false, ignoreCheckout: false },
    signIn: "opencode auth login",
    keyVariable: "OPENCODE_API_KEY",
    // The model's name chooses the provider, and each provider has a variable of its own.
    credentials: [],
    skillsFolder: ".agents/skills"
  },
  copilot: {
    title: "Copilot CLI",
    package: "@github/copilot",
    version: "1.0.102",
    start: {
      args: ({ model, writableFolders = [] }) => [
        "--acp",
        ...flag("--model", model),
        ...writableFolders.flatMap((folder) => flag("--add-dir", folder))
      ],
      tokensCover: "session",
      errorsAsText: true,
      sessions: { folder: (home, env) => `${env.COPILOT_HOME || `${home}/.copilot`}/session-state`, depth: 0 }
    },
    // It runs `.github/hooks` whatever it is told.
    can: { cost: false, tokens: true, ignoreCheckout: false },
    signIn: "copilot login",
    keyVariable: "COPILOT_GITHUB_TOKEN",
    credentials: [
      { variable: "COPILOT_PROVIDER_BASE_URL", bills: "your own provider" },
      { variable: "COPILOT_GITHUB_TOKEN", bills: "a subscription" }
    ],
    skillsFolder: ".agents/skills"
  }
};
var AGENT_NAMES = Object.keys(AGENTS);
var AGENT_CHOICES = `${AGENT_NAMES.slice(0, -1).join(", ")} or ${AGENT_NAMES.at(-1)}`;

export {
  AGENTS,
  AGENT_NAMES,
  AGENT_CHOICES
};
