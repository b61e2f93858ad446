/** Reads a file as its text, as the bundler does with YAML. */
export default { process: (text) => ({ code: `module.exports = ${JSON.stringify(text)};` }) };
