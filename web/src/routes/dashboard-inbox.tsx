export default function Route() {
  return <h1>dashboard-inbox</h1>;
}
