// The command follows the locale, and tests read its English. The machine's character set stays as it is.
if (process.env.LC_ALL) process.env.LC_CTYPE = process.env.LC_ALL;
delete process.env.LC_ALL;
process.env.LC_MESSAGES = "C";
