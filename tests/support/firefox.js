import { firefox } from "playwright-core";

/** An ordinary Firefox, through WebDriver BiDi. */
export async function launchFirefox(executablePath) {
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  // Playwright sets the colour scheme of every context, by a command that Firefox ESR does not have.
  const session = browser._connection.toImpl(browser)._browserSession;
  const send = session.send.bind(session);
  session.send = async (command, parameters) =>
    command === "emulation.setMediaFeaturesOverride" ? {} : send(command, parameters);
  return browser;
}
