export default function Route() {
  return <h1>dashboard-insights</h1>;
}
