export default function Route() {
  return <h1>dashboard-settings</h1>;
}
