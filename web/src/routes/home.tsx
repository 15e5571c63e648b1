export default function Route() {
  return <h1>home</h1>;
}
