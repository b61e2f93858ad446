/** The bundler reads a YAML file as its text. */
declare module '*.yml' {
  const text: string;
  export default text;
}
